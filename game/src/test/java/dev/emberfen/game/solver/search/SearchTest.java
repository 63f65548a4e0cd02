package dev.emberfen.game.solver.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelAblation;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.solver.bot.Bot;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that the search finds wins, and knows when there are none. */
class SearchTest {
    private static Search.Result search(Level level) {
        return Search.run(new Search.Problem(level), states -> states < 3000);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "@.E; []; walk 2,0",
                "f.@b.xE; []; lift",
                "@c.E ggwg; []; push east",
                "_.c@|E; []; push west",
                "@..E ggwg; {frost: 1}; cast frost 2,0",
                "v=@|E; [gust]; cast gust 0,0",
                "@...GWE; [firebolt]; cast firebolt 4,0",
                "1f..G@|E; [gust]; cast gust",
                "r@.E; []; lift 0,0",
                "@.lE; [gust]; strike"
            })
    void itFindsAWinOfEachKindWhichThenPlaysFromTheStart(String map, String skills, String step) {
        String scene = map + "\n1: {thing: cracked-wall, sends: a}\nskills: " + skills;
        Level level = TestLevels.level(scene);
        Script script = search(level).script().orElseThrow();
        Simulation sim = new Simulation(level);
        assertThat(Bot.play(sim, script)).isEmpty();
        assertThat(sim.outcome()).isEqualTo(Outcome.WON);
        assertThat(script.lines())
                .hasSizeLessThan(7)
                .anyMatch(line -> line.text().startsWith(step));
        assertThat(TestLevels.level(
                                scene,
                                script.lines().stream()
                                        .map(Script.ScriptLine::text)
                                        .toArray(String[]::new))
                        .solution()
                        .orElseThrow()
                        .lines())
                .extracting(Script.ScriptLine::step)
                .isEqualTo(script.lines().stream().map(Script.ScriptLine::step).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"kettle", "rolling-stones", "hot-wool"})
    void theResultIsTheSameOnAnyNumberOfThreads(String id) {
        Search.Problem problem = new Search.Problem(TestLevels.RELEASED.level(id));

        Search.Result alone = Search.run(problem, 1, states -> states < 500);

        assertThat(alone.states()).isGreaterThan(10);
        assertThat(Search.run(problem, 3, states -> states < 500)).isEqualTo(alone);
    }

    @Test
    void anOpeningIsFollowedThroughAStepThatWaitsForAGate() {
        Level level = TestLevels.RELEASED.level("going-up");
        Script opening = new Script("", level.solution().orElseThrow().lines().subList(0, 17));

        assertThat(Search.run(new Search.Problem(level, List.of(opening), Integer.MAX_VALUE), states -> states < 300)
                        .script())
                .isPresent();
    }

    @Test
    void aLargerBudgetFindsTheSameWin() {
        Search.Problem problem =
                new Search.Problem(TestLevels.level("1f..G@|E\n1: {thing: cracked-wall, sends: a}\nskills: [gust]"));
        Search.Result ample = Search.run(problem, states -> states < 3000);

        assertThat(ample.script()).isPresent();
        assertThat(Search.run(problem, states -> states < ample.states()).script())
                .isEqualTo(ample.script());
    }

    @Test
    void itIsExhaustedOnlyIfItRanOutOfMoves() {
        Level hopeless = TestLevels.level("b@.WE\nskills: []");
        assertThat(search(hopeless))
                .extracting(Search.Result::script, Search.Result::exhausted)
                .containsExactly(Optional.empty(), true);
        assertThat(Search.run(new Search.Problem(hopeless), states -> states < 2)
                        .exhausted())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"detonate", "burning", "poisoned", "explosion", "Firebolt", "gas"})
    void withAnyLinkOfTheChainTurnedOffThereIsNoWin(String name) {
        Level level = TestLevels.level("@...GWE\nskills: [firebolt]");
        assertThat(search(new LevelAblation(level, name).apply()).exhausted()).isTrue();
        assertThat(search(new LevelAblation(level, "douse").apply()).script()).isPresent();
    }

    @Test
    void turningOffWhatALevelDoesNotUseChangesNothing() {
        Level level = TestLevels.RELEASED.level("hot-wool");
        Function<Level, Long> hash = played -> {
            Simulation sim = new Simulation(played);
            Bot.play(sim, played.solution().orElseThrow());
            return sim.hash();
        };
        assertThat(hash.apply(new LevelAblation(level, "ram").apply())).isEqualTo(hash.apply(level));
    }
}
