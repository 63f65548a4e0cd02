package dev.emberfen.game.content;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Names;
import dev.emberfen.elements.core.Place;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The models that a pack can name: its own, and then the game's. Each is read when first wanted. */
public final class Models {
    private static final String ENDING = ".yaml";

    private final Map<String, Path> files = new TreeMap<>();
    private final Map<String, Model> read = new ConcurrentHashMap<>();

    public Models(List<Path> folders) {
        for (Path folder : folders) {
            YamlFiles.in(folder).forEach(file -> files.putIfAbsent(Names.key(LevelReader.idOf(file)), file));
            PackFiles.in(folder, GlbReader.NAME)
                    .forEach(file -> files.putIfAbsent(Names.key(String.valueOf(file.getFileName())), file));
        }
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(files.keySet());
    }

    public Model get(String name) {
        Path file = files.get(name);
        if (file == null) {
            throw new InvalidInputException("missing-file", new Place("models/" + name + ENDING, 0), "no such file");
        }
        return read.computeIfAbsent(
                name,
                key -> GlbReader.NAME.matcher(name).matches()
                        ? GlbReader.read(name, file)
                        : ModelReader.read(name, file));
    }
}
