package dev.emberfen.game.feature.lift;

import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.Optional;

/** The settings of a lift. While powered it moves to the height that the level gives, or else one step up. */
public record Lift(float speed, Optional<Float> to) implements Behaviour.Receiver, Behaviour.Elevator {
    @Override
    public boolean runsUnwired() {
        return false;
    }

    /** {@code rest} is the height of its tile. */
    public float poweredHeight(float rest) {
        return to.orElse(rest + Terrain.STEP);
    }

    @Override
    public void checkThing(ThingType type, YamlValue where) {
        if (!type.hasFixedShape(Body.BodyShape.DECK)) {
            throw where.error("a lift needs a deck, as in \"body: {deck: 0.2, opaque: true}\"");
        }
    }
}
