package dev.emberfen.game.cli;
import java.util.function.Consumer;
import dev.emberfen.game.app.GameApp;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.app.Game;
import dev.emberfen.game.content.Pack;
import dev.emberfen.game.content.Rules;
import dev.emberfen.game.content.Shelf;
import dev.emberfen.game.content.Sounds;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.session.Programme;
import dev.emberfen.game.sim.Outcome;
import java.nio.file.Path;
import java.util.Optional;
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
        programme.start();
        // A designer who is trying one level is not held up by another that is half made.
        programme.campaign(programme.levelFile().isPresent() ? new Findings() : report.findings);
        readAssets(programme.pack().rules(), report);
        Game game = new Game(Assets.find(), report::warnNow, prepare);
        game.play(programme).ifPresent(sim -> {
            report.json.addProperty("level", sim.level().id());
            report.json.addProperty("won", sim.outcome() == Outcome.WON);
        });
    }

    static void readAssets(Rules rules, Report report) {
        rules.models()
                .names()
                .forEach(name -> report.findings.attempt(() -> rules.models().get(name)));
        report.findings.attempt(() -> Sounds.read(Assets.find().sounds()));
        report.findings.failOnErrors();
    }
}
