package dev.emberfen.game.content.thing;

import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlMerge;
import dev.emberfen.game.content.yaml.YamlValue;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Merges a pack's {@code looks.yaml} with those of the packs that it extends and the game's own. */
public final class LooksFile {
    public static final String NAME = "looks.yaml";

    private static final int MAX_LOOKS = 200;

    private LooksFile() {}

    static YamlFields gamesOwn(Assets assets) {
        return YamlFiles.open(assets.looks(), "looks", "plain");
    }

    /** One pack's own looks, as they are written. */
    public static List<YamlValue.Entry> own(Path pack) {
        Path file = pack.resolve(NAME);
        List<YamlValue.Entry> looks =
                Files.exists(file) ? YamlFiles.open(file, "looks").entries("looks") : List.of();
        if (looks.size() > MAX_LOOKS) {
            throw looks.get(MAX_LOOKS).key().tooLarge("a pack may define at most 200 looks");
        }
        return looks;
    }

    /** Every look, with no {@code like} left in it. {@code packs} are the pack's bases, and last the pack itself. */
    public static List<YamlValue.Entry> merged(Assets assets, List<Path> packs) {
        return merged(gamesOwn(assets), packs);
    }

    static List<YamlValue.Entry> merged(YamlFields gamesOwn, List<Path> packs) {
        Map<String, YamlValue.Entry> all = YamlMerge.byName(gamesOwn.find("looks"));
        for (Path pack : packs) {
            Map<String, YamlValue.Entry> own =
                    YamlMerge.byName(Optional.of(YamlMerge.map(own(pack), gamesOwn.owner())));
            new LikeResolver("look", all, own).expandAll().forEach(look -> all.put(look.name(), look));
        }
        return List.copyOf(all.values());
    }
}
