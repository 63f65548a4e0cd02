package dev.emberfen.game.session.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UndoTest {
    private static void play(Attempt attempt, Command command, double seconds) {
        IntStream.range(0, Ticks.of(seconds)).forEach(tick -> attempt.step(command));
    }

    @Test
    void aHundredUndosGoBackThroughAHundredActionsExactly() {
        Attempt attempt = new Attempt(TestLevels.level("......\n.@b..f\n......\n..s.c."));
        Random random = new Random(4);
        Deque<Long> before = new ArrayDeque<>();
        while (before.size() < 100) {
            long hash = attempt.sim().hash();
            Command command = switch (random.nextInt(3)) {
                case 0 ->
                    Command.use(
                            attempt.sim().heroState().isCarrying() ? Action.DROP : Action.LIFT, new Vec3(2, 0.8f, 1));
                case 1 -> Command.use(Action.STRIKE, new Vec3(1, 0.8f, 0));
                default -> Command.cast("frost", new Vec3(4, 0.8f, 3));
            };
            if (attempt.step(command).stream().anyMatch(SimEvent.Acted.class::isInstance)) {
                before.push(hash);
            }
            play(attempt, Command.STAND, random.nextDouble() * 2.5);
        }

        for (long hash : before) {
            assertThat(attempt.undo()).isTrue();
            assertThat(attempt.sim().hash()).isEqualTo(hash);
        }
    }

    @Test
    void eachTileOfAPushIsOneAction() {
        Attempt attempt = new Attempt(TestLevels.level("@c......"));
        play(attempt, Command.walk(Direction.EAST.vector()), 1.3);
        play(attempt, Command.STAND, 30);
        assertThat(TestLevels.tiles(attempt.sim(), "crate")).containsExactly("3,0");

        attempt.undo();
        play(attempt, Command.STAND, 1);

        assertThat(TestLevels.tiles(attempt.sim(), "crate")).containsExactly("2,0");
    }

    @Test
    void aDropOffALedgeIsUndoneWithoutTheActionBeforeIt() {
        Attempt attempt = new Attempt(TestLevels.level("b@...... gggggggg 22222111"));
        attempt.step(Command.use(Action.LIFT, new Vec3(0, 1.6f, 0)));
        play(attempt, Command.walk(Direction.EAST.vector()), 3);

        attempt.undo();
        play(attempt, Command.STAND, 1);

        assertThat(attempt.sim().hero().position().y()).isEqualTo(1.6f);
        assertThat(attempt.sim().heroState().isCarrying()).isTrue();
    }

    @Test
    void aRestartIsUndoneAndThenThereIsOnlyTheStart() {
        Attempt attempt = new Attempt(TestLevels.level("@......"));
        assertThat(attempt.undo()).isFalse();
        play(attempt, Command.walk(Direction.EAST.vector()), 1);
        long walked = attempt.sim().hash();
        attempt.restart();
        play(attempt, Command.STAND, 5);

        attempt.undo();
        assertThat(attempt.sim().hash()).isEqualTo(walked);
        attempt.undo();
        assertThat(attempt.sim().tick()).isZero();
    }

    @Test
    void aResumedAttemptCanBeUndone() {
        Attempt attempt = new Attempt(TestLevels.level("@b....."));
        play(attempt, Command.STAND, 3);
        attempt.step(Command.use(Action.LIFT, new Vec3(1, 0.8f, 0)));
        play(attempt, Command.STAND, 5);
        Attempt resumed = new Attempt(attempt.sim().level(), attempt.saved());

        resumed.undo();

        assertThat(resumed.sim().tick()).isEqualTo(Ticks.of(3));
    }
}
