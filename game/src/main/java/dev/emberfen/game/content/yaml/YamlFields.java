package dev.emberfen.game.content.yaml;

import dev.emberfen.elements.core.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The values of a mapping whose keys are known. A key with nothing after it counts as left out. */
public record YamlFields(YamlValue owner, Map<String, YamlValue> values) {
    public Optional<YamlValue> find(String key) {
        return Optional.ofNullable(values.get(key)).filter(value -> !value.isEmpty());
    }

    public YamlValue get(String key) {
        return find(key).orElseThrow(() -> values.getOrDefault(key, owner).error("\"" + key + "\" is missing"));
    }

    public List<YamlValue> list(String key) {
        return find(key).map(YamlValue::list).orElse(List.of());
    }

    public List<YamlValue.Entry> entries(String key) {
        return find(key).map(YamlValue::entries).orElse(List.of());
    }

    public float number(String key, float fallback, float least, float most) {
        return find(key).map(value -> value.number(least, most)).orElse(fallback);
    }

    public int integer(String key, int fallback, int least, int most) {
        return find(key).map(value -> value.integer(least, most)).orElse(fallback);
    }

    public boolean flag(String key) {
        return find(key).map(YamlValue::flag).orElse(false);
    }

    public Vec3 vector(String key, Vec3 fallback) {
        return find(key).map(YamlValue::vector).orElse(fallback);
    }

    /** Throws if the key is present. A key that does not apply is probably a mistake, so it is not ignored. */
    public void forbid(String key, String isFor) {
        if (find(key).isPresent()) {
            throw get(key).error("\"" + key + "\" is only for " + isFor);
        }
    }

    /** The values of some keys, without their layout or comments. */
    public String canonical(String... keys) {
        return Stream.of(keys)
                .map(key -> find(key).map(YamlValue::canonical).orElse(""))
                .toList()
                .toString();
    }
}
