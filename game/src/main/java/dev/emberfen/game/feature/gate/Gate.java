package dev.emberfen.game.feature.gate;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.YamlValue;

/** A gate, which sinks into the ground while it is powered. */
public record Gate() implements Behaviour.Receiver, Behaviour.Sinking {
    @Override
    public boolean runsUnwired() {
        return false;
    }

    @Override
    public void checkThing(ThingType type, YamlValue where) {
        if (!type.hasFixedShape(Body.BodyShape.BOX)) {
            throw where.error("a gate needs a box with no mass, as in \"body: {box: [1, 1.2], opaque: true}\"");
        }
    }
}
