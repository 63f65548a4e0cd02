package dev.emberfen.game.sim;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.buffs;
import static dev.emberfen.game.TestLevels.hearts;
import static dev.emberfen.game.TestLevels.hold;
import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.run;
import static dev.emberfen.game.TestLevels.tiles;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the built-in things that no other test covers. */
class ThingsTest {
    @Test
    void aStrikeCutsGrassButNotBrambles() {
        Simulation sim = play(",@x.", "strike 0,0", "strike 2,0", "expect blocked 3,0");
        assertThat(all(sim, "dry-grass")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"g..g", "gwwg", "gggg 3113"})
    void aBridgeCarriesADryHeroOverAGapUntilItBurns(String ground) {
        Simulation sim = play("@--. " + ground, "walk 3,0", "cast flame 2,0", "wait 6", "expect blocked 0,0");
        assertThat(all(sim, "bridge")).isEmpty();
        assertThat(buffs(sim, "hero")).isEmpty();
        assertThat(sim.hero().position().y()).isEqualTo(sim.level().terrain().top(3, 0));
    }

    @Test
    void aHeroOnABridgeThatBurnsAwayFalls() {

        Simulation sim =
                play(".1. g.g\n1: [{thing: bridge, buffs: [burning], seconds: 0.1}, {thing: hero, buffs: [wet]}]");
        assertThat(run(sim, 1).outcome()).isEqualTo(Outcome.DEFEATED);
    }

    @Test
    void aBrazierSendsWhileLitAndCanBeDousedAndRelit() {
        play(
                "u@..z",
                "cast flame 4,0",
                "wait until a",
                "lift 0,0",
                "throw 3,0",
                "wait until not a",
                "wait 5",
                "cast flame 4,0",
                "wait 1.2",
                "cast flame 4,0",
                "wait until a");
    }

    @Test
    void aCampfireBurnsUntilDoused() {
        assertThat(buffs(run(play("@.f"), 60), "campfire")).containsExactly("burning");
    }

    @Test
    void aWaterPotSoaksWhatIsAroundAndAPlainOneDoesNot() {
        assertThat(buffs(play("@u,", "strike 1,0"), "dry-grass")).containsExactly("wet");
        Simulation plain = play("@p,", "strike 1,0");
        assertThat(buffs(plain, "dry-grass")).isEmpty();
        assertThat(all(plain, "pot")).isEmpty();
    }

    @Test
    void theRelicMustComeAlong() {
        assertThat(hold(play("r@.E"), 1, 0, 2).outcome()).isEqualTo(Outcome.PLAYING);
        assertThat(play("r@.E", "lift 0,0", "walk 3,0").outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void theLevelIsLostWithItsRelic() {
        assertThat(play("@..fGr", "expect lost").outcome()).isEqualTo(Outcome.LOST);
        assertThat(play("r@... gg...", "lift 0,0", "throw 4,0", "expect lost").outcome())
                .isEqualTo(Outcome.LOST);
    }

    @ParameterizedTest
    @CsvSource({"c, gwg", "k, gwg", "i, gwg", "c, g.g", "k, g.g", "i, g.g"})
    void aPushedBoxFillsAGap(String symbol, String ground) {
        assertThat(play("@" + symbol + ".E g" + ground, "push east", "wait 2", "walk 3,0")
                        .outcome())
                .isEqualTo(Outcome.WON);
    }

    @Test
    void woodFloatsAndBurnsAndStoneDoesNeither() {
        Simulation sim = run(play("ck.@.cfk wwgggggg"), 10);
        assertThat(one(sim, "crate").top()).isGreaterThan(sim.level().terrain().waterSurface(0, 0) + 0.1f);
        assertThat(all(sim, "block")).hasSize(2);
        assertThat(all(sim, "block").get(0).position().y())
                .isCloseTo(sim.level().terrain().top(1, 0), within(0.02f));
    }

    @Test
    void aBoulderIsNotPushedOrStruckAlongButABlastRollsIt() {
        assertThat(tiles(hold(play("@o..", "strike 1,0"), 1, 0, 2), "boulder")).containsExactly("1,0");
        Thing boulder = one(run(play("@.fGo.....T"), 8), "boulder");
        assertThat(GroundMath.distance(boulder.position(), new Vec3(9, 0, 0))).isLessThan(0.01f);
        assertThat(boulder.isMovingPassively()).isFalse();
    }

    @Test
    void stairsStartABoulderWhichGoesThroughACrackedWall() {
        Simulation sim = run(play("@.1..W....T ggggggggggg 22111111111\n1: [stairs, boulder]"), 8);
        assertThat(all(sim, "cracked-wall")).isEmpty();
        assertThat(one(sim, "boulder").position().x()).isGreaterThanOrEqualTo(5);
    }

    @Test
    void aRollingBoulderTakesTwoHearts() {
        assertThat(hearts(run(play("fGo...@."), 5))).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fi..@", ".i..@"})
    void anIceBlockMeltsInSixSecondsOnceHeated(String map) {
        Simulation sim = map.startsWith("f") ? play(map, "wait 0.5") : play(map, "wait 30", "cast flame 1,0");
        assertThat(all(run(sim, 5), "ice-block")).hasSize(1);
        assertThat(all(run(sim, 1.3), "ice-block")).isEmpty();
    }

    @Test
    void frozenWaterCarriesTheHeroAndACrateUntilItThaws() {
        Simulation sim = play("@...E gwwgg", "expect blocked 4,0", "cast frost 1,0", "cast frost 2,0", "walk 2,0");
        assertThat(buffs(run(sim, 2), "hero")).isEmpty();
        assertThat(run(sim, 15).outcome()).isEqualTo(Outcome.DEFEATED);

        Simulation block = play("@k.T ggwg", "cast frost 2,0", "push east", "wait 3");
        assertThat(one(block, "block").position().y())
                .isCloseTo(block.level().terrain().waterSurface(2, 0), within(0.02f));
        assertThat(one(run(block, 15), "block").position().y()).isLessThan(0);
    }

    @Test
    void whatFloatsIsLeftOnTopOfTheIce() {
        Simulation sim = play("@.p gww", "wait 3", "cast frost 2,0", "wait 2");
        assertThat(one(sim, "pot").position().y())
                .isCloseTo(sim.level().terrain().waterSurface(2, 0), within(0.02f));
    }

    @Test
    void aFrozenCrateSlidesOnAndEndsOnATile() {
        Thing crate = one(play("@c......T", "cast frost 1,0", "push east", "wait 6"), "crate");
        assertThat(crate.position().minus(new Vec3(7, Terrain.STEP, 0)).length())
                .isLessThan(0.01f);
    }

    @Test
    void aFrozenCrateThatIsThawedOnTheWayStopsThere() {
        Thing crate = one(play("""
                ....f.......
                @c..........
                """, "cast frost 1,1", "wait 2", "push east", "wait 2.5"), "crate");
        assertThat(GroundMath.distance(crate.position(), new Vec3(4, 0, 1))).isLessThan(0.01f);
    }

    @Test
    void aCrateSlidesOverLastingIceAndStopsBeyondIt() {
        assertThat(tiles(play("@c...... ggiiiggg", "push east", "wait 4"), "crate"))
                .containsExactly("5,0");
    }

    @Test
    void gasSinksOffLedgesAndNeverClimbsOrSpreads() {
        Simulation sim = play("@G.... gggggg 221122", "cast gust 1,0", "wait 30");
        assertThat(one(sim, "gas").position()).isEqualTo(new Vec3(3, Terrain.STEP, 0));
    }

    @Test
    void aSporeCapRegrowsGasWithinItsReachAndNotUphill() {
        Simulation sim = run(play("""
                ...... gggggg 121111
                .m...@ gggggg 111111
                ...... gggggg 111111
                """), 4.2);
        assertThat(tiles(sim, "gas")).containsExactly("0,1", "1,1", "2,1", "1,2");
        assertThat(all(run(sim, 20), "gas")).hasSize(4);
    }

    @Test
    void aSporeCapBesideAFireExplodesRepeatedly() {
        Simulation sim = play("f.m....@");
        long blasts = IntStream.range(0, Ticks.of(20))
                .boxed()
                .flatMap(tick -> sim.step(Command.STAND).stream())
                .filter(event -> event instanceof SimEvent.Removed
                        && event.thing().tile().x() == 1)
                .count();
        assertThat(blasts).isEqualTo(4);
    }

    @Test
    void aPoisonedPotIsABomb() {
        Simulation sim = play("""
                G.@p.....
                .......fW
                """, "lift 3,0", "strike 0,0", "walk 6,0", "drop 7,0", "walk 3,0", "wait 2");
        assertThat(all(sim, "cracked-wall")).isEmpty();
    }

    @Test
    void aFenceStopsWalkingAndLiftingButNotSkills() {
        Simulation sim = play("@=b", "expect blocked 2,0", "cast frost 2,0");
        sim.step(Command.use(Action.LIFT, new Vec3(2, 0, 0)));
        assertThat(run(sim, 1).heroState().isCarrying()).isFalse();
        assertThat(buffs(sim, "branch")).containsExactly("frozen");
    }
}
