package dev.emberfen.game.content.sound;

import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What can be told of a thing from its behaviour and its body, so that it has sounds before anyone gives it some. */
public enum SoundCategory {
    HERO,
    GRAZER,
    HUNTER,
    CHARGER,
    PLATE,
    GAUGE,
    GATE,
    LIFT,
    SPOUT,
    LAUNCHER,
    GROWER,
    /** It has no body, and drifts or flies. */
    VAPOUR,
    /** It has no body and stays put, or it grows. */
    PLANT,
    /** It walks. */
    FLESH,
    /** It is round, and can be carried. */
    VESSEL,
    /** It floats, or stays put and minds the wind. */
    LIGHT,
    /** Any other body. */
    HEAVY;

    private static final Map<Class<?>, SoundCategory> BY_BEHAVIOUR = Map.of(
            Behaviour.Hero.class, HERO,
            Behaviour.Graze.class, GRAZER,
            Behaviour.Plate.class, PLATE,
            Behaviour.Gauge.class, GAUGE,
            Behaviour.Gate.class, GATE,
            Behaviour.Lift.class, LIFT,
            Behaviour.Spout.class, SPOUT,
            Behaviour.Launch.class, LAUNCHER,
            Behaviour.Grow.class, GROWER);

    /** That of its behaviour, if it has one, and then that of its body. */
    public static List<SoundCategory> of(ThingType type) {
        return Stream.concat(ofBehaviour(type.behaviour()).stream(), Stream.of(ofBody(type)))
                .toList();
    }

    private static Optional<SoundCategory> ofBehaviour(Behaviour behaviour) {
        if (behaviour instanceof Behaviour.Hunt hunt) {
            return Optional.of(hunt.charge() == null ? HUNTER : CHARGER);
        }
        return Optional.ofNullable(BY_BEHAVIOUR.get(behaviour.getClass()));
    }

    private static SoundCategory ofBody(ThingType type) {
        Behaviour behaviour = type.behaviour();
        Body body = type.body();
        if (behaviour.walks()) {
            return FLESH;
        }
        if (behaviour instanceof Behaviour.Drift || behaviour instanceof Behaviour.Fly) {
            return VAPOUR;
        }
        if (body == null || behaviour instanceof Behaviour.Grow) {
            return PLANT;
        }
        if (body.carriable() && body.shape() == Body.BodyShape.ROUND) {
            return VESSEL;
        }
        return body.floats() || (!body.isLoose() && type.senses(Elements.WIND)) ? LIGHT : HEAVY;
    }
}
