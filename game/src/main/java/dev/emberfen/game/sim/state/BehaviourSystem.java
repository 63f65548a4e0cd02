package dev.emberfen.game.sim.state;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.thing.Behaviour;

/**
 * Runs one behaviour in one world. Each method is given the thing as it is at that moment, and changes the world through
 * {@link World#put}. Whatever must outlast a keyframe belongs in the thing's state, and not in the system.
 */
public interface BehaviourSystem<B extends Behaviour> {
    /** Once for each active thing, when the level has been laid out and its machines first switched. */
    default void start(Thing thing, B behaviour) {}

    /** In every tick for a thing that walks, flies or is a machine, unless it is sliding or falling. */
    default void tick(Thing thing, B behaviour) {}

    /** For a sender, at the end of each beat: whether it is on. */
    default boolean isTriggered(Thing thing, B behaviour) {
        return false;
    }

    /** For a receiver, at the end of each beat, once it has been switched on or off. Things may be spawned here. */
    default void work(Thing thing, B behaviour) {}

    /** For each of the element library's events about the thing, before its effects. */
    default void reacted(Thing thing, B behaviour) {}

    /** Whether a walker that stood at a point would be hurt by the thing, so that paths keep away. */
    default boolean threatens(Thing thing, B behaviour, Thing walker, Vec3 at) {
        return false;
    }

    /** How many times as fast as usual the hero walks. */
    default float heroSpeedFactor() {
        return 1;
    }

    /** At each keyframe. Drop any cache here, so that play goes on alike whether or not the keyframe was restored. */
    default void clearCaches() {}
}
