package dev.emberfen.game.sim;

import static dev.emberfen.game.TestLevels.buffs;
import static dev.emberfen.game.TestLevels.hold;
import static dev.emberfen.game.TestLevels.level;
import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the hero's walking: speed, obstacles, ledges, stairs and water. */
class WalkingTest {
    @Test
    void theHeroWalksThreeTilesASecondAndTwoWhenCarrying() {
        Simulation free = hold(play("@........."), 1, 0, 0.5);
        float from = free.hero().position().x();
        assertThat(hold(free, 1, 0, 1).hero().position().x() - from).isCloseTo(3, within(0.01f));
        Simulation carrying = hold(play("b@........", "lift 0,0"), 1, 0, 0.5);
        from = carrying.hero().position().x();
        assertThat(hold(carrying, 1, 0, 1).hero().position().x() - from).isCloseTo(2, within(0.01f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"@... gg#g", "@... ggwg", "@... gg.g", "@... gggg 1122", "@.x.", "@.T.", "@.W.", "@.f."})
    void theHeroIsStoppedBy(String map) {
        Simulation sim = hold(play(map), 1, 0, 1.5);
        assertThat(sim.hero().position().x()).isBetween(1.1f, 1.5f);
        assertThat(sim.outcome()).isEqualTo(Outcome.PLAYING);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@...E gdsig",
                "@...E gfffg",
                "@.S.E ggggg 11122",
                "@...E ggggg 32111",
                "@,b,E",
                "@SS.E ggggg 11233",
                "@.S.E gfggg 11122",
                "@.S.E gffgg 11122",
                "@...E ggggg 44441"
            })
    void theHeroCrosses(String map) {
        assertThat(hold(play(map), 1, 0, 3).outcome()).isEqualTo(Outcome.WON);
        assertThat(play(map, "walk 4,0").outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void nothingIsClimbedRoundACornerInMidAir() {
        Level level = level("""
        ... ggg 222
        .x. ggg 222
        .S. ggg 111
        .@. ggg 111
        """);
        for (int climb = 10; climb < 40; climb++) {
            for (int degrees = 90; degrees < 180; degrees += 9) {
                Simulation sim = hold(new Simulation(level), 0, -1, climb / 60.0);
                Vec3 way = GroundMath.heading((float) Math.toRadians(degrees));
                assertThat(hold(sim, way.x(), way.z(), 1.5).hero().tile().y()).isGreaterThan(1);
            }
        }
    }

    @Test
    void ledgesThatTouchOnlyAtACornerAreNotJoined() {
        Simulation sim = hold(play("""
        @. gg 21
        .. gg 12
        """), 1, 1, 2);
        assertThat(sim.hero().position().y()).isEqualTo(Terrain.STEP);
    }

    @Test
    void aFenceClosesItsWholeLine() {
        for (float south : new float[] {-1, -0.3f, 0, 0.3f, 1}) {
            Simulation sim = hold(play("""
                    ..=.
                    @.=.
                    ..=.
                    """), 1, south, 4);
            assertThat(sim.hero().position().x()).isLessThan(2);
        }
    }

    @Test
    void theHeroSlidesAlongAWallWithoutCatchingOnItsSeams() {
        Simulation sim = hold(play("""
                ........ ########
                @......E gggggggg
                """), 1, -1, 4);
        assertThat(sim.outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void stairsTurnToTheLedgeBesideThem() {
        Simulation sim = play("""
                ... ggg 222
                .S. ggg 111
                @.. ggg 111
                """, "walk 0,1", "walk 1,0");
        assertThat(sim.hero().position().y()).isCloseTo(2 * Terrain.STEP, within(0.01f));
    }

    @Test
    void wadingSoaksTheHeroAndPutsOutWhatIsCarried() {
        Simulation sim = play("B@... gggfg", "lift 0,0", "walk 4,0");
        assertThat(buffs(sim, "hero")).containsExactly("wet");
        assertThat(buffs(sim, "branch")).contains("steam").doesNotContain("burning");
    }

    @Test
    void theBankIsDry() {
        assertThat(buffs(hold(play("@.. ggw"), 1, 0, 2), "hero")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"@=.E gggg 2111\n.=.. gggg 2111", "@x.E gggg 2111", "@W.E gggg 2111", "@|.E gggg 3111"})
    void aLedgeIsNoWayOverWhatStandsAtItsFoot(String map) {
        assertThat(hold(play(map, "expect blocked 3,0"), 1, 0, 2).hero().tile().x())
                .isZero();
    }

    @Test
    void theHeroDoesNotDropIntoACornerThatCannotBeLeft() {
        Simulation sim = hold(hold(play("""
                @.. ggg 222
                .z. ggg 211
                ... ggg 211
                """), 1, 1, 0.35), 0, 0, 1);
        assertThat(hold(hold(sim, 1, 0, 1), 0, 1, 1).hero().tile()).hasToString("2,2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@c.E gggg 2111",
                "@1.E gggg 3133\n1: [bramble, bridge]",
                "@1.E gggg 2111\n1: {thing: gate, opens: not a}"
            })
    void whatIsOnlyAFloorIsWalkedOver(String map) {
        assertThat(hold(play(map), 1, 0, 3).outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void theBotStepsDownFromABox() {
        assertThat(play("@k..E ggggg 22111", "push east", "wait 1", "walk 4,0").outcome())
                .isEqualTo(Outcome.WON);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@.=.\n.=..\n=..E", "@.T.\n.T..\nT..E", "@T..\n.=..\n.T.E", "@.T.\n===.\n.T.E"})
    void theHeroCannotSqueezeThroughALineThatIsClosedOnTheGrid(String map) {
        Level level = level(map, "expect blocked 3,2");
        assertThat(Bot.play(new Simulation(level), level.solution().orElseThrow()))
                .isEmpty();
        Random random = new Random(1);
        Simulation sim = new Simulation(level);
        for (int leg = 0; leg < 400; leg++) {
            Vec3 way = GroundMath.heading(random.nextFloat(7));
            assertThat(hold(sim, way.x(), way.z(), 0.5).hero().position().x()).isLessThan(2);
        }
    }

    @Test
    void whatStartsOnABridgeStandsOnItsDeck() {
        Simulation sim = play("@-1-. g...g 0...0\n1: [bridge, block]");
        assertThat(one(sim, "block").position().y()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 15, 10, 5, 0})
    void steppingOffMeltingIceIsNoWayToGetWet(int ticksToSpare) {
        Simulation sim = play("@.. gwg", "cast frost 1,0", "walk 1,0");
        Thing water = one(sim, "water");
        while (sim.secondsLeft(water, TestLevels.RULES.table().buff("frozen")) > ticksToSpare * Ticks.SECONDS) {
            sim.step(Command.STAND);
        }
        hold(sim, 1, 0, 2);
        assertThat(sim.outcome() == Outcome.DEFEATED || buffs(sim, "hero").isEmpty())
                .as("lost, or else dry")
                .isTrue();
    }
}
