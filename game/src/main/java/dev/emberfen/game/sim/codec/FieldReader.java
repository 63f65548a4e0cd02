package dev.emberfen.game.sim.codec;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.emberfen.elements.core.Vec3;
import java.util.List;
import java.util.Optional;

/** Reads the fields of one object. One that is missing is zero, false or empty, so a field can be added with no new format. */
public record FieldReader(JsonObject json) {
    public <T> Optional<T> find(String key, Codec<T> codec) {
        return Optional.ofNullable(json.get(key)).map(codec::read);
    }

    /** For a field that must be there. */
    public <T> T get(String key, Codec<T> codec) {
        return find(key, codec).orElseThrow(() -> new JsonParseException(key + " is missing"));
    }

    public int whole(String key) {
        return find(key, Codecs.WHOLE).orElse(0);
    }

    public float number(String key) {
        return find(key, Codecs.NUMBER).orElse(0f);
    }

    /** Refuses a number that play can never have come to. */
    public float number(String key, float least, float most) {
        float number = number(key);
        if (number < least || number > most) {
            throw new JsonParseException(key + " is out of range");
        }
        return number;
    }

    public boolean flag(String key) {
        return find(key, Codecs.FLAG).orElse(false);
    }

    public String text(String key) {
        return find(key, Codecs.TEXT).orElse("");
    }

    public Vec3 vector(String key) {
        return find(key, Codecs.VECTOR).orElse(Vec3.ZERO);
    }

    public <T> List<T> list(String key, Codec<T> codec) {
        return find(key, codec.list()).orElse(List.of());
    }
}
