package dev.emberfen.game.cli;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.app.GameLauncher;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.ReplayPlayer;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.replay.Replay;
import dev.emberfen.game.session.replay.ReplayFolder;
import dev.emberfen.game.sim.state.Ticks;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import picocli.CommandLine;

/** The {@code replay} command: shows a replay, or checks that it still plays the same. */
@CommandLine.Command(name = "replay", description = "Watch a recorded attempt, or check that it still plays the same.")
final class ReplayCommand extends Subcommand {
    @CommandLine.Parameters(paramLabel = "FILE", arity = "0..1", description = "A replay (default: the newest).")
    Optional<Path> file = Optional.empty();

    @CommandLine.Option(
            names = "--check",
            description = "Play it with no window, and name the first tick that differs.")
    boolean check;

    @CommandLine.Option(names = "--pack", paramLabel = "DIR", description = "Use this pack's rules.")
    Optional<Path> pack = Optional.empty();

    @Override
    void run(PackCache packCache, Report report) {
        Path path = file.orElseGet(ReplayCommand::newest);
        Place place = new Place(path.toString(), 0);
        Function<String, Pack> packs =
                recorded -> pack.map(packCache::pack).orElseGet(() -> recordedPack(packCache, recorded, place));
        Replay replay = Replay.read(path, packs.andThen(Pack::rules));
        List<String> differences = replay.origin().differences(Replay.Origin.here(replay.level()));
        if (!differences.isEmpty()) {
            report.findings.add(Diagnostic.warning(
                    "other-origin",
                    place,
                    "it was recorded with a different "
                            + String.join(" and ", differences).replace("rules", "set of rules")
                            + ", so it catches up at its keyframes wherever it strays"));
        }
        report.json.addProperty("level", replay.level().id());
        report.json.addProperty("ticks", replay.lastTick() - replay.firstTick());
        report.json.add("origin", Json.names(differences));
        if (check) {
            printResult(replay, ReplayPlayer.check(replay), place, report);
        } else {
            PlayCommand.readAssets(replay.level().rules()).failOnErrors();
            ReplayPlayer playback = new ReplayPlayer(replay);
            Session session = new Session(Campaign.of(packs.apply(replay.pack()), List.of(replay.level())), playback);
            new GameLauncher(Assets.find(), report::warnNow, app -> {}).show(session);
            report.json.addProperty("caughtUp", playback.caughtUp());
        }
    }

    private static void printResult(Replay replay, ReplayPlayer.Check result, Place place, Report report) {
        OptionalInt tick = result.firstDifference();
        report.json.addProperty("same", tick.isEmpty());
        report.json.addProperty("tick", tick.isPresent() ? (Number) tick.getAsInt() : null);
        report.json.addProperty("caughtUp", result.caughtUp());
        report.json.addProperty("outcome", Names.key(result.outcome().name()));
        if (tick.isEmpty()) {
            report.print(replay.level().id() + ": all " + (replay.lastTick() - replay.firstTick())
                    + " ticks are as recorded");
        } else {
            String when =
                    String.format(Locale.ROOT, "tick %d (%.2f s)", tick.getAsInt(), tick.getAsInt() * Ticks.SECONDS);
            report.findings.add(Diagnostic.error(
                    "differs",
                    place,
                    (result.exact() ? "the first tick that differs is " : "the first keyframe that differs is at ")
                            + when + "; it had to catch up at " + result.caughtUp() + " of "
                            + replay.segments().size() + " keyframes"));
        }
    }

    private static Pack recordedPack(PackCache packCache, String folder, Place place) {
        if (!folder.isEmpty() && !PackCache.isPack(Path.of(folder))) {
            throw new InvalidInputException(
                    "missing-file", place, "its pack is no longer at " + folder + "; say where it is with --pack");
        }
        return folder.isEmpty() ? packCache.campaign() : packCache.pack(Path.of(folder));
    }

    private static Path newest() {
        ReplayFolder replays = new ReplayFolder(UserHome.ofUser());
        return replays.list().stream()
                .reduce((older, newer) -> newer)
                .orElseThrow(() -> new InvalidInputException(
                        "missing-file", new Place(replays.folder().toString(), 0), "there are no replays yet"));
    }
}
