package dev.emberfen.game.content.model;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.YamlFiles;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Loads and caches models by name, looking in the pack first and then among the game's own. */
public final class ModelLibrary {
    private static final String EXTENSION = ".yaml";
    private static final long MAX_BYTES = 96 << 20;
    private static final int BYTES_PER_TRIANGLE = 256;

    private final Map<String, Path> files = new TreeMap<>();
    private final Map<String, Model> cache = new ConcurrentHashMap<>();
    private final AtomicLong bytes = new AtomicLong();

    public ModelLibrary(List<Path> folders) {
        for (Path folder : folders) {
            YamlFiles.in(folder).forEach(file -> files.putIfAbsent(Names.key(DataFiles.idOf(file)), file));
            DataFiles.in(folder, GlbReader.NAME)
                    .forEach(file -> files.putIfAbsent(Names.key(String.valueOf(file.getFileName())), file));
        }
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(files.keySet());
    }

    /** Reads every model now, so that errors are reported before play starts. */
    public void readAll(Findings findings) {
        names().forEach(name -> findings.attempt(() -> get(name)));
    }

    public Model get(String name) {
        Path file = files.get(name);
        if (file == null) {
            throw new InvalidInputException("missing-file", new Place("models/" + name + EXTENSION, 0), "no such file");
        }
        return cache.computeIfAbsent(
                name,
                key -> withinBudget(
                        GlbReader.NAME.matcher(name).matches()
                                ? GlbReader.read(name, file)
                                : ModelReader.read(name, file),
                        file));
    }

    /**
     * Limits the memory of all models together: small files can make large models, so a limit on each would not protect
     * the heap.
     */
    private Model withinBudget(Model model, Path file) {
        long size = model.triangles() * BYTES_PER_TRIANGLE
                + model.parts().stream()
                        .flatMap(part -> part.pieces().stream())
                        .mapToLong(
                                piece -> piece.solid() instanceof Model.Solid.Imported shape && shape.texture() != null
                                        ? (long) Integer.BYTES
                                                * shape.texture().width()
                                                * shape.texture().height()
                                        : 0)
                        .sum();
        if (bytes.addAndGet(size) > MAX_BYTES) {
            bytes.addAndGet(-size);
            throw new InvalidInputException(
                    "too-large",
                    new Place(file.toString(), 0),
                    "with this one, the pack's models take more than 96 MB of memory; use fewer triangles or smaller textures");
        }
        return model;
    }
}
