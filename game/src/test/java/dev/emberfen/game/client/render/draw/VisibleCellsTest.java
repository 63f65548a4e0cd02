package dev.emberfen.game.client.render.draw;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.map.Terrain;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisibleCellsTest {
    private final Camera camera = new Camera(1280, 720);

    private static Terrain plain(int size) {
        String row = ".".repeat(size);
        return TestLevels.level("@E" + row.substring(2) + ("\n" + row).repeat(size - 1))
                .terrain();
    }

    private IsoCamera aimedAt(int size, Vector3f followed) {
        IsoCamera iso = new IsoCamera(
                camera,
                List.of(
                        new Vector3f(0, 0, 0),
                        new Vector3f(size, 0, 0),
                        new Vector3f(0, 0, size),
                        new Vector3f(size, 0, size)));
        iso.easeToFit(IsoCamera.WHOLE_WINDOW, followed, 0);
        iso.place(0, 0);
        return iso;
    }

    @ParameterizedTest
    @CsvSource({"128,128", "10,240", "200,31"})
    void theVisibleCellsCoverTheWindowAndLittleElse(int x, int y) {
        Terrain terrain = plain(256);
        VisibleCells visibleCells = new VisibleCells(terrain, camera, false);
        aimedAt(256, new Vector3f(x, 0, y));
        assertThat(visibleCells.update()).isTrue();
        assertThat(visibleCells.update()).isFalse();
        List<Vector3f> seen = terrain.tiles().stream()
                .map(tile -> new Vector3f(tile.x(), Terrain.STEP, tile.y()))
                .filter(foot -> {
                    Vector3f pixel = camera.getScreenCoordinates(foot);
                    return pixel.x >= 0 && pixel.x <= 1280 && pixel.y >= 0 && pixel.y <= 720;
                })
                .toList();
        assertThat(seen)
                .hasSizeGreaterThan(200)
                .allMatch(foot -> visibleCells.contains(new Vec3(foot.x, foot.y, foot.z))
                        && visibleCells.shows(foot, 0.1f, 0.1f));
        assertThat(visibleCells.cells()).hasSizeLessThan(45);
        assertThat(visibleCells.shows(new Vector3f(x + 40, 0, y), 1, 1)).isFalse();
        // No two of them share a place on the light map.
        assertThat(visibleCells.cells().stream()
                        .map(cell -> List.of(cell.x() % VisibleCells.MAX_CELLS, cell.y() % VisibleCells.MAX_CELLS)))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"20,9,false", "80,100,false", "81,0,true"})
    void aLevelSeenWholeIsAnOverviewOnlyIfTheLightMapCannotHoldIt(int size, int cells, boolean overview) {
        VisibleCells visibleCells = new VisibleCells(plain(size), camera, false);
        aimedAt(size, null);
        visibleCells.update();
        assertThat(visibleCells.cells()).hasSize(cells);
        assertThat(visibleCells.isOverview()).isEqualTo(overview);
    }
}
