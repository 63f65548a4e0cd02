package dev.emberfen.game.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.Scenes;
import dev.emberfen.game.content.Direction;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.SimEvent;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
    private final Session session = new Session(List.of(Scenes.level("@.E"), Scenes.level("@G.")), OptionalInt.empty());

    private void walkEast(float frameSeconds, int frames) {
        Session.Driver east = new Session.Driver() {
            @Override
            public Command command() {
                return Command.walk(Direction.EAST.vector());
            }

            @Override
            public void heard(List<SimEvent> events) {}
        };
        IntStream.range(0, frames).forEach(frame -> session.advance(frameSeconds, east));
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 30, 144})
    void aSecondIsSixtyTicksAtAnyFrameRate(int framesPerSecond) {
        walkEast(1.001f / framesPerSecond, framesPerSecond);
        assertThat(session.sim().tick()).isEqualTo(60);
    }

    @Test
    void theTitleScreenTakesNoCommandsAndPauseStopsTime() {
        walkEast(0.1f, 10);
        assertThat(session.sim().hero().position().x()).isZero();
        session.play();
        session.togglePause();
        walkEast(0.1f, 10);
        assertThat(session.sim().tick()).isZero();
    }

    @Test
    void aWinLeadsToTheNextLevelAndADefeatToARestart() {
        session.play();
        session.next();
        assertThat(session.hasNext()).isTrue();
        walkEast(0.1f, 25);
        assertThat(session.phase()).isEqualTo(Phase.WON);
        session.next();
        assertThat(session.hasNext()).isFalse();
        walkEast(0.1f, 50);
        assertThat(session.phase()).isEqualTo(Phase.DEFEATED);
        session.restart();
        assertThat(session.phase()).isEqualTo(Phase.PLAYING);
        assertThat(session.sim().hero().health().hearts()).isEqualTo(3);
    }
}
