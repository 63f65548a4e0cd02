package dev.emberfen.game.feature.grower;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.Map;
import java.util.Optional;

/** The settings of a grower, which spawns a thing on the empty tiles within reach after {@code every} seconds. */
public record Grower(String thing, float every, float reach) implements Behaviour.Receiver {
    @Override
    public boolean runsUnwired() {
        return true;
    }

    @Override
    public boolean isPlant() {
        return true;
    }

    @Override
    public Optional<String> makes() {
        return Optional.of(thing);
    }

    /** A grown thing must not be a machine, which could make more. */
    @Override
    public void checkReferences(Map<String, ThingType> things, YamlValue where) {
        if (requireNonNull(things.get(thing)).has(Behaviour.Machine.class)) {
            throw where.error("\"" + thing + "\" is a machine, and cannot be grown");
        }
    }
}
