package dev.emberfen.game.feature.grazer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Posture;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a grazer does with a greeting, a round, a leader or a bed. */
class FenfolkTest {
    private static Thing folk(Simulation sim) {
        return TestLevels.one(sim, "fenfolk");
    }

    @Test
    void itWavesOnlyWhileTheHeroIsNear() {
        Simulation sim = TestLevels.run(TestLevels.play(".....@.1\n1: {thing: fenfolk, roam: 0}"), 1);
        assertThat(folk(sim).posture()).isEqualTo(Posture.GREETING);

        assertThat(folk(TestLevels.hold(sim, -1, 0, 2)).posture()).isNotEqualTo(Posture.GREETING);
    }

    @Test
    void itWalksItsRoundAgainAndAgain() {
        Simulation sim = TestLevels.play("@.....1.....\n1: {thing: fenfolk, route: ['11,0', '5,0']}");
        List<Integer> ends = new ArrayList<>();
        for (int second = 0; second < 50; second++) {
            int x = folk(TestLevels.run(sim, 1)).tile().x();
            if ((x == 5 || x == 11) && (ends.isEmpty() || ends.get(ends.size() - 1) != x)) {
                ends.add(x);
            }
        }

        assertThat(ends).startsWith(11, 5, 11, 5);
    }

    @Test
    void oneThatFollowsKeepsAStepBehind() {
        Simulation sim = TestLevels.hold(TestLevels.play("1.@.........\n1: {thing: fenfolk, follows: true}"), 1, 0, 2);

        assertThat(GroundMath.distance(
                        folk(TestLevels.run(sim, 2)).position(), sim.hero().position()))
                .isBetween(1f, 2f);
    }

    @Test
    void oneThatSleepsIsWokenByFireAndRunsForWater() {
        Simulation sim = TestLevels.run(TestLevels.play("@1.... gggggf\n1: {thing: fenfolk, sleeps: true}"), 10);
        assertThat(folk(sim).posture()).isEqualTo(Posture.SLEEPING);

        sim.step(Command.cast("flame", folk(sim).position()));
        TestLevels.run(sim, 3);
        assertThat(folk(sim).tile().x()).isGreaterThan(3);
        assertThat(TestLevels.buffs(sim, "fenfolk")).doesNotContain("burning");
    }
}
