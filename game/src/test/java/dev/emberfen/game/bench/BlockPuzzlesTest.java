package dev.emberfen.game.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.solver.bot.Bot;
import dev.emberfen.game.solver.search.Search;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockPuzzlesTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 9, 19})
    void aPuzzleNeedsPushesAndTheSearchFindsThem(int number) {
        Level level = TestLevels.read(BlockPuzzles.text(number));

        Script script = Search.run(new Search.Problem(level), states -> states < 10_000)
                .script()
                .orElseThrow();

        Simulation sim = new Simulation(level);
        assertThat(Bot.play(sim, script)).isEmpty();
        assertThat(sim.outcome()).isEqualTo(Outcome.WON);
        assertThat(script.lines())
                .filteredOn(line -> line.step() instanceof Step.Push)
                .hasSizeGreaterThan(2);
    }
}
