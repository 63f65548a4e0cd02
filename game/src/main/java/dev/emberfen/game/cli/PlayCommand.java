package dev.emberfen.game.cli;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.app.Game;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.LevelReader;
import dev.emberfen.game.content.Pack;
import dev.emberfen.game.content.Rules;
import dev.emberfen.game.content.Shelf;
import dev.emberfen.game.content.Sounds;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Home;
import dev.emberfen.game.session.Archive;
import dev.emberfen.game.session.Campaign;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.sim.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
        open(played, located.map(Shelf.Located::file), report);
    }

    /** Everything is read before the window opens, so that a fault is a message and never a crash in mid-game. */
    static void open(Pack pack, Optional<Path> levelFile, Report report) {
        Optional<Level> asked = levelFile.map(file -> LevelReader.read(file, pack.rules()));
        boolean loose = asked.isPresent()
                && Stream.concat(pack.levelIds().stream(), pack.extras().stream())
                        .noneMatch(id -> plain(pack.levelFile(id)).equals(plain(levelFile.get())));
        if (asked.isEmpty()) {
            pack.playableIds();
        }
        // A designer who is trying one level is not held up by another that is half made.
        Findings others = asked.isPresent() ? new Findings() : report.findings;
        Campaign levels = loose ? Campaign.of(pack, List.of(asked.get())) : Campaign.of(pack, others);
        asked.ifPresent(pack::theme);
        readAssets(pack.rules(), report);
        Assets assets = Assets.find();
        boolean campaign = plain(pack.folder()).equals(plain(assets.campaign()));
        String slot =
                loose ? Archive.slotOf(levelFile.orElseThrow()) : campaign ? "campaign" : Archive.slotOf(pack.folder());
        Archive archive = new Archive(
                Home.ofUser(),
                slot,
                campaign ? "" : plain(pack.folder()).toString(),
                notice -> report.warnNow(notice.detail()));
        Session session = new Game(levels, asked, archive, assets).run((app, played) -> {});
        report.json.addProperty("level", session.sim().level().id());
        report.json.addProperty("won", session.sim().outcome() == Outcome.WON);
    }

    static void readAssets(Rules rules, Report report) {
        rules.models()
                .names()
                .forEach(name -> report.findings.attempt(() -> rules.models().get(name)));
        report.findings.attempt(() -> Sounds.read(Assets.find().sounds()));
        report.findings.failOnErrors();
    }

    private static Path plain(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
