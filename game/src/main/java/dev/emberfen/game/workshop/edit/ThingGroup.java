package dev.emberfen.game.workshop.edit;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import java.util.Set;

/** The palette's groups, in order. A thing's follows from its rules. */
public enum ThingGroup {
    OWN,
    GOALS,
    LOOSE,
    NATURE,
    MACHINES,
    CREATURES,
    BUILDING,
    REGION;

    /** {@code own} are the names of those that the pack itself defines. */
    public static ThingGroup of(ThingType type, Set<String> own) {
        if (own.contains(type.name())) {
            return OWN;
        } else if (type.has(Behaviour.Passage.class)
                || type.has(Behaviour.Kept.class)
                || type.has(Behaviour.Speaker.class)) {
            return REGION;
        } else if (type.precious()
                || type.has(Behaviour.Hero.class)
                || type.has(Behaviour.Exit.class)
                || type.has(Behaviour.Prize.class)) {
            return GOALS;
        } else if (type.walks()) {
            return CREATURES;
        } else if (type.has(Behaviour.Machine.class) || type.has(Behaviour.Receiver.class)) {
            return MACHINES;
        } else if (type.is(Body::isLoose)) {
            return LOOSE;
        }
        return type.sensors().isEmpty() || type.is(Body::opaque) ? BUILDING : NATURE;
    }
}
