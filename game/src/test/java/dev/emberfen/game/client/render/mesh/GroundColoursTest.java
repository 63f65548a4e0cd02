package dev.emberfen.game.client.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.Theme;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that a ground's own colour takes the place of the theme's. */
class GroundColoursTest {
    @TempDir
    Path folder;

    private static boolean isMagenta(Triangles.Corner corner) {
        return Colours.green(corner.colour()) == 0 && Colours.red(corner.colour()) > 0.8f;
    }

    @ParameterizedTest
    @ValueSource(strings = {"grass", "dirt", "stone", "ice", "ford", "deep-water", "wall"})
    void itIsSeenOnItsOwnTilesInTheLevelAndTheOverview(String like) {
        Pack pack = TestPacks.read(TestPacks.write(
                folder, "things.yaml", "ground: {mine: {letter: m, like: " + like + ", colour: ff00ff}}"));
        Level level = TestLevels.read("format: 1\nground: sddm\nthings: \"@...\"\n", pack.rules());
        Theme theme = pack.theme(level);
        Triangles land = new Triangles();
        for (Tile tile : level.terrain().tiles()) {
            new TerrainMesh(level.terrain(), theme, land, new Triangles()).add(tile);
            new WaterMesh(level.terrain(), theme, land).add(tile);
        }
        float surface = level.terrain().surface(3, 0);

        assertThat(land.corners())
                .filteredOn(GroundColoursTest::isMagenta)
                .anyMatch(corner -> corner.at().y > surface - 0.1f)
                .allMatch(corner -> corner.at().x > 2.3f);
        assertThat(OverviewMesh.of(level, theme, model -> 0, new Vector3f(1, 1, 1))
                        .corners())
                .filteredOn(corner -> Colours.green(corner.colour()) == 0 && Colours.red(corner.colour()) > 0.7f)
                .hasSize(6)
                .allMatch(corner -> corner.at().x > 2.3f);
    }
}
