package dev.emberfen.game.workshop.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.session.timeline.CauseTracer;
import dev.emberfen.game.session.timeline.Playtest;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Ticks;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineAnswersTest {
    private static Playtest played(String map, double seconds) {
        Playtest play = new Playtest(TestLevels.level(map));
        IntStream.range(0, Ticks.of(seconds)).forEach(tick -> play.play(Command.STAND));
        return play;
    }

    private static List<String> whyGate(String map) {
        Playtest play = played(map, 1);
        return new SignalTracer(play)
                .answer(TestLevels.one(play.sim(), "gate")).stream()
                        .map(SignalTracer.Line::text)
                        .toList();
    }

    @Test
    void aShutGateNamesOnlyWhatKeepsItShutAndFoldsTheSwitchesThatAreAlike() {
        assertThat(whyGate("""
                        1.1.1.2.3.4.@
                        1: {thing: plate, sends: weight}
                        2: [{thing: plate, sends: weight}, pot]
                        3: {thing: brazier, sends: lit, buffs: [burning]}
                        4: {thing: gate, opens: [weight, lit]}"""))
                .containsExactly(
                        "it is off, because:",
                        "the signal \"weight\" is off",
                        "the plate at 0,0: nothing is on it; likewise 2 more",
                        "the plate at 6,0: the pot is too light, or not resting on it");
    }

    @Test
    void theAnswerGoesOnToWhyASwitchLacksItsState() {
        assertThat(whyGate("f..1.2.@\n1: {thing: brazier, sends: lit}\n2: {thing: gate, opens: lit}"))
                .endsWith(
                        "the brazier at 3,0: it is not burning",
                        "the campfire at 0,0 is 3.0 tiles away, and reaches 1.2");
    }

    @Test
    void aGateThatWantsASignalOffNamesWhatSendsIt() {
        assertThat(whyGate("1.2.@\n1: [{thing: plate, sends: weight}, crate]\n2: {thing: gate, opens: not weight}"))
                .endsWith("the signal \"weight\" is on", "the plate at 0,0: the crate is on it");
    }

    @Test
    void aRoundOfCausesIsFoldedSoThatTheFirstStaysInSight(@TempDir Path pack) {
        Rules rules = TestPacks.rules(
                pack,
                "buffs.csv",
                "buff,seconds,then\ntick,0.05,tock\ntock,0.05,\n",
                "things.yaml",
                "things: {clock: {senses: [temperature], holds: [tick], expires: {tock: [{offer: tick}]}}}");
        Playtest play =
                new Playtest(TestLevels.read("format: 1\nground: ggg\nthings: c.@\nlegend: {c: clock}\n", rules));
        IntStream.range(0, Ticks.of(120)).forEach(tick -> play.play(Command.STAND));
        CauseTracer tracer = new CauseTracer(play);
        List<CauseTracer.CauseStep> chain = tracer.answer(
                tracer.questions(TestLevels.one(play.sim(), "clock")).get(0));

        List<CauseTracer.CauseStep> shown = FoldedChain.of(chain).stream()
                .flatMap(stretch -> stretch.steps().stream())
                .toList();

        assertThat(chain).hasSizeGreaterThan(2000);
        assertThat(shown)
                .hasSizeLessThan(12)
                .last()
                .extracting(CauseTracer.CauseStep::text)
                .isEqualTo("was tick from the start");
    }
}
