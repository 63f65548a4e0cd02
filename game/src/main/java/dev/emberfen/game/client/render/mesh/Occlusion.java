package dev.emberfen.game.client.render.mesh;

import com.jme3.math.Vector3f;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import java.util.Arrays;

/** Tells which points the island's own rock hides from the one camera angle, so that they need not be drawn. */
public final class Occlusion {
    private static final float RAY_STEP = 0.2f;
    /** Blocks are bevelled and out of line, so only what is well inside one counts. */
    private static final float MARGIN = 0.09f;

    private final Terrain terrain;
    private final Vector3f toward;
    private final float[] undersides;
    private final float highest;

    public Occlusion(Terrain terrain, Vector3f towardViewer) {
        this.terrain = terrain;
        toward = towardViewer.mult(RAY_STEP);
        undersides = new float[terrain.width() * terrain.depth()];

        Arrays.fill(undersides, Float.NaN);
        float top = 0;
        for (Tile tile : terrain.tiles()) {

            top = Math.max(top, terrain.top(tile.x(), tile.y()));
        }
        highest = top;
    }

    public boolean hides(Vector3f point) {
        for (int step = 1; point.y + step * toward.y < highest; step++) {
            float x = point.x + step * toward.x;
            float y = point.y + step * toward.y;
            float z = point.z + step * toward.z;
            if (isRock(x - MARGIN, y, z - MARGIN)
                    && isRock(x + MARGIN, y, z - MARGIN)
                    && isRock(x - MARGIN, y, z + MARGIN)
                    && isRock(x + MARGIN, y, z + MARGIN)) {
                return true;
            }
        }
        return false;
    }

    private boolean isRock(float x, float y, float z) {
        int column = Math.round(x);
        int row = Math.round(z);
        return y < terrain.top(column, row) - MARGIN && y > underside(column, row) + Terrain.STEP / 2;
    }

    private float underside(int column, int row) {
        int at = row * terrain.width() + column;
        if (Float.isNaN(undersides[at])) {
            undersides[at] = WallMesh.underside(terrain, column, row);
        }
        return undersides[at];
    }
}
