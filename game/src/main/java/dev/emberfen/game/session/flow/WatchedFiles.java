package dev.emberfen.game.session.flow;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.model.GltfFile;
import dev.emberfen.game.content.model.ModelFiles;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackFiles;
import dev.emberfen.game.content.pack.PackLayers;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Lists the files that a pack is read from, for {@link FileWatch}. */
final class WatchedFiles implements Supplier<List<Path>> {
    /** While a base is missing it is looked for once a second, since that means reading every pack nearby. */
    private static final int POLLS_BETWEEN_SEARCHES = 8;

    private final Path pack;
    private final List<Path> others;
    private final Assets assets;
    private List<Path> folders;
    private List<String> manifests = List.of();
    private Map<String, List<Path>> companions = Map.of();
    private boolean resolved;
    private int polls;

    WatchedFiles(Path pack, List<Path> others, Assets assets) {
        this.pack = pack;
        this.others = others;
        this.assets = assets;
        folders = List.of(pack);
    }

    @Override
    public List<Path> get() {
        if (!manifests.equals(manifestStamps()) || (!resolved && ++polls % POLLS_BETWEEN_SEARCHES == 0)) {
            resolved = false;
            // On an error the old bases stay watched, as the mending may be done in one of them.
            new Findings().attempt(() -> {
                folders = PackLayers.of(pack, assets).folders();
                resolved = true;
            });
            manifests = manifestStamps();
        }
        return Stream.concat(
                        Stream.concat(folders.stream(), Stream.of(assets.folder()))
                                .flatMap(folder -> PackFiles.of(folder).stream()
                                        .filter(file ->
                                                folder.equals(pack) || !file.startsWith(folder.resolve("levels")))),
                        Stream.concat(others.stream(), companions()))
                .toList();
    }

    /** The textures and buffers that models refer to. A model is read again only once it has changed. */
    private Stream<Path> companions() {
        Map<String, List<Path>> before = companions;
        companions = new LinkedHashMap<>();
        for (Path folder : folders) {
            for (Path model : ModelFiles.imported(folder.resolve("models"))) {
                String version = model + FileWatch.stamp(model);
                companions.put(
                        version,
                        Objects.requireNonNullElseGet(before.get(version), () -> GltfFile.companionsOf(model, folder)));
            }
        }
        return companions.values().stream().flatMap(List::stream).distinct();
    }

    private List<String> manifestStamps() {
        return folders.stream()
                .map(folder -> FileWatch.stamp(folder.resolve(Pack.MANIFEST)))
                .toList();
    }
}
