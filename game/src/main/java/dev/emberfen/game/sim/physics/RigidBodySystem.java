package dev.emberfen.game.sim.physics;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.motion.Coasting;
import dev.emberfen.game.sim.motion.IceFloors;
import dev.emberfen.game.sim.motion.Ramming;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.List;

/** Steps the loose things with Bullet: they fall, tumble, float, and take an impact when they land hard. */
public record RigidBodySystem(World world, BulletMirror mirror, Coasting coasting, Ramming ramming) {
    private static final float RAMMING_LEAD_SECONDS = 0.125f;

    private static final float HARD_LANDING_SPEED = 4.4f;
    private static final Hit LANDING = new Hit(0, new Dose(Elements.IMPACT, 2));
    /** The fraction of a floating thing that is under water. */
    private static final float SUBMERGED_FRACTION = 0.72f;

    private static final float WATER_DRAG = 0.13f;

    /** Discards the physics space. It is not rebuilt until something moves. */
    public void clearCaches() {
        mirror.discard();
    }

    /** Whether Bullet holds nothing that a keyframe would lose. */
    public boolean isIdle() {
        return mirror.ids().isEmpty();
    }

    public void step() {
        if (isAnyAwake()) {
            moveBodies();
        } else {
            clearCaches();
        }
        for (int index = 0; index < mirror.extensions().size(); index++) {
            mirror.extensions().get(index).afterStep(mirror::touches);
        }
    }

    private boolean isAnyAwake() {
        for (int id = world.things.nextActive(0); id >= 0; id = world.things.nextActive(id + 1)) {
            if (world.things.get(id).motion() instanceof Motion.Loose loose && !loose.asleep()) {
                return true;
            }
        }
        return false;
    }

    private void moveBodies() {
        List<Thing> moving = new ArrayList<>(0);
        world.things.forEachActive(thing -> {
            if (thing.motion() instanceof Motion.Loose loose
                    && !loose.asleep()
                    && !thing.type().has(Behaviour.Pickup.class)) {
                coasting.guide(thing, loose);
            }
        });
        world.things.forEachActive(thing -> {
            if (thing.motion() instanceof Motion.Loose loose && !loose.asleep()) {
                moving.add(thing);
                int level = requireNonNull(thing.type().body()).hits();
                if (level > 0) {
                    ramming.hitAhead(thing, loose.velocity(), RAMMING_LEAD_SECONDS, level);
                }
            }
        });
        if (moving.isEmpty()) {
            clearCaches();
            return;
        }
        mirror.update(moving);
        moving.forEach(this::applyBuoyancy);
        for (PhysicsExtension extension : mirror.extensions()) {
            moving.forEach(thing -> extension.forceOn(thing).ifPresent(force -> mirror.push(thing, force)));
        }
        mirror.step();
        List<Thing> fallen = new ArrayList<>(0);
        for (int id : mirror.ids()) {
            Thing thing = world.things.get(id);
            if (thing.motion() instanceof Motion.Loose before
                    && readBack(thing, before).position().y() < World.KILL_HEIGHT) {
                fallen.add(world.things.get(id));
            }
        }
        fallen.forEach(thing -> world.remove(thing, SimEvent.RemovalCause.FALLEN));
    }

    private void applyBuoyancy(Thing thing) {
        float depth = Math.min(1, depthInWater(thing) / thing.height());
        if (depth > 0 && thing.motion() instanceof Motion.Loose loose) {
            float lift = thing.is(Body::floats) ? World.GRAVITY * Ticks.SECONDS * depth / SUBMERGED_FRACTION : 0;
            float kept = 1 - WATER_DRAG * Math.min(1, depth / SUBMERGED_FRACTION);
            mirror.steer(
                    thing,
                    loose.velocity().times(kept).plus(0, lift, 0),
                    loose.spin().times(kept));
        }
    }

    private float depthInWater(Thing thing) {
        Tile tile = thing.tile();
        boolean onIce = world.things.on(tile).stream()
                .anyMatch(other -> thing.position().y() > other.top() - IceFloors.THICKNESS && world.isFloor(other));
        return onIce
                ? 0
                : world.terrain.waterSurface(tile.x(), tile.y())
                        - thing.position().y();
    }

    private Thing readBack(Thing thing, Motion.Loose before) {
        BodyState state = mirror.read(thing);
        if (state.asleep() && before.asleep()) {
            return thing;
        }
        Thing moved = thing.moved(
                state.centre().plus(0, -thing.height() / 2, 0),
                new Motion.Loose(
                        state.rotation(),
                        state.velocity(),
                        state.spin(),
                        state.restSeconds(),
                        state.asleep(),
                        before.coasting() && !state.asleep()));
        world.put(moved);
        mirror.accept(moved);
        Vec3 velocityChange = state.velocity().minus(before.velocity());
        if (depthInWater(moved) > 0) {
            if (depthInWater(thing) <= 0 && before.velocity().length() > 1) {
                world.events.add(new SimEvent.Splashed(moved));
            }
        } else if (velocityChange.length() > SimEvent.Bumped.AUDIBLE) {
            world.events.add(new SimEvent.Bumped(moved, velocityChange.length()));
            // Bullet may spread one landing over two ticks, so the speed that it came in with counts too.
            if (Math.max(velocityChange.length(), -before.velocity().dot(velocityChange.unit())) > HARD_LANDING_SPEED) {
                world.elements.hitOnly(moved.handle(), LANDING, moved.position().minus(velocityChange.unit()), null);
            }
        }
        return moved;
    }
}
