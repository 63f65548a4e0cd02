package dev.emberfen.product.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.replay.Replay;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.solver.bot.Bot;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that {@code emberfen replay} plays a recording as it happened, and says where it does not. */
class ReplayTest {
    @TempDir
    Path scratch;

    static List<String> levels() {
        return Project.CAMPAIGN.playableIds();
    }

    static Attempt solved(Level level) {
        Attempt attempt = new Attempt(level);
        Bot bot = new Bot(attempt.sim(), level.solution().orElseThrow());
        for (Optional<Command> command = bot.next(); command.isPresent(); command = bot.next()) {
            bot.observe(attempt.step(command.get()));
        }
        return attempt;
    }

    private Path recordOf(String releasedId) throws IOException {
        return recordOf(Project.RELEASED.level(releasedId));
    }

    private Path recordOf(Level level) throws IOException {
        return Files.write(
                scratch.resolve("a.replay"),
                Replay.of(level, "", solved(level).sinceRestart()).toBytes());
    }

    @ParameterizedTest
    @MethodSource("levels")
    void eachLevelsSolutionPlaysAsRecorded(String id) throws IOException {
        CommandResult result = CommandResult.of("replay", recordOf(Project.CAMPAIGN.level(id)), "--check", "--json");
        assertThat(result.err()).isEmpty();
        assertThat(result.json().get("same").getAsBoolean()).isTrue();
        assertThat(result.json().get("outcome").getAsString()).isEqualTo("won");
    }

    @ParameterizedTest
    @CsvSource({"'carrying: 2,', 'carrying: 1.9,'", "'{temperature: 10, reach: 1.2}', '{temperature: 9, reach: 1.2}'"})
    void underOtherRulesItNamesTheFirstTickThatDiffersAndStillEndsAsItDid(String from, String to) throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("things.yaml"), from, to);
        Simulation before = new Simulation(Project.RELEASED.level("long-fuse"));
        Simulation after = new Simulation(Project.pack(pack).level("long-fuse"));
        Iterator<Command> commands = solved(before.level()).sinceRestart().stream()
                .flatMap(segment -> segment.commands().stream())
                .iterator();
        while (before.hash() == after.hash()) {
            Command command = commands.next();
            before.step(command);
            after.step(command);
        }

        CommandResult result = CommandResult.of("replay", recordOf("long-fuse"), "--check", "--pack", pack, "--json");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .contains(
                        "recorded with a different set of rules",
                        "the first tick that differs is tick " + before.tick() + " ");
        assertThat(result.json().get("caughtUp").getAsInt()).isPositive();
        assertThat(result.json().get("outcome").getAsString()).isEqualTo("won");
    }

    @Test
    void aTableInAnotherOrderPlaysItTheSame() throws IOException {
        Path pack = Project.copyOfReleased(scratch);
        Project.edit(pack.resolve("buffs.csv"), "wet,state", "oily,state,5,,,\nwet,state");
        CommandResult result = CommandResult.of("replay", recordOf("hot-wool"), "--check", "--pack", pack);
        assertThat(result.status()).as(result.err()).isZero();
    }

    @Test
    void whatIsNotAReplayGetsOneLine() throws IOException {
        byte[] whole = Files.readAllBytes(recordOf("kettle"));
        for (byte[] bytes : List.of(
                new byte[0], "format: 1".getBytes(StandardCharsets.UTF_8), Arrays.copyOf(whole, whole.length - 3))) {
            Path file = Files.write(scratch.resolve("bad.replay"), bytes);
            assertThat(CommandResult.of("replay", file, "--check"))
                    .isEqualTo(new CommandResult(1, "", file + ": error: this file is damaged, or is not a replay\n"));
        }
        assertThat(CommandResult.of("replay", scratch.resolve("none"), "--check")
                        .err())
                .endsWith("no such file\n");
    }

    @Test
    void aReplayAndASaveOfFormatOneStillOpen() throws IOException {
        CommandResult result =
                CommandResult.of("replay", Project.FORMAT_1.resolve("sandbox.replay"), "--check", "--json");
        assertThat(result.json().get("outcome").getAsString()).isEqualTo("won");

        Files.copy(
                Project.FORMAT_1.resolve("campaign.save"),
                Files.createDirectory(scratch.resolve("saves")).resolve("campaign.save"));
        Level level = Replay.read(Project.FORMAT_1.resolve("sandbox.replay"), pack -> Project.CAMPAIGN.rules())
                .level();
        try (DiskSaveStore saves =
                new DiskSaveStore(new UserHome(scratch), SaveSlot.named("campaign"), "", notice -> {})) {
            Save save = saves.load(List.of(level));
            Simulation sim = new Attempt(level, save.history()).sim();
            assertThat(saves.pollNotice()).isEmpty();
            assertThat(save.won()).containsExactly("long-fuse");
            assertThat(sim.heroState().isCarrying()).isTrue();
            assertThat(sim.signals().isOn("lit")).isTrue();
        }
    }
}
