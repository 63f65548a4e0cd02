package dev.emberfen.game.client.render.draw;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import java.util.Arrays;
import java.util.List;

/** Bakes the static lighting of one cell: sun shadows and ambient occlusion. */
final class LightBaker {
    /** In tiles: as far as the highest thing's shadow falls. */
    static final int LONGEST_SHADOW = 6;

    private static final float CORNER_REACH = 0.5f;

    private final Terrain terrain;
    private final int perTile;
    private final VisibleCells.ViewCell cell;
    private final SunMap bareLand;

    LightBaker(Terrain terrain, int perTile, VisibleCells.ViewCell cell) {
        this.terrain = terrain;
        this.perTile = perTile;
        this.cell = cell;
        bareLand = new SunMap(terrain, perTile, cell);
    }

    /** Shadows fall to the north-east. */
    boolean mayBeShadedFrom(Vector3f foot) {
        float x = foot.x - cell.x() * VisibleCells.CELL;
        float z = foot.z - cell.y() * VisibleCells.CELL;
        return x > -LONGEST_SHADOW && x < VisibleCells.CELL + 1 && z > -2 && z < VisibleCells.CELL + LONGEST_SHADOW;
    }

    /** The land's shadows, and those of what stands on it. */
    SunMap with(List<LightMap.Caster> casters) {
        SunMap sun = new SunMap(bareLand);
        Vector3f[] three = {new Vector3f(), new Vector3f(), new Vector3f()};
        for (LightMap.Caster caster : casters) {
            List<Triangles.Corner> corners = caster.shape().corners();
            for (int i = 0; i < corners.size(); i++) {
                Vector3f at = corners.get(i).at();
                caster.frame().point(at.x, at.y, at.z, three[i % 3]);
                if (i % 3 == 2) {
                    sun.add(three[0], three[1], three[2]);
                }
            }
        }
        return sun;
    }

    /** How much of the sky each texel of a tile sees, row by row: less at the foot of anything higher, banks included. */
    float[] openness(Tile tile, float height) {
        float[] open = new float[perTile * perTile];
        Arrays.fill(open, CORNER_REACH);
        for (int around = 0; around < 9 && terrain.ground(tile) != Ground.NOTHING; around++) {
            int x = around % 3 - 1;
            int y = around / 3 - 1;
            for (int texel = 0;
                    terrain.top(tile.x() + x, tile.y() + y) > height + 0.05f && texel < open.length;
                    texel++) {
                int row = texel / perTile;
                float dx = Math.max(0, Math.abs((texel % perTile + 0.5f) / perTile - 0.5f - x) - 0.5f);
                float dz = Math.max(0, Math.abs((row + 0.5f) / perTile - 0.5f - y) - 0.5f);
                open[texel] = Math.min(open[texel], FastMath.sqrt(dx * dx + dz * dz));
            }
        }
        for (int texel = 0; texel < open.length; texel++) {
            open[texel] = 0.35f + 0.65f * Ease.out(open[texel] / CORNER_REACH * 0.9f + 0.02f);
        }
        return open;
    }
}
