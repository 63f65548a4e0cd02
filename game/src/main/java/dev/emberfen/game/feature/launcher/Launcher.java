package dev.emberfen.game.feature.launcher;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.Map;
import java.util.Optional;

/** The settings of a machine that throws a new thing in the direction that it faces, once in {@code every} seconds. */
public record Launcher(String thing, float every, float reach) implements Behaviour.Receiver {
    @Override
    public boolean runsUnwired() {
        return true;
    }

    @Override
    public Optional<String> makes() {
        return Optional.of(thing);
    }

    @Override
    public void checkReferences(Map<String, ThingType> things, YamlValue where) {
        ThingType fired = requireNonNull(things.get(thing));
        if (!fired.is(Body::isLoose) || !fired.isInert()) {
            throw where.error("\"" + fired + "\" cannot be launched: that takes a body with a mass, and no behaviour");
        }
    }
}
