package dev.emberfen.game.sim.codec;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.emberfen.elements.core.Vec3;
import java.util.List;
import java.util.Optional;

/**
 * Reads the fields of one JSON object. A missing field reads as zero, false or empty, so a field can be added without a
 * new format version.
 */
public record FieldReader(JsonObject json) {
    public <T> Optional<T> find(String key, Codec<T> codec) {
        return Optional.ofNullable(json.get(key)).map(codec::read);
    }

    /** For a field that must be there. */
    public <T> T get(String key, Codec<T> codec) {
        return find(key, codec).orElseThrow(() -> new JsonParseException(key + " is missing"));
    }

    public int integer(String key) {
        return find(key, Codecs.INT).orElse(0);
    }

    public float number(String key) {
        return find(key, Codecs.FLOAT).orElse(0f);
    }

    /** Rejects a number outside the range that play can produce. */
    public float number(String key, float min, float max) {
        float number = number(key);
        if (number < min || number > max) {
            throw new JsonParseException(key + " is out of range");
        }
        return number;
    }

    public boolean flag(String key) {
        return find(key, Codecs.BOOLEAN).orElse(false);
    }

    public String text(String key) {
        return find(key, Codecs.STRING).orElse("");
    }

    public Vec3 vector(String key) {
        return find(key, Codecs.VECTOR).orElse(Vec3.ZERO);
    }

    public <T> List<T> list(String key, Codec<T> codec) {
        return find(key, codec.list()).orElse(List.of());
    }
}
