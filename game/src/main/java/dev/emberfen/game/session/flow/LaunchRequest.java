package dev.emberfen.game.session.flow;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.sound.PackSounds;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.save.DiskSaveStore;
import dev.emberfen.game.session.save.SaveSlot;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the game is asked to play: a pack, and perhaps one level to start in.
 *
 * @param origin the pack's folder or zip file
 */
public record LaunchRequest(Path origin, Pack pack, Optional<Path> levelFile) {
    /**
     * A request with its levels loaded.
     *
     * @param errors the errors of the levels that were left out
     */
    public record Loaded(LaunchRequest request, Campaign campaign, Optional<Level> start, List<Diagnostic> errors) {
        /** Each pack has three saves, of which the player has chosen one, and each loose level has one. */
        public SaveSlot saveSlot(Assets assets, int number) {
            return request.isLoose()
                    ? SaveSlot.of(request.pack, start.orElseThrow(), request.levelFile.orElseThrow())
                    : SaveSlot.of(request.pack, request.origin, assets).numbered(number);
        }

        public DiskSaveStore openSaveStore(Assets assets, int number, Consumer<Notice> listener) {
            SaveSlot slot = saveSlot(assets, number);
            return new DiskSaveStore(
                    UserHome.ofUser(),
                    slot,
                    request.isCampaign(assets) ? "" : absolute(request.origin).toString(),
                    listener);
        }
    }

    /** Loads the levels. With a start level, errors in the others are not reported: they may be unfinished. */
    public Loaded read() {
        Findings findings = new Findings();
        Optional<Level> start = start();
        Campaign campaign = isLoose() ? Campaign.of(pack, List.of(start.orElseThrow())) : campaign(findings);
        return new Loaded(this, campaign, start, start.isPresent() ? List.of() : findings.byPlace());
    }

    /** Reads a pack with all its models, sounds and themes, so that an error is reported now instead of crashing mid-game. */
    public static Pack readFully(Path origin, Assets assets, FeatureSet features) {
        Findings findings = new Findings();
        Pack pack = Pack.read(PackCache.folderOf(origin), assets, features, findings);
        pack.rules().models().readAll(findings);
        findings.attempt(() -> PackSounds.readFully(assets, pack.rules()));
        pack.themes()
                .names()
                .forEach(name -> findings.attempt(() -> pack.themes().named(name)));
        pack.chapters().forEach(chapter -> findings.attempt(() -> pack.themes().of(chapter)));
        findings.failOnErrors();
        return pack;
    }

    /** Whether its level is no part of the pack, and is played by itself. */
    private boolean isLoose() {
        return levelFile
                .filter(file -> Stream.concat(pack.puzzleIds().stream(), pack.regions().stream())
                        .noneMatch(id -> absolute(pack.levelFile(id)).equals(absolute(file))))
                .isPresent();
    }

    /** The faults of levels that cannot be read go to {@code findings}. */
    Campaign campaign(Findings findings) {
        return campaign(findings, id -> Optional.empty());
    }

    /** A level that cannot be read falls back to its earlier version, if that one still loads. */
    Campaign campaign(Findings findings, Function<String, Optional<Level>> earlier) {
        Function<Path, Level> reader = file -> {
            try {
                return LevelReader.read(file, pack.rules());
            } catch (InvalidInputException e) {
                Level good = earlier.apply(DataFiles.idOf(file)).orElseThrow(() -> e);
                e.diagnostics().forEach(findings::add);
                return LevelReader.read(file, good.source().text(), pack.rules());
            }
        };
        if (isLoose()) {
            return Campaign.of(pack, List.of(reader.apply(levelFile.orElseThrow())));
        }
        Campaign campaign = Campaign.of(pack, findings, id -> reader.apply(pack.levelFile(id)));
        if (campaign.all().isEmpty()) {
            findings.failOnErrors();
            pack.playableIds();
        }
        return campaign;
    }

    private Optional<Level> start() {
        Optional<Level> level = levelFile.map(file -> LevelReader.read(file, pack.rules()));
        level.ifPresent(pack::theme);
        return level;
    }

    public boolean isCampaign(Assets assets) {
        return Assets.isSame(origin, assets.campaign());
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
