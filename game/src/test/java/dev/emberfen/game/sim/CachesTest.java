package dev.emberfen.game.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.solver.bot.Bot;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that what a simulation remembers about paths and effects is what a new one works out. */
class CachesTest {
    @ParameterizedTest
    @ValueSource(strings = {"going-up", "thin-ice", "between-gates", "rolling-stones", "three-hearts"})
    void aWorldThatHasBeenAskedAllAlongAnswersLikeANewOne(String id) {
        Level level = TestLevels.RELEASED.level(id);
        Simulation played = new Simulation(level);
        Bot bot = new Bot(played, level.solution().orElseThrow());
        for (Optional<Command> command = bot.next(); command.isPresent(); command = bot.next()) {
            bot.observe(played.step(command.get()));
            var reachable = played.paths().reachable(played.hero());
            if (played.tick() % 45 == 0) {
                Simulation fresh = new Simulation(level);
                fresh.restore(played.snapshot());

                assertThat(reachable)
                        .as("tick %d", played.tick())
                        .isEqualTo(fresh.paths().reachable(fresh.hero()));
            }
        }
        assertThat(played.tick()).isGreaterThan(200);
    }
}
