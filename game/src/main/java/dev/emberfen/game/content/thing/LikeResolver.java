package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.yaml.YamlMerge;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Expands {@code like} among the things or looks of one file, each of which may start from another or from an inherited one. */
final class LikeResolver {
    private static final int MAX_CHAIN = 32;

    /** A small file of things that are all like a large one must not take long to read. */
    private static final int MAX_VALUES = 400_000;

    private final String what;
    private final Map<String, YamlValue.Entry> inherited;
    private final Map<String, YamlValue.Entry> own;
    private final Map<String, YamlValue> expanded = new HashMap<>();
    private final List<String> chain = new ArrayList<>();
    private int values;

    /** {@code what} is what the entries are, such as "thing". */
    LikeResolver(String what, Map<String, YamlValue.Entry> inherited, Map<String, YamlValue.Entry> own) {
        this.what = what;
        this.inherited = inherited;
        this.own = own;
    }

    /** The file's own things, in order, with no {@code like} left in them. */
    List<YamlValue.Entry> expandAll() {
        Findings findings = new Findings();
        List<YamlValue.Entry> all = new ArrayList<>();
        for (YamlValue.Entry thing : own.values()) {
            chain.clear();
            findings.attempt(() -> all.add(new YamlValue.Entry(thing.key(), expand(thing))));
            if (values > MAX_VALUES) {
                throw thing.key()
                        .tooLarge("the " + what
                                + "s have more than 400,000 values, counting what each is \"like\" in full");
            }
        }
        findings.failOnErrors();
        return all;
    }

    private YamlValue expand(YamlValue.Entry thing) {
        YamlValue known = expanded.get(thing.name());
        if (known != null) {
            return known;
        }
        Map<String, YamlValue.Entry> keys = YamlMerge.byName(Optional.of(thing.value()));
        YamlValue.Entry like = keys.remove("like");
        YamlValue result = thing.value();
        if (like != null) {
            YamlValue base = withoutShapeIfReplaced(baseOf(thing.name(), like.value()), keys.get("body"));
            result = YamlMerge.merge(Optional.of(base), YamlMerge.map(keys.values(), thing.value()));
            values += YamlMerge.size(result);
        } else if (!inherited.isEmpty()) {
            refuseInheritedWord(thing.value(), thing.name());
        }
        expanded.put(thing.name(), result);
        return result;
    }

    private YamlValue baseOf(String name, YamlValue like) {
        YamlValue.Entry sibling = like.name().equals(name) ? null : own.get(like.name());
        if (sibling != null) {
            chain.add(name);
            if (chain.contains(like.name())) {
                throw like.error("\"like\" goes round in a circle: "
                        + String.join(", ", chain.subList(chain.indexOf(like.name()), chain.size())) + ", "
                        + like.name());
            }
            if (chain.size() > MAX_CHAIN) {
                throw like.tooLarge("a chain of \"like\" may be at most 32 " + what + "s long");
            }
            return expand(sibling);
        }
        YamlValue.Entry base = inherited.get(like.name());
        if (base != null) {
            return base.value();
        }
        if (like.name().equals(name)) {
            throw like.error("\"" + name + "\" is like itself, but the pack inherits no " + what + " of that name"
                    + (inherited.isEmpty() ? "; pack.yaml may need \"extends: emberfen\"" : ""));
        }
        throw like.unknown(
                what,
                Stream.concat(own.keySet().stream(), inherited.keySet().stream())
                        .distinct()
                        .toList());
    }

    /** A body has one shape, so a new one takes the place of the old. */
    private static YamlValue withoutShapeIfReplaced(YamlValue base, YamlValue.@Nullable Entry newBody) {
        Map<String, YamlValue.Entry> keys = YamlMerge.byName(Optional.of(base));
        YamlValue.Entry body = keys.get("body");
        if (body == null
                || newBody == null
                || newBody.value().entries().stream()
                        .noneMatch(key -> isShape(key) && !key.value().isEmpty())) {
            return base;
        }
        keys.put(
                "body",
                new YamlValue.Entry(
                        body.key(),
                        YamlMerge.map(
                                body.value().entries().stream()
                                        .filter(key -> !isShape(key))
                                        .toList(),
                                body.value())));
        return YamlMerge.map(keys.values(), base);
    }

    private static boolean isShape(YamlValue.Entry key) {
        return Stream.of(Body.BodyShape.values())
                .anyMatch(shape -> Names.key(shape.name()).equals(key.name()));
    }

    private void refuseInheritedWord(YamlValue value, String thing) {
        if (value.isMap()) {
            value.entries().forEach(entry -> refuseInheritedWord(entry.value(), thing));
        } else if (YamlMerge.inherits(value)) {
            throw value.error("\"inherited\" needs a " + what + " to inherit from; add \"like: "
                    + (inherited.containsKey(thing) ? thing : "NAME") + "\"");
        }
    }
}
