package dev.emberfen.game.sim.codec;

import com.google.gson.JsonObject;
import dev.emberfen.elements.core.Vec3;
import java.util.List;

/**
 * Writes the fields of one JSON object. Zero, false and empty values are omitted, as {@link FieldReader} defaults to
 * them.
 */
public record FieldWriter(JsonObject json) {
    public <T> FieldWriter put(String key, Codec<T> codec, T value) {
        json.add(key, codec.write(value));
        return this;
    }

    public FieldWriter integer(String key, int value) {
        return value == 0 ? this : put(key, Codecs.INT, value);
    }

    /** Negative zero is written, as it can change later results. */
    public FieldWriter number(String key, float value) {
        return Float.compare(value, 0) == 0 ? this : put(key, Codecs.FLOAT, value);
    }

    public FieldWriter flag(String key, boolean value) {
        return value ? put(key, Codecs.BOOLEAN, true) : this;
    }

    public FieldWriter text(String key, String value) {
        return value.isEmpty() ? this : put(key, Codecs.STRING, value);
    }

    public FieldWriter vector(String key, Vec3 value) {
        return value.equals(Vec3.ZERO) ? this : put(key, Codecs.VECTOR, value);
    }

    public <T> FieldWriter list(String key, Codec<T> codec, List<T> values) {
        return values.isEmpty() ? this : put(key, codec.list(), values);
    }
}
