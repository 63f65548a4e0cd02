package dev.emberfen.game.content.model;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.YamlFiles;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/** Loads and caches models by name, looking in the pack first and then among the game's own. */
public final class ModelLibrary {
    /** Between a model's name and a thing's, in the name of that thing's own version of it. */
    public static final String WORN_BY = " as ";

    private static final int BYTES_PER_SHAPE_TRIANGLE = 256;

    /** {@code pack} is the folder that it may not reach out of; the game's own models are in none. */
    private record Source(Path file, Optional<Path> pack, ModelOptions options) {}

    private final NavigableMap<String, Source> sources = new ConcurrentSkipListMap<>();
    private final Map<String, Model> cache = new ConcurrentHashMap<>();
    private final MemoryBudget budget = new MemoryBudget();
    private final TexturePool textures = new TexturePool(budget);

    /** {@code packs} are a pack's bases and last the pack itself. */
    public ModelLibrary(List<Path> packs, Path gamesOwn) {
        add(gamesOwn, Optional.empty());
        packs.forEach(pack -> add(pack.resolve("models"), Optional.of(pack)));
    }

    private void add(Path folder, Optional<Path> pack) {
        Map<String, Source> own = new HashMap<>();
        Stream.concat(YamlFiles.in(folder).stream(), ModelFiles.imported(folder).stream())
                .forEach(file -> own.putIfAbsent(
                        Names.key(DataFiles.withoutExtension(
                                folder.relativize(file).toString().replace('\\', '/'))),
                        new Source(file, pack, ModelOptions.NONE)));
        sources.putAll(own);
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(sources.keySet());
    }

    /** The name of a model as one thing wears it. That is a model of its own, if the thing names clips or hides parts. */
    public String wornBy(String thing, String model, ModelOptions options) {
        if (options.first().isEmpty()) {
            return model;
        } else if (!GltfFile.NAME.matcher(model).matches()) {
            throw options.first()
                    .get()
                    .error("\"clips\" and \"hide\" are for a .glb or .gltf model, and \"" + model
                            + "\" is made of shapes");
        }
        Source plain = requireNonNull(sources.get(model));
        String name = model + WORN_BY + thing;
        sources.put(name, new Source(plain.file(), plain.pack(), options));
        return use(name);
    }

    /** Reads every model now, so that errors are reported before play starts. */
    public void readAll(Findings findings) {
        for (String name : names()) {
            // Whatever names one of a kit has read it already, so one that fails here is not in use.
            boolean ofKit = name.contains("/") || name.endsWith(".gltf");
            try {
                get(name);
            } catch (InvalidInputException e) {
                e.diagnostics()
                        .forEach(fault -> findings.add(
                                ofKit ? Diagnostic.warning(fault.code(), fault.place(), fault.message()) : fault));
            }
        }
    }

    /** Reads a model that a file names, if it is imported, and returns the name. */
    public String use(String name) {
        if (GltfFile.NAME.matcher(name).matches()) {
            get(name);
        }
        return name;
    }

    public Model get(String name) {
        Source source = sources.get(name);
        if (source == null) {
            throw new InvalidInputException("missing-file", new Place("models/" + name + ".yaml", 0), "no such file");
        }
        return cache.computeIfAbsent(name, key -> read(name, source));
    }

    private Model read(String name, Source source) {
        Path file = source.file();
        try {
            Model model = GltfFile.NAME.matcher(file.toString()).matches()
                    ? GltfReader.read(
                            name, file, source.pack().orElse(file.resolveSibling("")), source.options(), textures)
                    : ModelReader.read(name, file);
            budget.spend(source.pack().isPresent() ? bytesOf(model) : 0);
            return model;
        } catch (MemoryBudget.Exceeded e) {
            throw new InvalidInputException("too-large", new Place(file.toString(), 0), String.valueOf(e.getMessage()));
        }
    }

    /** Its textures are counted as they are decoded. */
    private static long bytesOf(Model model) {
        return (model.skeleton() == null ? 0 : model.skeleton().bytes())
                + model.parts().stream()
                        .flatMap(part -> part.pieces().stream())
                        .mapToLong(piece -> piece.solid() instanceof Model.Solid.Imported shape
                                        && shape.vertices() instanceof PackedVertices packed
                                ? packed.bytes()
                                : piece.triangles() * BYTES_PER_SHAPE_TRIANGLE)
                        .sum();
    }
}
