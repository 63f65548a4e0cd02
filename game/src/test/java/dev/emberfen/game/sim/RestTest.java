package dev.emberfen.game.sim;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.buffs;
import static dev.emberfen.game.TestLevels.level;
import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.run;
import static dev.emberfen.game.TestLevels.tiles;
import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Event;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.io.IOException;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that reactions with no permanent source die out, and that those with one do not pile up things. */
class RestTest {
    private static final int MOST_SECONDS = 240;

    /** Longer than any timed state, so that nothing is left to run out. */
    private static final int QUIET_SECONDS = 21;

    /** A fenced square with one burning sheep in its corner, and the hero well outside. */
    private static String pen(int side, Supplier<String> thing, Supplier<String> ground) {
        String edge = "=".repeat(side + 2) + "...";
        String rows = IntStream.range(0, side)
                .mapToObj(y -> "=" + (y == 0 ? "1" + row(side - 1, thing) : row(side, thing)) + "=... g"
                        + row(side, ground) + "gggg\n")
                .collect(Collectors.joining());
        return edge + "\n" + rows + "=".repeat(side + 2) + "..@\n1: {thing: sheep, buffs: [burning]}\n2: sheep";
    }

    private static String row(int length, Supplier<String> cell) {
        return Stream.generate(cell).limit(length).collect(Collectors.joining());
    }

    /** Plays until nothing has been alight for a good while. Returns how many times anything caught fire. */
    private static int burnOut(Simulation sim) {
        int caught = 0;
        int alightAt = 0;
        while (sim.tick() - alightAt < Ticks.of(QUIET_SECONDS)) {
            assertThat(alightAt).as("the last tick with a fire").isLessThan(Ticks.of(MOST_SECONDS));
            for (SimEvent event : sim.step(Command.STAND)) {
                if (event instanceof SimEvent.Reacted reacted
                        && reacted.event() instanceof Event.BuffAdded added
                        && added.buff().equals("burning")) {
                    caught++;
                }
            }
            if (sim.tick() % Ticks.PER_KEYFRAME == 0 && sim.things().stream().anyMatch(each -> burns(sim, each))) {
                alightAt = sim.tick();
            }
        }
        return caught;
    }

    private static boolean burns(Simulation sim, Thing thing) {
        return sim.secondsLeft(thing, TestLevels.RULES.table().buff("burning")) > 0;
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 8})
    void aPennedFlockAllCatchesAndThenComesToRest(int side) {
        Simulation sim = play(pen(side, () -> "2", () -> "g"));
        assertThat(burnOut(sim)).isGreaterThanOrEqualTo(side * side - 1);
        assertThat(all(sim, "sheep")).allMatch(sheep -> sheep.model().equals("shorn-sheep"));
        assertThat(sim.awakeCount()).isZero();
    }

    @Property(tries = 10, seed = "1")
    void anyClosedWorldComesToRest(@ForAll long seed) {
        Random random = new Random(seed);
        String things = "2".repeat(1 + random.nextInt(30)) + "..,,bcxpuiG";
        boolean dry = random.nextBoolean();
        String grounds = dry ? "gggi" : "g".repeat(1 + random.nextInt(20)) + "fw";
        Simulation sim = play(pen(2 + random.nextInt(7), () -> pick(things, random), () -> pick(grounds, random)));
        burnOut(sim);
        assertThat(sim.activeThings()).noneMatch(Thing::isMovingPassively);
        // Water and gas go on soaking and poisoning what is in them.
        if (dry && all(sim, "gas").isEmpty()) {
            assertThat(sim.awakeCount()).isZero();
        }
    }

    private static String pick(String symbols, Random random) {
        return String.valueOf(symbols.charAt(random.nextInt(symbols.length())));
    }

    @Test
    void aFlockThatHasBurntOutCanBeLitAgain() {
        Simulation sim = play(pen(3, () -> "2", () -> "g"));
        for (int round = 0; round < 2; round++) {
            burnOut(sim);
            sim.offer(all(sim, "sheep").get(4), TestLevels.RULES.table().buff("burning"));
            run(sim, 4);
            assertThat(all(sim, "sheep")).allMatch(sheep -> burns(sim, sheep));
        }
    }

    @Test
    void aLastingFireRelightsItsNeighbourWithoutEnd() {
        Simulation sim = play("fs...@ gg#ggg");
        int lit = 0;
        for (int second = 0; second < 150; second++) {
            boolean before = burns(sim, one(sim, "sheep"));
            lit += !before && buffs(run(sim, 1), "sheep").contains("burning") ? 1 : 0;
            run(sim, before ? 1 : 0);
        }
        assertThat(lit).isGreaterThanOrEqualTo(10);
    }

    @Test
    void respreadCountsAreSavedAndRewound() throws IOException {
        DeterminismChecks.check(level(pen(3, () -> "2", () -> "g")), 60);
    }

    @Test
    void aTileKeepsOneMarkHoweverOftenItIsScorched() {
        Simulation sim = run(play("""
                ......@
                .m.f...
                .......
                """), 60);
        assertThat(tiles(sim, "scorch")).containsExactlyInAnyOrder("1,0", "0,1", "1,1", "2,1", "1,2");
    }

    @Test
    void marksOfDifferentKindsShareATile() {
        Simulation sim = run(play("fG1....@\n1: [dry-grass, dry-grass, cracked-wall, cracked-wall]"), 8);
        assertThat(sim.thingsOn(one(sim, "rubble").tile()))
                .extracting(thing -> thing.type().name())
                .containsExactlyInAnyOrder("rubble", "scorch");
    }
}
