package dev.emberfen.game.solver.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import dev.emberfen.game.solver.bot.Goal;
import dev.emberfen.game.solver.verify.LevelVerifier;
import dev.emberfen.game.solver.verify.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests turning a recorded play into a solution or a trap. */
class ScriptRecorderTest {
    /** A script played as a person would: stopping to think between steps. */
    private static List<Command> playedWithPauses(Level level, Script script) {
        Simulation sim = new Simulation(level);
        List<Command> commands = new ArrayList<>(Collections.nCopies(Ticks.of(9), Command.STAND));
        commands.forEach(sim::step);
        for (Script.ScriptLine line : script.lines()) {
            Bot bot = new Bot(sim, new Script("", List.of(line, ScriptLines.waitingHalves(1))));
            for (Optional<Command> command = bot.next(); command.isPresent(); command = bot.next()) {
                commands.add(command.get());
                bot.observe(sim.step(command.get()));
            }
        }
        assertThat(sim.outcome()).isEqualTo(Outcome.WON);
        return commands;
    }

    @ParameterizedTest
    @ValueSource(strings = {"long-fuse", "between-gates", "last-breath", "kettle", "slow-thaw", "dust-devil"})
    @Tag("slow")
    void aWinningPlayBecomesAShortScriptThatVerifies(String id) {
        Level level = TestLevels.RELEASED.level(id);
        Script played = level.solution().orElseThrow();
        List<String> steps = new ScriptRecorder(level, Goal.WIN)
                .of(playedWithPauses(level, played))
                .orElseThrow();
        Level kept = TestLevels.read(
                new LevelText(Path.of(id), level.source().text())
                        .withSolution(steps)
                        .text(),
                level.rules());
        assertThat(new LevelVerifier(kept, kept.solution().orElseThrow()).faults())
                .as("%s", steps)
                .isEmpty();
        assertThat(steps).hasSizeLessThanOrEqualTo(played.lines().size() + 3);
    }

    @Test
    void wanderingAndSlipsAreLeftOut() {
        Level level = TestLevels.level(
                "@.p..\n....E", "walk 4,0", "lift 2,0", "throw 0,1", "strike 3,0", "wait 20", "walk 4,1");
        assertThat(new ScriptRecorder(level, Goal.WIN)
                        .of(playedWithPauses(level, level.solution().orElseThrow())))
                .contains(List.of("walk 4,1"));
    }

    @Test
    void aPlayThatDoesNotWinGivesNoScript() {
        assertThat(new ScriptRecorder(TestLevels.level("@.x.E"), Goal.WIN)
                        .of(Collections.nCopies(200, Command.walk(new Vec3(1, 0, 0)))))
                .isEmpty();
    }

    @Test
    void whatWasLitInPassingIsHeldOutOnPurpose() {
        Level level = TestLevels.level(
                "@b..f#.\n.....xE".replace("f#.", "f.. ggggg##"),
                "lift 1,0",
                "walk 3,0",
                "wait 1",
                "walk 3,1",
                "walk 4,1",
                "wait 1",
                "walk 1,1",
                "wait 8",
                "walk 6,1");
        List<String> steps = new ScriptRecorder(level, Goal.WIN)
                .of(playedWithPauses(level, level.solution().orElseThrow()))
                .orElseThrow();
        assertThat(steps).contains("strike 5,1");
        assertThat(Verdict.thorough(TestLevels.read(
                                new LevelText(Path.of("lit"), level.source().text())
                                        .withSolution(steps)
                                        .text()))
                        .faults())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"@.G.E|cast flame 2,0|expect defeat", "@.x.E|strike 2,0|expect blocked 4,0"})
    void aFailureBecomesATrap(String map, String step, String end) {
        Level level = TestLevels.level(map, step);
        Simulation sim = new Simulation(level);
        Bot bot = new Bot(sim, level.solution().orElseThrow());
        List<Command> commands = Stream.generate(() -> bot.next().orElse(Command.STAND))
                .peek(sim::step)
                .limit(200)
                .toList();
        assertThat(new ScriptRecorder(level, Goal.WIN).ofFailure(commands).orElseThrow())
                .contains(step)
                .endsWith(end);
    }
}
