package dev.emberfen.game.sim;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.hearts;
import static dev.emberfen.game.TestLevels.hold;
import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.run;
import static dev.emberfen.game.TestLevels.tiles;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests signals and the machines that send and receive them. */
class MachinesTest {
    private static boolean isSignalOn(Simulation sim) {
        return sim.signals().isOn("a");
    }

    @ParameterizedTest
    @CsvSource({
        "crate, true",
        "block, true",
        "boulder, true",
        "watcher, true",
        "sheep, true",
        "pot, false",
        "relic, false",
        "branch, false",
        "gas, false"
    })
    void aPlateNeedsACreatureOrSomethingHeavy(String name, boolean pressed) {
        assertThat(isSignalOn(run(play("@.1\n1: [{thing: plate, sends: a}, " + name + "]"), 1)))
                .isEqualTo(pressed);
    }

    @Test
    void anOpenGateAtTheTopOfStairsIsWalkedThrough() {
        assertThat(play("@S!.E ggggg 11222", "walk 4,0").outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void aGateIsOpenOnlyWhileItsPlateIsPressed() {
        assertThat(hold(play("@_|E"), 1, 0, 4).outcome()).isEqualTo(Outcome.PLAYING);

        assertThat(play("_c@|E", "push west", "walk 4,0").outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void aSignalIsOnWhileAllItsSendersAre() {
        Simulation sim = play("_c@.._", "push west", "wait 1");
        assertThat(isSignalOn(sim)).isFalse();
        assertThat(isSignalOn(hold(sim, 1, 0, 2))).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "a; true",
                "b; false",
                "not a; false",
                "not b; true",
                "{any: [a, b]}; true",
                "{any: [b, not a]}; false",
                "[a, b]; false",
                "{all: [a, not b]}; true"
            })
    void aReceiverIsPoweredAsItsConditionSaysFromTheVeryStart(String opens, boolean open) {
        Simulation sim = play(
                "12@3.\n1: [{thing: plate, sends: a}, crate]\n2: {thing: plate, sends: b}\n3: {thing: gate, opens: "
                        + opens + "}");
        assertThat(one(sim, "gate").height() == 0).isEqualTo(open);
    }

    @ParameterizedTest
    @CsvSource({"0, false, false", "2, true, false", "forever, true, true"})
    void aSenderStaysOnForItsHoldTime(String hold, boolean soon, boolean later) {
        Simulation sim = play("@1..\n1: {thing: plate, sends: a, hold: " + hold + "}", "walk 3,0");
        assertThat(isSignalOn(sim)).isEqualTo(soon);
        assertThat(isSignalOn(run(sim, 3))).isEqualTo(later);
    }

    @Test
    void aVaneHoldsForThreeSecondsAfterAGust() {
        Simulation sim = play("@..v", "cast gust 3,0");
        assertThat(isSignalOn(run(sim, 2.5))).isTrue();
        assertThat(isSignalOn(run(sim, 0.6))).isFalse();
    }

    @Test
    void steamTurnsAVane() {
        assertThat(isSignalOn(play("@.v gfg", "walk 0,0", "cast flame 1,0"))).isTrue();
    }

    @Test
    void aPlainThingSendsItsSignalWhenDestroyedAndThatCanWin() {
        Simulation sim = play("@..fG1\n1: {thing: cracked-wall, sends: a}\nwin: {signal: a}");
        assertThat(run(sim, 0.3).outcome()).isEqualTo(Outcome.PLAYING);
        assertThat(run(sim, 1).outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void machinesNeverFreeze() {
        Simulation sim = play("v@>..p....", "cast frost 0,0", "cast frost 2,0", "cast gust 0,0");
        assertThat(isSignalOn(sim)).isTrue();
        assertThat(one(sim, "fan").isOn()).isTrue();
    }

    @Test
    void aShutGateBlocksElementsAndAnOpenOneDoesNot() {
        Simulation sim = run(play("_@>|G...."), 2);
        assertThat(tiles(sim, "gas")).containsExactly("4,0");
        assertThat(tiles(hold(sim, -1, 0, 3), "gas")).containsExactly("7,0");
    }

    @ParameterizedTest
    @CsvSource({"crate, '3,0'", "sheep, '3,0'", "pot, '3,0'", "gas, '3,0'"})
    void aGateShutsFastAndPushesOutWhatIsInIt(String name, String tile) {
        Simulation sim =
                hold(play("_@1.. ggggg\n1: [{thing: gate, opens: not a, facing: east}, " + name + "]"), -1, 0, 0.8);
        assertThat(tiles(sim, name)).containsExactly(tile);
        assertThat(one(sim, name).position().y()).isCloseTo(Terrain.STEP, within(0.02f));
        assertThat(one(sim, "gate").height()).isEqualTo(1.2f);
    }

    @Test
    void aGateDoesNotPushOffTheMapWhatHasGroundToGoTo() {
        Simulation sim = hold(play("_@.1.\n1: [{thing: gate, opens: not a, facing: south}, relic]"), -1, 0, 3);
        assertThat(sim.outcome()).isEqualTo(Outcome.PLAYING);
    }

    @Test
    void aHeroInAShuttingGateEndsOnTheNearerSide() {
        Simulation sim = play("1@|.\n1: {thing: brazier, sends: a, buffs: [burning], seconds: 2}", "walk 2,0");
        run(hold(sim, 1, 0, 0.08), 3);
        assertThat(sim.hero().tile()).isEqualTo(new Tile(3, 0));
        assertThat(hearts(sim)).isEqualTo(3);
    }

    @Test
    void aLiftTakesTheHeroUp() {
        assertThat(play(
                                "@z1E gggg 1113\n....\n1: {thing: lift, opens: a, to: 3}",
                                "walk 2,0",
                                "cast flame 1,0",
                                "wait 2",
                                "walk 3,0")
                        .outcome())
                .isEqualTo(Outcome.WON);
    }

    @Test
    void aLiftTakesACrateDownBelowItsOwnGroundAndBack() {
        Simulation sim = play("_@.1 gggg 3333\n1: [{thing: lift, opens: a, to: 1}, crate]", "walk 0,0", "wait 2");
        assertThat(one(sim, "crate").position().y()).isCloseTo(Terrain.STEP, within(0.02f));
        assertThat(one(run(hold(sim, 1, 0, 0.4), 2), "crate").position().y())
                .isCloseTo(3 * Terrain.STEP, within(0.02f));
    }

    @Test
    void aFanBlowsAlongItsLaneToTheEndOfItsReach() {
        Simulation sim = run(play("""
                @..G......
                >p........
                1G........
                1: {thing: fan, facing: east, reach: 7}
                """), 4);
        assertThat(tiles(sim, "pot")).containsExactly("5,1");
        assertThat(tiles(sim, "gas")).containsExactly("3,0", "8,2");
    }

    @Test
    void aFountainSoaksWhatIsInReachWhilePowered() {
        Simulation sim = run(play("_@.f1.f\n1: {thing: fountain, opens: a}"), 2);
        assertThat(all(sim, "campfire"))
                .allMatch(fire -> sim.states(fire).toString().equals("[burning]"));
        assertThat(all(hold(sim, -1, 0, 1), "campfire"))
                .extracting(fire -> sim.states(fire).toString().contains("burning"))
                .containsExactly(false, true);
    }

    private static List<String> landings(Simulation sim, double seconds) {
        return IntStream.range(0, Ticks.of(seconds))
                .boxed()
                .flatMap(tick -> sim.step(Command.STAND).stream())
                .filter(SimEvent.Removed.class::isInstance)
                .map(event -> event.thing().tile().toString())
                .toList();
    }

    @Test
    void aLauncherThrowsOnTimeAndWindBendsItsPots() {
        assertThat(landings(play("L.....\n.....@"), 9)).containsExactly("4,0", "4,0", "4,0");
        assertThat(landings(play("@.1...\nL.....\n......\n......\n1: {thing: fan, facing: south}"), 3))
                .containsExactly("4,2");
    }

    @Test
    void aLauncherDoesNotFillTheLevel() {
        assertThat(all(
                        run(play("1......@\n1: {thing: launcher, facing: east, fires: branch, every: 0.5}"), 20),
                        "branch"))
                .hasSizeBetween(1, 8);
    }

    /** Gusts at a thing, with a machine just behind it that is switched after so many beats. */
    private static Simulation gustedAt(String thing, String machine, String ground, int beats) {
        Simulation sim = play("1.....\n@23... " + ground + "\n2: " + thing + "\n3: " + machine
                + "\n1: {thing: brazier, sends: a, buffs: [burning], seconds: " + beats / 20.0 + "}");
        run(sim, 0.5).step(Command.cast("gust", new Vec3(3, Terrain.STEP, 1)));
        return sim;
    }

    @ParameterizedTest
    @ValueSource(strings = {"gas", "pot", "{thing: crate, buffs: [frozen]}"})
    void nothingSlidesIntoAGateThatHasShut(String thing) {
        for (int beats = 10; beats < 24; beats++) {
            Simulation sim = gustedAt(thing, "{thing: gate, opens: a}", "gggggg", beats);
            for (int tick = 0; tick < Ticks.of(2); tick++) {
                sim.step(Command.STAND);
                if (one(sim, "gate").sunkFraction() == 0) {
                    assertThat(sim.thingsOn(new Tile(2, 1))).containsExactly(one(sim, "gate"));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gas", "pot", "{thing: crate, buffs: [frozen]}"})
    void whatSlidesOntoALiftAsItLeavesGoesUpWithIt(String thing) {
        for (int beats = 8; beats < 20; beats++) {
            Simulation sim = run(gustedAt(thing, "{thing: lift, opens: not a, to: 4}", "ggg#gg", beats), 4);
            assertThat(sim.thingsOn(new Tile(2, 1)))
                    .allSatisfy(each -> assertThat(each.position().y()).isCloseTo(4 * Terrain.STEP, within(0.05f)));
        }
    }
}
