package dev.emberfen.game.content;

import dev.emberfen.elements.core.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The values of a mapping whose keys are known. A key with nothing after it counts as left out. */
record Fields(Value owner, Map<String, Value> values) {
    Optional<Value> find(String key) {
        return Optional.ofNullable(values.get(key)).filter(value -> !value.isEmpty());
    }

    Value get(String key) {
        return find(key).orElseThrow(() -> values.getOrDefault(key, owner).bad("\"" + key + "\" is missing"));
    }

    List<Value> list(String key) {
        return find(key).map(Value::list).orElse(List.of());
    }

    List<Value.Entry> entries(String key) {
        return find(key).map(Value::entries).orElse(List.of());
    }

    float number(String key, float fallback, float least, float most) {
        return find(key).map(value -> value.number(least, most)).orElse(fallback);
    }

    int whole(String key, int fallback, int least, int most) {
        return find(key).map(value -> value.whole(least, most)).orElse(fallback);
    }

    boolean flag(String key) {
        return find(key).map(Value::flag).orElse(false);
    }

    Vec3 vector(String key, Vec3 fallback) {
        return find(key).map(Value::vector).orElse(fallback);
    }

    /** A key that means nothing here is more likely a slip than something to pass over. */
    void refuse(String key, String isFor) {
        if (find(key).isPresent()) {
            throw get(key).bad("\"" + key + "\" is only for " + isFor);
        }
    }

    /** The values of some keys, without their layout or comments. */
    String gist(String... keys) {
        return Stream.of(keys)
                .map(key -> find(key).map(Value::gist).orElse(""))
                .toList()
                .toString();
    }
}
