package dev.emberfen.game.sim;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.buffs;
import static dev.emberfen.game.TestLevels.hold;
import static dev.emberfen.game.TestLevels.one;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.run;
import static dev.emberfen.game.TestLevels.tiles;
import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests pushing crates along the grid. */
class PushingTest {
    @Test
    void aCrateEndsExactlyOnItsTile() {
        Thing crate = one(play("@c....", "push east 3", "wait 1"), "crate");
        assertThat(crate.position().minus(new Vec3(4, Terrain.STEP, 0)).length())
                .isLessThan(0.005f);
    }

    @Test
    void walkingStraightUpTheScreenPushesToo() {
        Simulation sim = hold(play("""
                ....
                .@c.
                ....
                """), 1, 0, 0.1);
        assertThat(tiles(hold(sim, 0.707f, -0.707f, 0.7), "crate")).containsExactly("3,1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"@c. gg#", "@c. ggg 112", "@cT", "@cx", "@c=", "@cp", "@cW"})
    void aCrateDoesNotMoveWithSomethingSolidBehindIt(String map) {
        assertThat(one(hold(play(map), 1, 0, 2), "crate").position().x()).isEqualTo(1);
    }

    @Test
    void aStackIsPushedTogether() {
        assertThat(tiles(play("@C...", "push east 2", "wait 2"), "crate")).containsExactly("3,0", "3,0");
    }

    @Test
    void whatALauncherHasJustThrownDoesNotRideTheCrateUnderIt() {
        Simulation sim = play("""
                @1.....
                .......
                .......
                .......
                .......
                1: [crate, {thing: launcher, facing: south, every: 2}]
                """);
        for (int lead = 0; lead < Ticks.of(2); lead += 2) {
            Simulation pushed = run(new Simulation(sim.level()), 2 + lead * Ticks.SECONDS);
            for (int tick = 0; tick < Ticks.of(0.7); tick++) {
                pushed.step(Command.walk(new Vec3(1, 0, 0)));
                assertThat(all(pushed, "pot")).noneMatch(pot -> pot.motion() instanceof Motion.Sliding);
            }
            assertThat(one(pushed, "crate").position().x()).isGreaterThan(1.5f);
        }
    }

    @Test
    void aCrateFloatsInDeepWaterAndCarriesADryHero() {
        Simulation sim = play("@c..E ggwgg", "push east", "wait 3", "walk 2,0", "wait 2");
        assertThat(buffs(sim, "crate")).containsExactly("wet");
        assertThat(buffs(sim, "hero")).isEmpty();
        assertThat(one(sim, "crate").isMovingPassively()).isFalse();
        assertThat(hold(sim, 1, 0, 1).outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void aCrateFillsAPit() {
        assertThat(play("@c..E ggggg 22122", "push east", "wait 1", "walk 4,0").outcome())
                .isEqualTo(Outcome.WON);
    }

    @Test
    void aCrateGoesThroughAFord() {
        Simulation sim = play("@c.... ggfggg", "push east", "wait 1", "push east 3");
        assertThat(tiles(sim, "crate")).containsExactly("5,0");
        assertThat(buffs(sim, "crate")).containsExactly("wet");
    }

    @Test
    void aCratePushedOffTheMapIsGoneAndTheHeroDoesNotFollow() {
        Simulation sim = hold(play("@c. gg."), 1, 0, 3);
        assertThat(all(sim, "crate")).isEmpty();
        assertThat(sim.outcome()).isEqualTo(Outcome.PLAYING);
    }

    @Test
    void aStackAtRestNeverMoves() {
        Simulation sim = play("""
                .C....
                b@....
                """);
        List<Thing> before = all(sim, "crate");
        sim.step(Command.use(Action.LIFT, new Vec3(0, 0, 1)));
        run(sim, 1).step(Command.use(Action.DROP, new Vec3(2, 0, 1)));
        assertThat(all(run(sim, 10), "crate")).isEqualTo(before);
        assertThat(tiles(sim, "branch")).containsExactly("2,1");
    }
}
