package dev.emberfen.product.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.solver.bot.Bot;
import dev.emberfen.game.solver.verify.Verdict;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that a level that could be won when it was released can still be won, by the same solution. */
class ReleasedLevelsTest {
    @TempDir
    Path scratch;

    static List<String> levels() {
        return Project.RELEASED.levelIds();
    }

    private static void isWonByItsSolution(Level level) {
        Simulation sim = new Simulation(level);
        assertThat(Bot.play(sim, level.solution().orElseThrow())).isEmpty();
        assertThat(sim.outcome()).isEqualTo(Outcome.WON);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("levels")
    void itIsWonUnderTheRulesThatItWasReleasedWith(String id) {
        isWonByItsSolution(Project.RELEASED.level(id));
    }

    /** A user's level file that is in no pack is played under these. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("levels")
    void itIsWonUnderThePresentCampaignsRules(String id) {
        isWonByItsSolution(LevelReader.read(Project.RELEASED.levelFile(id), Project.CAMPAIGN.rules()));
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"long-fuse", "hot-wool", "marsh-breath"})
    void withoutTheLinkToBurningTheSolutionFails(String id) throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("things.yaml"), "  hot: burning\n", "");
        Verdict verdict = Verdict.of(Project.pack(pack).level(id));
        assertThat(verdict.won()).isFalse();
        assertThat(verdict.faults().get(0).code()).isEqualTo("failed-step");
    }

    @Test
    @Tag("slow")
    void aPackOfFormatOneStillPlays() {
        assertThat(CommandResult.of("test", Project.FORMAT_1).out()).contains("14 passed, 0 failed");
        assertThat(CommandResult.of("verify", Project.FORMAT_1).out()).contains("2 passed, 0 failed");
        assertThat(Project.pack(Project.FORMAT_1).rules().models().get("sheep").parts())
                .hasSize(7);
    }

    @Test
    void theFirstLevelEverWrittenWinsUnderTheCampaignsRules() {
        Level level = LevelReader.read(Project.FORMAT_1.resolve("levels/long-fuse.yaml"), Project.CAMPAIGN.rules());
        assertThat(Verdict.of(level).won()).isTrue();
    }
}
