package dev.emberfen.game.sim.state;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.thing.Behaviour;

/**
 * Runs one behaviour in one world. Each method is given the thing as it is at that moment, and changes the world through
 * {@link World#put}. Whatever must outlast a keyframe belongs in the thing's state, and not in the system.
 */
public interface BehaviourSystem<B extends Behaviour> {
    /** Called once for each active thing, after the level is laid out and its machines are first switched. */
    default void start(Thing thing, B behaviour) {}

    /** Called in every tick for a thing that walks, flies or is a machine, unless it is sliding or falling. */
    default void tick(Thing thing, B behaviour) {}

    /** Whether a sender is on. Called at the end of each beat. */
    default boolean isTriggered(Thing thing, B behaviour) {
        return false;
    }

    /** Runs a receiver at the end of each beat, after it has been switched on or off. Things may be spawned here. */
    default void work(Thing thing, B behaviour) {}

    /** Called for each of the element library's events about the thing, before the event's effects run. */
    default void reacted(Thing thing, B behaviour) {}

    /** Whether a walker that stood at a point would be hurt by the thing, so that paths keep away. */
    default boolean threatens(Thing thing, B behaviour, Thing walker, Vec3 at) {
        return false;
    }

    /** A multiplier for the hero's walking speed. */
    default float heroSpeedFactor() {
        return 1;
    }

    /** Called at each keyframe. Drop any cache here, so that play continues the same with or without a restore. */
    default void clearCaches() {}
}
