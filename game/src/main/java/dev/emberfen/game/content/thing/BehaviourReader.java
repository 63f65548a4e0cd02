package dev.emberfen.game.content.thing;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads a thing's {@code behaviour}, and a level's changes to it. */
public record BehaviourReader(FeatureSet features, NameResolver names) {
    /**
     * Reads a name, a name with keys as in {@code {graze: {walk: 0.8}}}, or several. The result is in the order of the
     * features.
     */
    List<Behaviour> read(YamlValue value) {
        Map<BehaviourType<?>, Behaviour> found = new HashMap<>();
        for (YamlValue item : value.list()) {
            if (!item.isMap()) {
                add(item, Optional.empty(), found);
            } else if (item.entries().isEmpty()) {
                throw item.error("name a behaviour, as in {graze: {walk: 0.8}}");
            } else {
                item.entries().forEach(entry -> add(entry.key(), Optional.of(entry.value()), found));
            }
        }
        List<BehaviourType<?>> types =
                features.behaviourTypes().stream().filter(found::containsKey).toList();
        List<String> movers = types.stream()
                .filter(type -> found.get(type) instanceof Behaviour.Mover)
                .map(BehaviourType::name)
                .toList();
        if (movers.size() > 1) {
            throw value.error("a thing moves in one way, so it cannot have both \"" + movers.get(0) + "\" and \""
                    + movers.get(1) + "\"");
        }
        return types.stream().map(type -> requireNonNull(found.get(type))).toList();
    }

    private void add(YamlValue name, Optional<YamlValue> keys, Map<BehaviourType<?>, Behaviour> found) {
        BehaviourType<?> type = features.behaviourTypes().stream()
                .filter(each -> each.name().equals(name.name()))
                .findFirst()
                .orElseThrow(() -> name.unknown(
                        "behaviour",
                        features.behaviourTypes().stream()
                                .map(BehaviourType::name)
                                .toList()));
        YamlFields fields = keys.filter(given -> !type.keys().isEmpty())
                .map(given -> given.fields(type.keys().toArray(String[]::new)))
                .orElseGet(() -> new YamlFields(name, Map.of()));
        if (found.put(type, type.read(fields, names)) != null) {
            throw name.error("\"" + type.name() + "\" is given twice");
        }
    }

    /** A thing's behaviours as an entry of a level's legend changes them. */
    public List<Behaviour> withLegend(ThingType type, YamlFields entry, Terrain terrain) {
        List<String> own = legendKeysOf(type);
        for (String key : features.legendKeys()) {
            if (!own.contains(key)) {
                entry.forbid(
                        key,
                        "a thing with the behaviour "
                                + features.behaviourTypes().stream()
                                        .filter(each -> each.legendKeys().contains(key))
                                        .map(each -> "\"" + each.name() + "\"")
                                        .collect(Collectors.joining(" or ")));
            }
        }
        return type.behaviours().stream()
                .map(behaviour -> features.typeOf(behaviour).withLegend(behaviour, entry, names, terrain))
                .toList();
    }

    private List<String> legendKeysOf(ThingType type) {
        return type.behaviours().stream()
                .flatMap(each -> features.typeOf(each).legendKeys().stream())
                .toList();
    }

    /** Refuses a body or senses that the thing's behaviours cannot work with. */
    static void checkThing(ThingType type, YamlValue where) {
        if (type.walks() && !type.hasFixedShape(Body.BodyShape.ROUND)) {
            throw where.error("a thing that walks needs a round body with no mass, as in \"body: {round: [0.56, 1]}\"");
        }
        if (type.body() != null && (type.has(Behaviour.Drifter.class) || type.has(Behaviour.Flier.class))) {
            throw where.error(
                    "a thing that " + (type.has(Behaviour.Flier.class) ? "flies" : "drifts") + " has no body");
        }
        type.behaviours().forEach(behaviour -> behaviour.checkThing(type, where));
    }
}
