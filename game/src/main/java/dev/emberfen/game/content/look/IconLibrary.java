package dev.emberfen.game.content.look;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Loads icons by name, looking in the pack first and then among the game's own. */
public final class IconLibrary {
    private static final String EXTENSION = ".svg";
    private static final Pattern NAME = Pattern.compile("(?s).*\\.svg");
    private static final int MAX_ICONS = 200;

    private final Path gamesOwn;
    private final Map<String, Path> files = new TreeMap<>();
    private final Map<String, IconFile> cache = new ConcurrentHashMap<>();

    /** {@code packs} are the folders of the packs that a pack extends, and last its own. */
    public IconLibrary(Assets assets, List<Path> packs) {
        gamesOwn = assets.icons();
        files.putAll(filesIn(gamesOwn));
        packs.forEach(pack -> files.putAll(filesOf(pack)));
    }

    /** One pack's own icons, by name. */
    public static Map<String, Path> filesOf(Path pack) {
        return filesIn(pack.resolve("icons"));
    }

    private static Map<String, Path> filesIn(Path folder) {
        Map<String, Path> found = new TreeMap<>();
        DataFiles.in(folder, NAME)
                .forEach(file -> found.putIfAbsent(withoutExtension(Names.key("" + file.getFileName())), file));
        return found;
    }

    private static String withoutExtension(String name) {
        return name.endsWith(EXTENSION) ? name.substring(0, name.length() - EXTENSION.length()) : name;
    }

    /** The icon that a value names, with or without its ending. */
    public IconFile get(YamlValue value) {
        String name = withoutExtension(value.name());
        if (!files.containsKey(name)) {
            throw value.unknown("icon", files.keySet());
        }
        if (cache.size() >= MAX_ICONS && !cache.containsKey(name)) {
            throw value.tooLarge("a pack may use at most 200 icons");
        }
        return cache.computeIfAbsent(name, key -> read(key, requireNonNull(files.get(key))));
    }

    private IconFile read(String name, Path file) {
        return new IconFile(name, file, file.startsWith(gamesOwn) ? TextFiles.read(file) : SvgReader.read(file));
    }
}
