package dev.emberfen.game.sim.state;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import java.util.List;
import java.util.function.Predicate;

/**
 * An immutable snapshot of one game object, such as the hero, a crate or a gate. Keyframes share these without copying.
 *
 * @param id the index of its placement in the level, or a higher number if it was spawned; never reused
 * @param position the middle of its underside, when upright; for a deck, of its top
 * @param states one for each of its type's behaviours
 * @param model the name of its model, or empty if it is drawn as part of the ground
 */
public record Thing(
        int id,
        ThingType type,
        Handle handle,
        Vec3 position,
        float facing,
        Motion motion,
        List<BehaviourState> states,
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

    /** The state of its behaviour that has this class or role. It must have one. */
    public BehaviourState stateOf(Class<? extends Behaviour> role) {
        return states.get(type.indexOf(role));
    }

    /** Its state of this class. It must have one. */
    public <S extends BehaviourState> S state(Class<S> kind) {
        return kind.cast(states.get(indexOfState(kind)));
    }

    private int indexOfState(Class<?> kind) {
        for (int index = 0; index < states.size(); index++) {
            if (kind.isInstance(states.get(index))) {
                return index;
            }
        }
        throw new IllegalArgumentException("the " + type + " has no " + kind.getSimpleName());
    }

    /** Whether any of its machines that has this role is on. */
    public boolean isOn(Class<? extends Behaviour.Machine> role) {
        for (int index = 0; index < states.size(); index++) {
            if (states.get(index) instanceof MachineState machine
                    && machine.on()
                    && role.isInstance(type.behaviours().get(index))) {
                return true;
            }
        }
        return false;
    }

    /** Whether it is a machine that is on. */
    public boolean isOn() {
        return isOn(Behaviour.Machine.class);
    }

    /** The fraction of its height that is under the ground. */
    public float sunkFraction() {
        float sunk = 0;
        for (int index = 0; index < states.size(); index++) {
            sunk = Math.max(sunk, states.get(index).sunkFraction());
        }
        return sunk;
    }

    public Posture posture() {
        return type.walks() ? stateOf(Behaviour.Walker.class).posture() : Posture.IDLE;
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
        return body.opaque() ? World.KILL_HEIGHT : position.y() - body.height();
    }

    /** How far its body rises above its position. An open gate has sunk. */
    public float height() {
        Body body = type.body();
        if (body == null || body.shape() == Body.BodyShape.DECK) {
            return 0;
        }
        return body.height() * (1 - sunkFraction());
    }

    public float radius() {
        Body body = type.body();
        return body == null ? 0 : body.width() / 2;
    }

    public Rotation rotation() {
        return switch (motion.kind()) {
            case LOOSE -> ((Motion.Loose) motion).rotation();
            case SLIDING -> ((Motion.Sliding) motion).rotation();
            case FIXED, FALLING, WALKING, FLYING, CARRIED -> Rotation.yaw(facing);
        };
    }

    /** Whether its body passes a test; false if it has no body. */
    public boolean is(Predicate<Body> test) {
        return type.is(test);
    }

    /** Whether it is being carried along by physics, a slide, a flight or a fall, and not by its own feet. */
    public boolean isMovingPassively() {
        return switch (motion.kind()) {
            case SLIDING, FLYING, FALLING -> true;
            case LOOSE -> !((Motion.Loose) motion).asleep();
            case FIXED, WALKING, CARRIED -> false;
        };
    }

    /** Whether it is thrown, falling or rolling at more than a crawl. */
    public boolean isTumbling() {
        return motion instanceof Motion.Loose loose && loose.velocity().length() > 1;
    }

    /** Whether it has no motion of its own, and so goes where its support goes. A deck needs no support. */
    public boolean isFixture() {
        return motion instanceof Motion.Fixed
                && !is(Body::isLoose)
                && !type.hasShape(Body.BodyShape.DECK)
                && !type.has(Behaviour.Controller.class);
    }

    public Thing moved(Vec3 to, Motion motion) {
        return new Thing(id, type, handle, to, facing, motion, states, health, model);
    }

    public Thing turned(float to) {
        return Float.compare(to, facing) == 0
                ? this
                : new Thing(id, type, handle, position, to, motion, states, health, model);
    }

    public Thing withState(BehaviourState changed) {
        return withState(indexOfState(changed.getClass()), changed);
    }

    /** Replaces one behaviour's state, for when several of its behaviours have the same class of state. */
    public Thing withState(Behaviour behaviour, BehaviourState changed) {
        return withState(type.indexOf(behaviour.getClass()), changed);
    }

    private Thing withState(int index, BehaviourState changed) {
        if (isSameObject(states.get(index), changed)) {
            return this;
        } else if (states.size() == 1) {
            return new Thing(id, type, handle, position, facing, motion, List.of(changed), health, model);
        }
        BehaviourState[] all = states.toArray(BehaviourState[]::new);
        all[index] = changed;
        return new Thing(id, type, handle, position, facing, motion, List.of(all), health, model);
    }

    @SuppressWarnings("ReferenceEquality") // It only saves a copy.
    private static boolean isSameObject(BehaviourState one, BehaviourState other) {
        return one == other;
    }

    public Thing withHealth(Health changed) {
        return new Thing(id, type, handle, position, facing, motion, states, changed, model);
    }

    public Thing withModel(String changed) {
        return new Thing(id, type, handle, position, facing, motion, states, health, changed);
    }
}
