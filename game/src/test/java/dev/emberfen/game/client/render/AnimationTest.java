package dev.emberfen.game.client.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.render.effect.FlashLimiter;
import dev.emberfen.game.client.render.figure.Animator;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.content.model.Pose;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.HeroState;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationTest {
    private final Animator animator = new Animator();

    private void frames(int count, BehaviourState state, float pace, float sinceHurt) {
        IntStream.range(0, count).forEach(frame -> animator.update(state, pace, sinceHurt, true, 1 / 60f));
    }

    @Test
    void aWalkBlendsInOverIdlingAndOutAgain() {
        frames(60, HeroState.INITIAL, 0, 9);
        assertThat(animator.weight(Pose.IDLE)).isGreaterThan(0.99f);
        frames(3, HeroState.INITIAL, 3, 9);
        assertThat(animator.weight(Pose.WALK)).isBetween(0.3f, 0.7f);
        assertThat(animator.weight(Pose.WALK) + animator.weight(Pose.IDLE)).isCloseTo(1, within(0.01f));
        frames(60, HeroState.INITIAL, 3, 9);
        assertThat(animator.weight(Pose.IDLE)).isLessThan(0.01f);
    }

    @Test
    void anActCoversTheWalkAndAFlinchCoversThat() {
        HeroState striking = new HeroState(Thing.NONE, HeroActivity.STRIKE, 0, Vec3.ZERO, 0, "", List.of());
        frames(60, striking, 3, 9);
        assertThat(animator.weight(Pose.ACT)).isGreaterThan(2 * animator.weight(Pose.WALK));
        frames(15, striking, 3, 0);
        assertThat(animator.weight(Pose.FLINCH)).isGreaterThan(2 * animator.weight(Pose.ACT));
    }

    @Test
    void aFixedThingThatRidesIsDrawnWhereItIsAndSettlesWhenItStops() {
        Simulation sim = TestLevels.play("""
                1.2.@
                1: [{thing: lift, opens: a, to: 2}, cracked-wall]
                2: [{thing: plate, sends: a}, block]
                """);
        Figure wall = new Figure(TestLevels.one(sim, "cracked-wall"), 1);
        assertThat(wall.isSettled()).isTrue();
        for (int tick = 0; tick < Ticks.of(1.5); tick++) {
            float from = wall.thing.position().y();
            wall.setPrevious(wall.thing, sim.tick());
            sim.step(Command.STAND);
            wall.setThing(sim.latest(wall.thing), null);
            wall.interpolate(sim.tick(), 0.5f, Ticks.SECONDS);
            float to = wall.thing.position().y();
            assertThat(wall.at.y).isCloseTo((from + to) / 2, within(1e-4f));
            assertThat(from != to && wall.isSettled())
                    .as("settled while it rises")
                    .isFalse();
        }
        assertThat(wall.at.y).isCloseTo(1.6f, within(1e-4f));
        assertThat(wall.isSettled()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"true, 3", "false, 0"})
    void aChainOfBlastsFlashesAtMostThreeTimesInAnySecond(boolean wanted, int most) {
        FlashLimiter flashes = new FlashLimiter();
        List<Integer> frames = new ArrayList<>();
        for (int frame = 0; frame < 600; frame++) {
            flashes.update(1 / 60f, wanted);
            if (flashes.allow()) {
                frames.add(frame);
            }
        }
        assertThat(IntStream.range(0, 540)
                        .map(from -> (int) frames.stream()
                                .filter(frame -> frame >= from && frame <= from + 60)
                                .count())
                        .max())
                .hasValue(most);
    }
}
