package dev.emberfen.game.content.model;

import static dev.emberfen.game.content.model.GltfFile.require;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks the JSON of a glTF file for unsupported or unsafe content, before the glTF library builds a model from it. */
record GltfOutline(JsonObject json) {
    private static final int MAX_ELEMENTS = 3_000_000;
    private static final int MAX_NODES = 1000;

    /** A model that requires one of these is read rightly, or looks right without it. */
    private static final Pattern KNOWN_EXTENSIONS =
            Pattern.compile("KHR_(materials_.*|texture_transform|mesh_quantization|lights_punctual)");

    /** Each message says what to do in the modelling tool. */
    void check() throws IOException {
        for (JsonElement extension : list(json, "extensionsRequired")) {
            require(
                    KNOWN_EXTENSIONS.matcher(extension.getAsString()).matches(),
                    "it needs " + extension.getAsString()
                            + "; export it with no compression, and with PNG or JPEG textures");
        }
        long elements = list(json, "accessors").stream()
                .map(JsonElement::getAsJsonObject)
                // A matrix takes the room of up to four vectors.
                .mapToLong(accessor -> Math.abs((long) accessor.get("count").getAsInt())
                        * (accessor.get("type").getAsString().startsWith("MAT") ? 4 : 1))
                .sum();
        limit(elements, MAX_ELEMENTS, "corners and keyframes", "decimate it, or export fewer clips");
        limit(list(json, "nodes").size(), MAX_NODES, "nodes", "join its objects into one");
        Map<Integer, Integer> parents = new HashMap<>();
        for (int node = 0; node < list(json, "nodes").size(); node++) {
            for (JsonElement child : list(at("nodes", node), "children")) {
                require(parents.put(child.getAsInt(), node) == null, "a node in it has two parents; export it again");
            }
        }
        for (int node : parents.keySet()) {
            require(
                    Stream.iterate(node, Objects::nonNull, parents::get)
                                    .limit(MAX_NODES + 1)
                                    .count()
                            <= MAX_NODES,
                    "a node in it is its own parent; export it again");
        }
    }

    static void limit(long count, int most, String what, String advice) throws IOException {
        require(
                count <= most,
                String.format(
                        Locale.ROOT,
                        "it is too detailed: it has %,d %s, and the limit is %,d; %s",
                        count,
                        what,
                        most,
                        advice));
    }

    int scene() {
        return json.has("scene") ? json.get("scene").getAsInt() : 0;
    }

    /** Those of its buffers and images that are files of their own. */
    List<String> fileUris() {
        return Stream.concat(list(json, "buffers").stream(), list(json, "images").stream())
                .flatMap(source -> fileUri(source.getAsJsonObject()).stream())
                .toList();
    }

    static Optional<String> fileUri(JsonObject source) {
        return Optional.ofNullable(source.get("uri"))
                .map(JsonElement::getAsString)
                .filter(uri -> !uri.startsWith("data:"));
    }

    JsonObject at(String list, int index) {
        return list(json, list).get(index).getAsJsonObject();
    }

    static List<JsonElement> list(JsonObject owner, String key) {
        return owner.has(key) ? owner.getAsJsonArray(key).asList() : List.of();
    }

    /** The object at the end of some keys, or an empty one. */
    static JsonObject within(JsonObject owner, String... keys) {
        JsonObject at = owner;
        for (String key : keys) {
            at = at.has(key) ? at.getAsJsonObject(key) : new JsonObject();
        }
        return at;
    }
}
