package dev.emberfen.game.content.model;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Names;
import dev.emberfen.elements.core.Place;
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

/** The models that a pack can name: its own, and then the game's. Each is read when first wanted. */
public final class ModelLibrary {
    private static final String ENDING = ".yaml";
    private static final long MOST_BYTES = 96 << 20;
    private static final int BYTES_PER_TRIANGLE = 256;

    private final Map<String, Path> files = new TreeMap<>();
    private final Map<String, Model> read = new ConcurrentHashMap<>();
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

    /** Reads every one now, so that a fault is a finding and not a surprise in mid-game. */
    public void readAll(Findings findings) {
        names().forEach(name -> findings.attempt(() -> get(name)));
    }

    public Model get(String name) {
        Path file = files.get(name);
        if (file == null) {
            throw new InvalidInputException("missing-file", new Place("models/" + name + ENDING, 0), "no such file");
        }
        return read.computeIfAbsent(
                name,
                key -> admitted(
                        GlbReader.NAME.matcher(name).matches()
                                ? GlbReader.read(name, file)
                                : ModelReader.read(name, file),
                        file));
    }

    /** A small file can make a large model, so a limit on each would not keep many of them within the heap. */
    private Model admitted(Model model, Path file) {
        long size = model.triangles() * BYTES_PER_TRIANGLE
                + model.parts().stream()
                        .flatMap(part -> part.pieces().stream())
                        .mapToLong(
                                piece -> piece.solid() instanceof Model.Solid.Imported shape && shape.picture() != null
                                        ? (long) Integer.BYTES
                                                * shape.picture().width()
                                                * shape.picture().height()
                                        : 0)
                        .sum();
        if (bytes.addAndGet(size) > MOST_BYTES) {
            bytes.addAndGet(-size);
            throw new InvalidInputException(
                    "too-large",
                    new Place(file.toString(), 0),
                    "with this one, the pack's models take more than 96 MB of memory; use fewer triangles or smaller textures");
        }
        return model;
    }
}
