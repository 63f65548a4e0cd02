package dev.emberfen.game.feature.grazer;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.level;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.DeterminismChecks;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.grid.FlowField;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the cost and the paths of a large flock in a panic. */
class FlockTest {
    /** A square of 24 with 100 sheep in it. Its far corner has the given ground, with the given things round it. */
    private static String field(String buffs, char corner, char around) {
        String empty = ".".repeat(22);
        return "@." + empty + "\n"
                + IntStream.range(0, 21)
                        .mapToObj(y -> y % 2 == 0 ? ".." + empty + "\n" : "1.".repeat(10) + "....\n")
                        .collect(Collectors.joining())
                + empty + around + around + "\n"
                + empty + around + ". " + "g".repeat(23) + corner + "\n"
                + "1: {thing: sheep, buffs: [" + buffs + "]}";
    }

    /** Measures allocation, which unlike time does not depend on what else the machine is doing. */
    private static long bytesToPlay(String map) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Simulation sim = play(map);
        long before = threads.getCurrentThreadAllocatedBytes();
        run(sim, 8);
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    @ParameterizedTest
    @CsvSource({"g, .", "f, .", "f, ="})
    void aBurningFlockCostsLittleMoreThanAGrazingOneWhereverTheWaterIs(char corner, char around) {
        long unlit = bytesToPlay(field("", corner, around));
        long lit = bytesToPlay(field("burning", corner, around));
        // Running costs a few times what standing does. A search of the field by each sheep costs hundreds of times
        // that.
        assertThat(lit).isLessThan(8 * unlit);
    }

    @Test
    void everySheepOfACrowdHasAPathToTheWater() {
        assertThat(all(run(play(field("burning", 'f', '.')), 1.2), "sheep"))
                .hasSize(100)
                .allSatisfy(sheep ->
                        assertThat(sheep.state(GrazerState.class).path()).endsWith(new Tile(23, 23)));
    }

    @Test
    void flowFieldPathsAreAsShortAsIndividualOnes() {
        Simulation sim = play("""
                ..S..-...@ gggggggggg 1112212111
                .=...-.... gggggggggg 1112212111
                s=.T...... gggg#ggggg 1111111111
                .=.....=.. ggggggg#gf 1111111111
                """);
        Thing sheep = all(sim, "sheep").get(0);
        Tile pond = new Tile(9, 3);
        FlowField field = sim.paths().flowField(sheep, List.of(pond));
        for (Tile tile : sim.level().terrain().tiles()) {
            if (sim.thingsOn(tile).isEmpty() && sim.level().terrain().top(tile.x(), tile.y()) < 1.7f) {
                Vec3 at = tile.centre(sim.level().terrain().standingHeight(tile.x(), tile.y()));
                Thing moved = sheep.moved(at, sheep.motion());
                assertThat(field.from(at).map(path -> length(tile, path)))
                        .as("from %s", tile)
                        .isPresent()
                        .isEqualTo(sim.paths()
                                .find(moved, spot -> Tile.at(spot).equals(pond), false)
                                .map(path -> length(tile, path)));
            }
        }
    }

    /** In hundredths of a tile. */
    private static int length(Tile from, List<Tile> path) {
        return IntStream.range(0, path.size())
                .map(step -> Math.round(100
                        * GroundMath.distance(
                                (step == 0 ? from : path.get(step - 1)).centre(0),
                                path.get(step).centre(0))))
                .sum();
    }

    @Test
    void theSharedFlowFieldKeepsPlayDeterministic() throws IOException {
        DeterminismChecks.check(level(field("burning", 'f', '.')), 3);
    }
}
