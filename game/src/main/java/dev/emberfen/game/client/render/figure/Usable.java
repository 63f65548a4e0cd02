package dev.emberfen.game.client.render.figure;

import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;

/** Tells the things that take part in play from scenery, by their rules. */
public final class Usable {
    private Usable() {}

    /** Whether it can be moved, senses anything, does anything by itself, or gives anything off. */
    public static boolean is(ThingType type) {
        return type.is(Body::isLoose)
                || !type.sensors().isEmpty()
                || !type.isInert()
                || (!type.continuousEffectTypes().isEmpty()
                        && !(type.states().isEmpty() && type.traits().isEmpty()));
    }

    /** Whether it only stands there, as a tree does. Stairs, fences and floors are built, and are not backdrop. */
    public static boolean isBackdrop(ThingType type) {
        return type.hasShape(Body.BodyShape.ROUND) && !is(type);
    }
}
