package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingsFile;
import dev.emberfen.game.content.thing.ThingsReader;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A content pack: a folder of rules and levels. Levels are read on demand, so a broken one does not affect the others.
 *
 * @param extras the ids of levels that are in no chapter, such as a sandbox
 * @param ending the id of a level whose solution is shown as a last scene, once all the chapters are won
 * @param earlierOrder the levels as they were ordered for saves that do not say which are open
 * @param regions the ids of the regions that its levels are found in; a new game starts in the first
 */
public record Pack(
        Path folder,
        PackId id,
        String name,
        Rules rules,
        ThemeLibrary themes,
        List<Chapter> chapters,
        List<String> extras,
        Optional<String> ending,
        List<String> earlierOrder,
        List<String> regions) {
    /** The file that makes a folder a pack. */
    public static final String MANIFEST = "pack.yaml";

    public static final String THINGS = ThingsFile.NAME;

    /** A chapter, the ids of its levels in order, and those of them that need not be won. */
    public record Chapter(String name, Optional<NameRef> theme, List<String> levels, List<String> optional) {}

    /** Reads a pack's manifest, tables and things. Warnings are left in {@code findings}. */
    public static Pack read(Path folder, Assets assets, FeatureSet features, Findings findings) {
        Manifest manifest = Manifest.read(folder);
        PackLayers layers = PackLayers.of(folder, assets);
        return of(layers, manifest, PackTables.read(layers, findings), assets, features);
    }

    /** A pack as it would be with another table in place of its own. */
    public static Pack read(Path folder, Assets assets, FeatureSet features, RuleTable table) {
        return of(PackLayers.of(folder, assets), Manifest.read(folder), table, assets, features);
    }

    private static Pack of(PackLayers layers, Manifest manifest, RuleTable table, Assets assets, FeatureSet features) {
        Rules rules = rules(layers, table, assets, features, new Findings());
        return new Pack(
                layers.own().folder(),
                PackId.of(manifest, assets),
                manifest.name(),
                rules,
                new ThemeLibrary(assets, rules),
                manifest.chapters(),
                manifest.extras(),
                manifest.ending(),
                manifest.earlierOrder(),
                manifest.regions());
    }

    public static Rules rules(
            PackLayers layers, RuleTable table, Assets assets, FeatureSet features, Findings warnings) {
        RemovedNames.check(layers);
        ModelLibrary models = new ModelLibrary(layers.folders(), assets.models());
        return ThingsReader.read(layers.layers(), table, assets, models, features, warnings);
    }

    static Path levelFile(Path folder, String id) {
        return folder.resolve("levels").resolve(id + ".yaml");
    }

    public Path levelFile(String id) {
        return levelFile(folder, id);
    }

    public List<String> levelIds() {
        return chapters.stream().flatMap(chapter -> chapter.levels().stream()).toList();
    }

    /** Those of the chapters, and then the extras. */
    public List<String> puzzleIds() {
        return Stream.concat(levelIds().stream(), extras.stream()).toList();
    }

    /** Like {@link #levelIds}, but throws if there are none. */
    public List<String> playableIds() {
        if (levelIds().isEmpty()) {
            throw new InvalidInputException(
                    "bad-value", new Place(folder.resolve(MANIFEST).toString(), 0), "the pack lists no levels");
        }
        return levelIds();
    }

    /** A level's own theme, or else its chapter's. */
    public Theme theme(Level level) {
        return level.theme()
                .map(themes::get)
                .or(() -> chapters.stream()
                        .filter(chapter -> chapter.levels().contains(level.id()))
                        .findFirst()
                        .map(themes::of))
                .orElseGet(() -> themes.named(Theme.DEFAULT_NAME));
    }

    public Level level(String id) {
        return LevelReader.read(levelFile(id), rules);
    }
}
