package dev.emberfen.game.feature.adventure;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.Optional;

/**
 * A thing that is the player's for good once the hero touches it. With a signal wired to it, it waits until that is on.
 *
 * @param keptModel what is left in its place; empty for nothing
 */
public record Keep(boolean isSecret, Optional<NameRef> gives, String keptModel)
        implements Behaviour.Kept, Behaviour.Receiver, Behaviour.Underfoot {
    @Override
    public boolean runsUnwired() {
        return true;
    }

    @Override
    public void checkThing(ThingType type, YamlValue where) {
        if (type.body() != null) {
            throw where.error("what is kept is walked into, so it can have no body");
        }
    }
}
