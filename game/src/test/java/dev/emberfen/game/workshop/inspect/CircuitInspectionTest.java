package dev.emberfen.game.workshop.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestCircuits;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.session.flow.Autopilot;
import dev.emberfen.game.session.timeline.CauseTracer;
import dev.emberfen.game.session.timeline.Playtest;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** "Why?" and "Why not?" along chains of relays. */
class CircuitInspectionTest {
    private static Playtest played(String map, double seconds, String... steps) {
        Playtest play = new Playtest(TestCircuits.level(map, steps));
        Autopilot pilot = new Autopilot();
        IntStream.range(0, Ticks.of(seconds)).forEach(tick -> pilot.onEvents(play.play(pilot.command(play.sim()))));
        return play;
    }

    private static List<String> why(Playtest play, String thing, String question) {
        CauseTracer why = new CauseTracer(play);
        return why.questions(TestLevels.one(play.sim(), thing)).stream()
                .filter(each -> each.name().equals(question))
                .flatMap(each -> why.answer(each).stream())
                .map(step -> step.thing().type() + " " + step.thing().tile() + " " + step.text())
                .toList();
    }

    private static String whyNot(String map, String... steps) {
        Playtest play = played(map, 2, steps);
        return new BlockerFinder(play, TestLevels.one(play.sim(), "socket"))
                .answer("live").stream().map(BlockerFinder.Reason::text).collect(Collectors.joining("; "));
    }

    @Test
    void aGateIsFollowedFromRelayToRelayToTheSource() {
        assertThat(why(played("DwwT.|@", 2), "gate", "on"))
                .containsExactly(
                        "gate 5,0 came on",
                        "socket 3,0 came on",
                        "socket 3,0 felt juice: live",
                        "wire 2,0 passed on juice",
                        "wire 1,0 passed on juice",
                        "dynamo 0,0 was running");
    }

    @Test
    void aLongRunOfRelaysIsOneLine() {
        assertThat(why(played("@.ww....f ssssfffff", 2, "cast zap 2,0"), "frog", "dazed"))
                .containsExactly(
                        "frog 8,0 became dazed, by \"daze\"",
                        "water 7,0 passed on juice, the last of 6 relays from the wire at 2,0",
                        "hero 0,0 cast zap");
    }

    @Test
    void aRelayCanBeAskedAbout() {
        assertThat(why(played("Dw.@", 1), "wire", "relaying juice"))
                .containsExactly("wire 1,0 passed on juice", "dynamo 0,0 was running");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Dww.wwT.@; the circuit is broken before the wire at 4,0: the wire at 2,0 is 2.0 tiles away, and reaches 1.2
            D......wwT.@; the circuit is broken before the wire at 7,0: the dynamo at 0,0 is 7.0 tiles away, and reaches 1.2
            Dww.T.@; the wire at 2,0 is 2.0 tiles away, and reaches 1.2
            DwswT.@; the circuit is broken at the sponge at 2,0, which passes on juice only while it is wet
            DwdwT.@; the circuit is broken at the dummy at 2,0, which has no sensor for juice, so it passes none on
            wwT.@; nothing gives off the juice to make it live
            """)
    void whyNotSaysWhereACircuitIsBroken(String map, String reason) {
        assertThat(whyNot(map)).isEqualTo(reason);
    }

    @Test
    void whyNotKnowsAWholeCircuitWhosePulseIsOver() {
        assertThat(whyNot("@.wwwT", "cast zap 2,0"))
                .contains("from the hero at 0,0 does reach it through relays: it reads 0");
    }
}
