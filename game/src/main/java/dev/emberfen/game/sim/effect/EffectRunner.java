package dev.emberfen.game.sim.effect;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.grid.Clearance;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.motion.Coasting;
import dev.emberfen.game.sim.motion.SupportSystem;
import dev.emberfen.game.sim.motion.WindSystem;
import dev.emberfen.game.sim.signal.Signals;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Health;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.Optional;

/** Runs the one-off effects from {@code things.yaml}, such as damage, spawning and removal. */
public record EffectRunner(
        World world,
        Footing footing,
        Clearance clearance,
        Spawner spawner,
        HealthSystem healthSystem,
        WindSystem winds,
        Signals signals,
        SupportSystem supports,
        Offers offers) {
    private static final float MAX_SHOVE_SPEED = 5;
    private static final float SHOVE_LIFT = 1.7f;

    /** Runs a trigger's effects. The rest still run after one has removed the thing, so their order does not matter. */
    void apply(Thing subject, Trigger trigger, String name) {
        if (world.things.find(subject.id()) == null) {
            return;
        }
        SimEvent.RemovalCause cause = trigger == Trigger.GAINS || trigger == Trigger.FEELS
                ? SimEvent.RemovalCause.BROKEN
                : SimEvent.RemovalCause.SPENT;
        for (Effect effect : subject.type().effects(trigger, name)) {
            boolean needsThing = switch (effect.kind()) {
                case SPAWN, SIGNAL, DELIVER, SOUND -> false;
                case OFFER -> ((Effect.Offer) effect).reach() == 0;
                case DAMAGE,
                        WEAR,
                        SHOVE,
                        BLOWN,
                        CARRY,
                        BECOME,
                        REMOVE,
                        EMIT,
                        FRICTION,
                        STILL,
                        DETAINS,
                        HIDES,
                        FLOOR,
                        PANIC,
                        RELAY,
                        SPEED,
                        HEAL -> true;
            };
            Thing thing = needsThing ? world.things.find(subject.id()) : subject;
            if (thing != null) {
                run(effect, thing, trigger, cause);
            }
        }
    }

    /** Runs what some held buffs do each second. Healing comes first, so that it can make up for the damage. */
    void repeat(int id, List<Health.Timer> due) {
        for (Health.Timer timer : due) {
            for (Effect effect : world.things.get(id).type().effects(Trigger.WHILE, timer.buff())) {
                if (effect instanceof Effect.Offer || effect instanceof Effect.Heal) {
                    run(effect, world.things.get(id), Trigger.WHILE, SimEvent.RemovalCause.SPENT);
                }
            }
        }
        int damage = due.stream().mapToInt(Health.Timer::hearts).sum();
        if (damage > 0) {
            healthSystem.hurt(id, damage);
        }
    }

    private void run(Effect effect, Thing thing, Trigger trigger, SimEvent.RemovalCause cause) {
        switch (effect.kind()) {
            case SPAWN -> spawnBeneath(thing, world.level.rules().thing(((Effect.Spawn) effect).thing()));
            case SIGNAL -> signals.pulse(thing.id());
            case DELIVER -> deliver(thing, ((Effect.Deliver) effect).hit(), trigger);
            case OFFER -> offers.from(thing, (Effect.Offer) effect);
            case DAMAGE -> healthSystem.hurt(thing.id(), ((Effect.Damage) effect).hearts());
            case HEAL -> healthSystem.heal(thing, ((Effect.Heal) effect).hearts());
            case SOUND -> world.events.add(new SimEvent.Sounded(thing, ((Effect.Sound) effect).sound()));
            case WEAR -> world.put(thing.withModel(((Effect.Wear) effect).model()));
            case SHOVE -> shove(thing, ((Effect.Shove) effect).momentum());
            case BLOWN -> blow(thing, (Effect.Blown) effect);
            case CARRY ->
                winds.directionOn(thing).ifPresent(direction -> carry(thing, (Effect.Carry) effect, direction));
            case BECOME -> become(thing, world.level.rules().thing(((Effect.Become) effect).thing()), cause);
            case REMOVE -> remove(thing, (Effect.Remove) effect, cause);
            // These are lasting effects, which the systems that they affect look up.
            case EMIT, FRICTION, STILL, DETAINS, HIDES, FLOOR, PANIC, RELAY, SPEED -> {}
        }
    }

    private void deliver(Thing thing, Hit hit, Trigger trigger) {
        world.events.add(new SimEvent.Delivered(thing, hit));
        // On gaining a buff, the library has delivered it already.
        if (trigger != Trigger.GAINS) {
            world.elements.hit(hit, thing.position(), thing.handle());
        }
    }

    private void blow(Thing thing, Effect.Blown blown) {
        if (isMovedByWind(thing, blown)) {
            winds.queueGust(thing, blown.tiles());
        }
    }

    private void become(Thing thing, ThingType other, SimEvent.RemovalCause cause) {
        world.remove(thing, cause);
        spawn(other, thing.position(), thing.facing())
                .filter(replacement -> !isRooted(thing))
                .ifPresent(supports::markMaybeUnsupported);
    }

    private void remove(Thing thing, Effect.Remove remove, SimEvent.RemovalCause cause) {
        if (remove.unless().stream().noneMatch(buff -> world.elements.holds(thing.handle(), buff))) {
            world.remove(thing, remove.fades() ? SimEvent.RemovalCause.FADED : cause);
        }
    }

    /** Whether it is fixed at ground or water level. Its replacement then stays in place, even on water. */
    private boolean isRooted(Thing thing) {
        return thing.isFixture()
                && thing.position().y()
                        <= world.terrain.surface(thing.tile().x(), thing.tile().y());
    }

    private boolean isMovedByWind(Thing thing, Effect.Blown blown) {
        return thing.type().body() != null
                && (thing.is(body -> body.isLoose() && body.mass() <= blown.mass())
                        || clearance.hasLostFriction(thing));
    }

    private void carry(Thing thing, Effect.Carry carry, Direction direction) {
        carry.from(
                        world.emissions(thing).stream()
                                .map(emit -> emit.property().dose())
                                .toList(),
                        direction.vector())
                .ifPresent(carried -> {
                    world.elements.hit(carried, thing.position(), thing.handle());
                    world.events.add(new SimEvent.Delivered(thing, carried));
                });
    }

    private void spawnBeneath(Thing thing, ThingType type) {
        Tile tile = thing.tile();
        if (!world.terrain.ground(tile).isGap()) {
            spawn(type, GroundMath.atHeight(thing.position(), footing.ground(tile, thing.position())), thing.facing());
        }
    }

    /**
     * Spawns nothing for a hero (there is only one), a projectile (only a skill can aim it), a full tile (things that
     * multiply must not fill the heap) or a repeated mark.
     */
    private Optional<Thing> spawn(ThingType type, Vec3 at, float facing) {
        if (!(type.has(Behaviour.Hero.class) || type.has(Behaviour.Flier.class))
                && world.things.on(Tile.at(at)).size() < Placement.MAX_PER_TILE
                && !isMarkedAlready(Tile.at(at), type)) {
            return Optional.of(spawner.spawn(type, at, facing));
        }
        return Optional.empty();
    }

    /** Whether the tile already has this mark, such as a scorch. A second would only cost time and memory. */
    private boolean isMarkedAlready(Tile tile, ThingType type) {
        return type.isDecal()
                && world.things.on(tile).stream()
                        .anyMatch(other -> other.type().name().equals(type.name()));
    }

    /** Throws a thing up and away from the impact, tumbling end over end. A ball rolls along the grid instead. */
    private void shove(Thing thing, float momentum) {
        Body body = thing.type().body();
        if (body == null
                || !body.isLoose()
                || !(thing.motion() instanceof Motion.Loose || thing.motion() instanceof Motion.Sliding)) {
            return;
        }
        float speed = Math.min(MAX_SHOVE_SPEED, momentum / body.mass());
        Vec3 away = GroundMath.atHeight(world.elements.push(thing.handle(), Elements.IMPACT), 0)
                .unit();
        Motion motion;
        if (body.shape() == Body.BodyShape.BALL && away.length() > 0) {
            Vec3 velocity = Direction.nearest(away.x(), away.z()).vector().times(speed);
            motion = Motion.Loose.thrown(thing.rotation(), velocity, Coasting.rolling(velocity, thing.radius()));
        } else {
            Vec3 spin = tumbleAxis(away).times(speed * SHOVE_LIFT);
            motion = Motion.Loose.thrown(thing.rotation(), away.times(speed).plus(0, speed * SHOVE_LIFT, 0), spin);
        }
        world.wakeAbove(thing);
        world.put(thing.moved(thing.position(), motion));
    }

    /**
     * The spin axis is a grid axis, and the spin fades to zero on a diagonal. With any other axis a box would land on a
     * corner and bounce unpredictably.
     */
    private static Vec3 tumbleAxis(Vec3 away) {
        float squareness = Math.abs(Math.abs(away.x()) - Math.abs(away.z()));
        Vec3 direction = Direction.nearest(away.x(), away.z()).vector().times(squareness);
        return new Vec3(direction.z(), 0, -direction.x());
    }
}
