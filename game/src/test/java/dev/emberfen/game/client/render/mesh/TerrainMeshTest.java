package dev.emberfen.game.client.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.TestViews;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Looks at the campaign's land along the camera's line of sight. */
class TerrainMeshTest {
    private static final Vector3f TOWARD = IsoCamera.towardViewer();

    static List<Level> campaign() {
        return TestViews.campaign();
    }

    private static List<Triangles.Corner> land(Terrain terrain) {
        Triangles land = new Triangles(TOWARD);
        terrain.tiles().forEach(new TerrainMesh(terrain, TestViews.theme(), land, land)::add);
        land.keepVisible(new Occlusion(terrain, TOWARD)::hides);
        return land.corners();
    }

    /** Whether the camera sees land at a point's pixel, in front of it or just behind. */
    private static boolean isCovered(Vector3f point, List<Triangles.Corner> land) {
        Ray ray = new Ray(point.subtract(TOWARD.mult(0.35f)), TOWARD);
        for (int first = 0; first < land.size(); first += 3) {
            Vector3f at = land.get(first).at();
            if (Math.abs(at.x - at.z - point.x + point.z) < 2.3f
                    && Float.isFinite(ray.intersects(
                            at, land.get(first + 1).at(), land.get(first + 2).at()))) {
                return true;
            }
        }
        return false;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("campaign")
    void noSkyShowsXNoPondHasABareSide(Level level) {
        Terrain terrain = level.terrain();
        List<Triangles.Corner> land = land(terrain);
        List<Vector3f> solid = new ArrayList<>();
        Random random = new Random(5);
        for (Tile tile : terrain.tiles()) {
            int x = tile.x();
            int y = tile.y();
            float top = Math.min(terrain.top(x, y), terrain.top(x - 1, y + 1));
            for (float height = top - 0.15f; height > Math.max(0, terrain.top(x, y + 1)); height -= 0.3f) {
                solid.add(new Vector3f(x - 0.5f, height, y + 0.51f));
                solid.add(new Vector3f(x - 0.47f, height, y + 0.47f));
            }
            for (Direction way : List.of(Direction.SOUTH, Direction.EAST)) {
                Tile next = tile.next(way);
                float foot = Math.max(0, terrain.top(next.x(), next.y()));
                for (float height = foot + 0.1f; height < terrain.top(x, y) - 0.15f; height += 0.37f) {
                    float along = 0.49f - random.nextFloat(0.9f) * random.nextFloat();
                    solid.add(new Vector3f(
                            x + way.dx() * 0.47f + way.dy() * along, height, y + way.dy() * 0.47f + way.dx() * along));
                }
                if (WaterMesh.dropBeside(terrain, tile, way) > 0) {
                    solid.add(new Vector3f(x + way.dx() / 2f, terrain.waterSurface(x, y) - 0.1f, y + way.dy() / 2f));
                }
            }
        }
        assertThat(solid).isNotEmpty().allMatch(point -> isCovered(point, land));
    }
}
