package dev.emberfen.game.cli;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.app.GameApp;
import dev.emberfen.game.app.GameLauncher;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.sound.PackSounds;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.DaemonThreads;
import dev.emberfen.game.session.flow.LaunchRequest;
import dev.emberfen.game.sim.physics.PhysicsWorld;
import dev.emberfen.game.sim.state.Outcome;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import picocli.CommandLine;

/** The {@code play} command: opens the game on a level or a pack. */
@CommandLine.Command(name = "play", description = "Open the game straight into a level, or on a pack's title screen.")
final class PlayCommand extends Subcommand {
    @CommandLine.Parameters(
            paramLabel = "LEVEL",
            arity = "0..1",
            description = "A level's file, or its id in the pack.")
    Optional<String> level = Optional.empty();

    @CommandLine.Option(names = "--pack", paramLabel = "DIR", description = "Play this pack and not the campaign.")
    Optional<Path> pack = Optional.empty();

    @Override
    void run(PackCache packCache, Report report) {
        Optional<PackCache.LocatedLevel> located = level.map(name -> packCache.locate(name, pack));
        Pack played = located.map(PackCache.LocatedLevel::pack)
                .or(() -> pack.map(packCache::pack))
                .orElseGet(packCache::campaign);
        open(
                new LaunchRequest(pack.orElse(played.folder()), played, located.map(PackCache.LocatedLevel::file)),
                report,
                app -> {});
    }

    /** Everything is read before the window opens, so that a fault is a message and never a crash in mid-game. */
    static void open(LaunchRequest request, Report report, Consumer<GameApp> prepare) {
        // Models and sounds are read in parallel with the levels.
        CompletableFuture<Findings> assets = CompletableFuture.supplyAsync(
                () -> readAssets(request.pack().rules()),
                work -> DaemonThreads.named("assets").newThread(work).start());
        LaunchRequest.Loaded loaded = request.read();
        PhysicsWorld.load();
        loaded.errors().forEach(report.findings::add);
        assets.join().all().forEach(report.findings::add);
        report.findings.failOnErrors();
        GameLauncher game = new GameLauncher(Assets.find(), report::warnNow, prepare);
        game.play(loaded).ifPresent(sim -> {
            report.json.addProperty("level", sim.level().id());
            report.json.addProperty("won", sim.outcome() == Outcome.WON);
        });
    }

    static Findings readAssets(Rules rules) {
        Findings findings = new Findings();
        rules.models().readAll(findings);
        findings.attempt(() -> PackSounds.readFully(Assets.find(), rules));
        return findings;
    }
}
