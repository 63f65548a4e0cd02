package dev.emberfen.game.sim.state;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.motion.WalkSystem;
import java.util.function.Predicate;

/**
 * One thing at one moment. Things are immutable, so a keyframe holds them as they are.
 *
 * @param id the number of its placement in the level, or a later one if it was spawned; never used again
 * @param position the middle of its underside, when upright; for a deck, of its top
 * @param model how it looks, or empty if the ground shows it
 */
public record Thing(
        int id,
        ThingType type,
        Handle handle,
        Vec3 position,
        float facing,
        Motion motion,
        BehaviourState state,
        Health health,
        String model) {
    /** In place of an id. */
    public static final int NONE = -1;

    public Tile tile() {
        return Tile.at(position);
    }

    /** The tile that it is sliding to, or else the one that it is on. */
    public Tile destination() {
        return motion instanceof Motion.Sliding slide ? Tile.at(slide.to()) : tile();
    }

    public BehaviourState.Machine machine() {
        return (BehaviourState.Machine) state;
    }

    /** The height of its body's top. */
    public float top() {
        return position.y() + height();
    }

    /** The height of its body's underside. */
    public float bottom() {
        Body body = type.body();
        if (body == null || body.shape() != Body.BodyShape.DECK) {
            return position.y();
        }
        return body.opaque() ? WalkSystem.ABYSS : position.y() - body.height();
    }

    /** How far its body rises above its position. An open gate has sunk. */
    public float height() {
        Body body = type.body();
        if (body == null || body.shape() == Body.BodyShape.DECK) {
            return 0;
        }
        return state instanceof BehaviourState.Machine machine ? body.height() * (1 - machine.open()) : body.height();
    }

    public float radius() {
        Body body = type.body();
        return body == null ? 0 : body.width() / 2;
    }

    public Rotation rotation() {
        if (motion instanceof Motion.Loose loose) {
            return loose.rotation();
        }
        return motion instanceof Motion.Sliding sliding ? sliding.rotation() : Rotation.yaw(facing);
    }

    /** Whether its body has a quality; a thing with no body has none. */
    public boolean is(Predicate<Body> quality) {
        return type.is(quality);
    }

    /** Whether it is being carried along by physics, a slide, a flight or a fall, and not by its own feet. */
    public boolean isTumbling() {
        return motion instanceof Motion.Sliding
                || motion instanceof Motion.Flying
                || motion instanceof Motion.Falling
                || (motion instanceof Motion.Loose loose && !loose.asleep());
    }

    /** Whether it has no motion of its own, and so goes where its support goes. A deck needs no support. */
    public boolean isFixture() {
        return motion instanceof Motion.Fixed
                && !is(Body::isLoose)
                && !type.hasShape(Body.BodyShape.DECK)
                && !(state instanceof BehaviourState.Round);
    }

    public Thing moved(Vec3 to, Motion how) {
        return new Thing(id, type, handle, to, facing, how, state, health, model);
    }

    public Thing turned(float to) {
        return new Thing(id, type, handle, position, to, motion, state, health, model);
    }

    public Thing withState(BehaviourState thought) {
        return new Thing(id, type, handle, position, facing, motion, thought, health, model);
    }

    public Thing withHealth(Health changed) {
        return new Thing(id, type, handle, position, facing, motion, state, changed, model);
    }

    public Thing withModel(String changed) {
        return new Thing(id, type, handle, position, facing, motion, state, health, changed);
    }
}
