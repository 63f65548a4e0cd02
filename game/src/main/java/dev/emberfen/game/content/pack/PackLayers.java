package dev.emberfen.game.content.pack;

import dev.emberfen.game.content.yaml.PackLayer;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A pack and all those that it extends: bases first, each once, and the pack itself last. */
public record PackLayers(List<PackLayer> layers) {
    private static final int MAX_PACKS = 16;

    /** A folder with no {@code pack.yaml}, such as one of tables, stands alone. */
    public static PackLayers of(Path folder, Assets assets) {
        if (!Files.exists(folder.resolve(Pack.MANIFEST))) {
            return new PackLayers(List.of(PackLayer.alone(folder)));
        }
        List<PackLayer> layers = new ArrayList<>();
        add(folder, new PackFinder(assets, UserHome.ofUser()), new ArrayList<>(), layers);
        return new PackLayers(List.copyOf(layers));
    }

    private static void add(Path folder, PackFinder finder, List<Path> chain, List<PackLayer> layers) {
        YamlFields manifest = Manifest.open(folder);
        List<YamlValue> bases = manifest.list("extends");
        if (bases.isEmpty()) {
            manifest.forbid("removes", "a pack that \"extends\" another");
        }
        chain.add(folder);
        for (YamlValue id : bases) {
            if (chain.size() + layers.size() >= MAX_PACKS || bases.size() >= MAX_PACKS) {
                throw id.tooLarge("a pack may be built on at most 15 others");
            }
            Path base = finder.find(id, folder);
            List<Path> circle =
                    chain.stream().dropWhile(each -> !Assets.isSame(each, base)).toList();
            if (!circle.isEmpty()) {
                throw id.error("\"extends\" goes round in a circle: "
                        + Stream.concat(circle.stream(), Stream.of(base))
                                .map(finder::idOf)
                                .collect(Collectors.joining(", ")));
            }
            if (layers.stream().noneMatch(layer -> Assets.isSame(layer.folder(), base))) {
                add(base, finder, chain, layers);
            }
        }
        chain.remove(chain.size() - 1);
        layers.add(new PackLayer(folder, manifest.list("removes"), !bases.isEmpty()));
    }

    /** The pack itself. */
    public PackLayer own() {
        return layers.get(layers.size() - 1);
    }

    public List<Path> folders() {
        return layers.stream().map(PackLayer::folder).toList();
    }

    /** Where to look for a model, a theme or the like: in the pack, then in its bases, and last among the game's own. */
    public static List<Path> nearestFirst(List<Path> folders, String subfolder, Path gamesOwn) {
        List<Path> all = new ArrayList<>(List.of(gamesOwn));
        folders.forEach(folder -> all.add(0, folder.resolve(subfolder)));
        return all;
    }
}
