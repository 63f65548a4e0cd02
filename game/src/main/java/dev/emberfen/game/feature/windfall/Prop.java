package dev.emberfen.game.feature.windfall;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.YamlValue;

/** A pickup that falls or is thrown in a round of Windfall, and does what its row of {@code props.csv} says. */
public record Prop() implements Behaviour.Pickup {
    @Override
    public void checkThing(ThingType type, YamlValue where) {
        if (!type.is(Body::isLoose) || !type.hasShape(Body.BodyShape.BALL)) {
            throw where.error("a prop needs a ball with a mass, as in \"body: {ball: 0.6, mass: 1, passable: true}\"");
        }
    }
}
