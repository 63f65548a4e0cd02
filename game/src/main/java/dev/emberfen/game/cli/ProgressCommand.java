package dev.emberfen.game.cli;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.flow.LaunchRequest;
import dev.emberfen.game.session.journal.Journal;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.HighScore;
import dev.emberfen.game.session.save.Mark;
import dev.emberfen.game.session.save.Save;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.session.settings.Settings;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine;

/** The {@code progress} command: prints the wins and scores in the player's save. */
@CommandLine.Command(name = "progress", description = "Show which levels of a pack the player has won.")
final class ProgressCommand extends Subcommand {
    @CommandLine.Parameters(
            paramLabel = "DIR",
            arity = "0..1",
            description = "A pack's folder or zip file (default: the campaign).")
    Optional<Path> folder = Optional.empty();

    @CommandLine.Option(
            names = "--slot",
            paramLabel = "N",
            description = "Which save, from 1 to 3 (default: the one that is played).")
    Optional<Integer> slot = Optional.empty();

    @Override
    void run(PackCache packCache, Report report) {
        if (slot.filter(number -> number < 1 || number > SaveSlot.COUNT).isPresent()) {
            throw wrongUsage("--slot must be 1, 2 or 3");
        }
        Pack pack = folder.map(packCache::pack).orElseGet(packCache::campaign);
        LaunchRequest.Loaded loaded = new LaunchRequest(folder.orElse(pack.folder()), pack, Optional.empty()).read();
        Save save;
        try (DiskSaveStore saves = loaded.openSaveStore(
                Assets.find(),
                slot.orElseGet(() -> Settings.slotOf(UserHome.ofUser())),
                notice -> report.findings.add(notice.detail()))) {
            save = saves.read(loaded.campaign().places());
        }
        List<String> won =
                pack.puzzleIds().stream().filter(save.won()::contains).toList();
        report.print(pack.name() + ": "
                + pack.levelIds().stream().filter(won::contains).count() + " of "
                + pack.levelIds().size() + " won");
        for (Pack.Chapter chapter : pack.chapters()) {
            report.print("  " + chapter.name() + ": " + marked(chapter.levels(), won));
        }
        List<String> wisps = loaded.campaign().all().stream()
                .filter(level -> save.marks().contains(Mark.wisp(level)))
                .map(Level::id)
                .toList();
        if (!wisps.isEmpty()) {
            report.print("  wisps: " + String.join(", ", wisps));
        }
        if (!pack.extras().isEmpty()) {
            report.print("  extras: " + marked(pack.extras(), won));
        }
        save.scores().stream()
                .sorted(Comparator.comparing(HighScore::level).thenComparingInt(score -> -score.score()))
                .forEach(score -> report.print("  score in " + score.level() + ": " + score.score()));
        report.json.addProperty("id", pack.id().key());
        report.json.add("won", Json.names(won));
        report.json.add("wisps", Json.names(wisps));
        report.json.add("levels", Json.names(pack.levelIds()));
        report.json.add(
                "seen",
                Json.names(save.seen().stream().filter(Journal::isRecipe).toList()));
        report.json.add("scores", HighScore.CODEC.list().write(save.scores()));
        report.json.addProperty("level", save.level().id());
    }

    private static String marked(List<String> ids, List<String> won) {
        return ids.stream().map(id -> (won.contains(id) ? "[x] " : "[ ] ") + id).collect(Collectors.joining("  "));
    }
}
