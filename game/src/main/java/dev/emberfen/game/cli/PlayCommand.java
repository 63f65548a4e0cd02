package dev.emberfen.game.cli;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.app.Game;
import dev.emberfen.game.app.GameApp;
import dev.emberfen.game.content.Pack;
import dev.emberfen.game.content.Rules;
import dev.emberfen.game.content.Shelf;
import dev.emberfen.game.content.Sounds;
import dev.emberfen.game.physics.PhysicsWorld;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Daemons;
import dev.emberfen.game.session.Programme;
import dev.emberfen.game.sim.Outcome;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import picocli.CommandLine;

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
    void run(Shelf shelf, Report report) {
        Optional<Shelf.Located> located = level.map(name -> shelf.locate(name, pack));
        Pack played =
                located.map(Shelf.Located::pack).or(() -> pack.map(shelf::pack)).orElseGet(shelf::campaign);
        open(new Programme(pack.orElse(played.folder()), played, located.map(Shelf.Located::file)), report, app -> {});
    }

    /** Everything is read before the window opens, so that a fault is a message and never a crash in mid-game. */
    static void open(Programme programme, Report report, Consumer<GameApp> prepare) {
        // The other core reads the models and sounds meanwhile.
        CompletableFuture<Findings> assets = CompletableFuture.supplyAsync(
                () -> readAssets(programme.pack().rules()),
                work -> Daemons.named("assets").newThread(work).start());
        Programme.Reading reading = programme.read();
        PhysicsWorld.load();
        reading.faults().forEach(report.findings::add);
        assets.join().all().forEach(report.findings::add);
        report.findings.failOnErrors();
        Game game = new Game(Assets.find(), report::warnNow, prepare);
        game.play(reading).ifPresent(sim -> {
            report.json.addProperty("level", sim.level().id());
            report.json.addProperty("won", sim.outcome() == Outcome.WON);
        });
    }

    static Findings readAssets(Rules rules) {
        Findings findings = new Findings();
        rules.models().readAll(findings);
        findings.attempt(() -> Sounds.read(Assets.find().sounds()));
        return findings;
    }
}
