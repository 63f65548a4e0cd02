package dev.emberfen.game.solver.bot;

import static dev.emberfen.game.TestLevels.level;
import static dev.emberfen.game.TestLevels.play;
import static dev.emberfen.game.TestLevels.read;
import static dev.emberfen.game.TestLevels.tiles;
import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.verify.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how the bot plays scripts, and what it reports when a step fails. */
class BotTest {
    @Test
    void theBotWalksRoundHarmAndPushesNothing() {
        Simulation sim = play("""
                @G..c.E
                .G.T.T.
                .......
                """, "walk 6,0");
        assertThat(sim.outcome()).isEqualTo(Outcome.WON);
        assertThat(sim.hero().health().hearts()).isEqualTo(3);
        assertThat(tiles(sim, "crate")).containsExactly("4,0");
    }

    @Test
    void theBotWalksRoundASheep() {
        Simulation sim = play("""
        @.s.E
        .....
        """, "walk 4,0");
        assertThat(sim.outcome()).isEqualTo(Outcome.WON);
        assertThat(sim.tick()).isLessThan(Ticks.of(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "0.05", "0.1", "0.15", "0.2", "0.3"})
    void theBotStepsBackWhenTheWayAheadCatchesFire(String delay) {
        Simulation sim = play("""
        ..;.. ##g##
        @.,.E ggggg
        """, "wait " + delay, "walk 4,1");
        assertThat(sim.outcome()).isEqualTo(Outcome.WON);
        assertThat(sim.hero().health().hearts()).isEqualTo(3);
    }

    @Test
    void calmComesSevenSecondsAfterTheLastChange() {
        assertThat(play(";.@", "wait until calm").tick()).isEqualTo(Ticks.of(4 + 7));
    }

    @Test
    void theBotWaitsForAThingToArrive() {
        assertThat(tiles(play(";s.....@ gggggf#g", "wait until sheep at 4,0"), "sheep"))
                .containsExactly("4,0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @x.     | walk 2,0           | cannot be done: there is no safe way from 0,0 to 2,0
            @G.     | walk 2,0           | cannot be done: there is no safe way from 0,0 to 2,0
            @..     | lift 2,0           | cannot be done: there is nothing to lift at 2,0
            @c.     | lift 1,0           | cannot be done: there is nothing to lift at 1,0
            @x.b    | lift 3,0           | cannot be done: the hero cannot get within reach of 3,0
            @..     | drop 1,0           | cannot be done: the hero is carrying nothing
            @..     | push east          | cannot be done: there is nothing to push at 1,0
            @cT     | push east          | cannot be done: the crate at 1,0 will not go east
            fG@     | wait 5             | cannot be done: the hero is defeated at 2,0
            @..     | expect blocked 2,0 | does not hold: the way to 2,0 is open
            @.c     | expect gone 2,0    | does not hold: the crate from 2,0 is still there
            @..     | expect defeat      | does not hold: the hero is not defeated
            """)
    void aStepThatCannotBeDoneIsNamedWithItsLine(String map, String step, String why) {
        Level level = level(map, "wait 0", step);
        Diagnostic failure =
                Bot.play(new Simulation(level), level.solution().orElseThrow()).orElseThrow();
        assertThat(failure.message()).isEqualTo("\"" + step + "\" " + why);
        assertThat(failure.place())
                .isEqualTo(level.solution().orElseThrow().last().place());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        b@b        | lift 0,0 | lift 2,0                | the hero is already carrying something
        f..@ gfgg  | wait 0   | wait until calm         | the level is still not calm after two minutes
        s.@ g#g    | wait 0   | wait until sheep at 2,0 | sheep is at 0,0 after two minutes
        s.@ ..g    | wait 2   | walk sheep              | sheep is gone
        """)
    void aSecondStepThatCannotBeDoneSaysWhy(String map, String first, String second, String why) {
        Level level = level(map, first, second);
        assertThat(Verdict.of(level).faults())
                .containsExactly(Diagnostic.error(
                        "failed-step",
                        level.solution().orElseThrow().last().place(),
                        "\"" + second + "\" cannot be done: " + why));
    }

    @Test
    void aLevelWithNoSolutionDoesNotVerify() {
        Level level = level("@E");
        assertThat(Verdict.of(level).faults())
                .containsExactly(Diagnostic.error("no-solution", level.place(), "the level has no solution to verify"));
    }

    @Test
    void aLosingSolutionAndAWinningTrapAreBothReported() {
        Verdict verdict = Verdict.of(read("""
                format: 1
                ground: gggg
                things: "@.E."
                solution:
                  - walk 1,0
                traps:
                  stroll:
                    - walk 2,0
                    - expect defeat
                """));
        assertThat(verdict.won()).isFalse();
        assertThat(verdict.faults())
                .extracting(fault -> fault.place().line() + " " + fault.message())
                .containsExactly(
                        "5 \"solution\" ends with the hero at 1,0 and the level not won",
                        "9 the trap \"stroll\" wins the level");
    }
}
