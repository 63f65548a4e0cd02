package dev.emberfen.game.content.model;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.emberfen.elements.core.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks the JSON of a {@code .glb} file for unsupported or unsafe content, before the glTF library parses it. */
record GlbOutline(JsonObject json) {
    private static final int MAGIC = 0x46546c67;
    private static final int HEADER = 20;
    private static final int MAX_ELEMENTS = 3_000_000;
    private static final int MAX_JSON_BYTES = 1 << 20;
    private static final int MAX_NODES = 1000;
    /** A model that requires one of these looks right without it. */
    private static final Pattern IGNORABLE_EXTENSIONS =
            Pattern.compile("KHR_(materials_.*|texture_transform|mesh_quantization|lights_punctual)");

    /** Each message says what to do in the modelling tool. */
    static GlbOutline of(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        require(
                bytes.length >= HEADER && file.getInt(0) == MAGIC && file.getInt(4) == 2,
                "this is not a .glb file; export it as glTF 2.0, binary");
        int length = file.getInt(12);
        require(
                file.getInt(8) == bytes.length && length >= 0 && length <= bytes.length - HEADER,
                "the file is cut short or damaged");
        long next = (long) HEADER + length;
        require(
                next == bytes.length
                        || (next + 8 <= bytes.length && file.getInt((int) next) == bytes.length - next - 8),
                "the file is cut short or damaged");
        require(
                length <= MAX_JSON_BYTES,
                "its description is larger than the limit of 1 MB; export only the one model, with no animations");
        GlbOutline outline =
                new GlbOutline(JsonParser.parseString(new String(bytes, HEADER, length, StandardCharsets.UTF_8))
                        .getAsJsonObject());
        outline.check();
        return outline;
    }

    private void check() throws IOException {
        for (JsonElement extension : list(json, "extensionsRequired")) {
            require(
                    IGNORABLE_EXTENSIONS.matcher(extension.getAsString()).matches(),
                    "it needs " + extension.getAsString()
                            + "; export it with no compression, and with PNG or JPEG textures");
        }
        for (JsonElement source : Stream.concat(list(json, "buffers").stream(), list(json, "images").stream())
                .toList()) {
            JsonElement uri = source.getAsJsonObject().get("uri");
            require(
                    uri == null,
                    "it refers to data outside itself; export it as one .glb file, with its textures packed in");
        }
        require(list(json, "skins").isEmpty(), "it has a skeleton; export it as a static mesh");
        long elements = list(json, "accessors").stream()
                .map(JsonElement::getAsJsonObject)
                // A matrix takes the room of up to four vectors.
                .mapToLong(accessor -> Math.abs((long) accessor.get("count").getAsInt())
                        * (accessor.get("type").getAsString().startsWith("MAT") ? 4 : 1))
                .sum();
        require(elements <= MAX_ELEMENTS && list(json, "nodes").size() <= MAX_NODES, GlbReader.TOO_DETAILED);
        Map<Integer, Integer> parents = new HashMap<>();
        for (int node = 0; node < list(json, "nodes").size(); node++) {
            for (JsonElement child : list(list(json, "nodes").get(node).getAsJsonObject(), "children")) {
                require(parents.put(child.getAsInt(), node) == null, "a node in it has two parents");
            }
        }
        for (int node : parents.keySet()) {
            require(
                    Stream.iterate(node, Objects::nonNull, parents::get)
                                    .limit(MAX_NODES + 1)
                                    .count()
                            <= MAX_NODES,
                    "a node in it is its own parent");
        }
    }

    int scene() {
        return json.has("scene") ? json.get("scene").getAsInt() : 0;
    }

    /** A material's UV transform. Texture coordinates are given and returned as x and y. */
    UnaryOperator<Vec3> textureTransform(int material) {
        JsonObject at = list(json, "materials").get(material).getAsJsonObject();
        for (String key : List.of("pbrMetallicRoughness", "baseColorTexture", "extensions", "KHR_texture_transform")) {
            at = at.has(key) ? at.getAsJsonObject(key) : new JsonObject();
        }
        Vec3 offset = pair(at, "offset", 0);
        Vec3 scale = pair(at, "scale", 1);
        double rotation = at.has("rotation") ? at.get("rotation").getAsDouble() : 0;
        float cos = (float) StrictMath.cos(rotation);
        float sin = (float) StrictMath.sin(rotation);
        return uv -> offset.plus(
                cos * uv.x() * scale.x() + sin * uv.y() * scale.y(),
                cos * uv.y() * scale.y() - sin * uv.x() * scale.x(),
                0);
    }

    private static Vec3 pair(JsonObject owner, String key, float fallback) {
        List<JsonElement> pair = list(owner, key);
        return pair.isEmpty()
                ? new Vec3(fallback, fallback, 0)
                : new Vec3(pair.get(0).getAsFloat(), pair.get(1).getAsFloat(), 0);
    }

    private static List<JsonElement> list(JsonObject owner, String key) {
        return owner.has(key) ? owner.getAsJsonArray(key).asList() : List.of();
    }

    static void require(boolean holds, String otherwise) throws IOException {
        if (!holds) {
            throw new IOException(otherwise);
        }
    }
}
