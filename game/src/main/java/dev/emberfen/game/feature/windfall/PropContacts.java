package dev.emberfen.game.feature.windfall;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.effect.HealthSystem;
import dev.emberfen.game.sim.effect.Spawner;
import dev.emberfen.game.sim.physics.PhysicsExtension;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Applies a prop's effect when it touches something. The touch removes the prop, so it takes effect only once. */
public record PropContacts(World world, Arena arena, Round round, Spawner spawner, HealthSystem healthSystem) {
    /** The height above the floor of a deck that a prop leaves behind, such as an umbrella. */
    static final float CANOPY = 1.9f;
    /** While harmful props pass through the hero, they leave nothing this near. */
    private static final float PHASED_SAFE_RADIUS = 1.3f;

    /** The hero's touches go first, so that a catch at the last moment counts. */
    void settle(List<PhysicsExtension.Touch> touches) {
        for (PhysicsExtension.Touch touch : touches.stream()
                .sorted(Comparator.comparing(each -> each.what() != world.heroId))
                .toList()) {
            Thing thing = world.things.find(touch.thing());
            if (thing != null && thing.type().has(Prop.class)) {
                PropState state = thing.state(PropState.class);
                arena.tables()
                        .propOf(thing.type())
                        .ifPresentOrElse(
                                prop -> touched(thing, state, prop, touch.what()),
                                () -> world.remove(thing, SimEvent.RemovalCause.SPENT));
            }
        }
    }

    private void touched(Thing thing, PropState state, WindfallTables.PropRow prop, int what) {
        Thing other = world.things.find(what);
        if (what == PhysicsExtension.Touch.CEILING) {
            world.put(thing.moved(thing.position().plus(0, -0.03f, 0), Motion.Loose.released(thing.rotation()))
                    .withState(new PropState(state.factor(), state.gravity(), state.spawnTick(), true)));
        } else if (what == world.heroId) {
            world.remove(
                    thing,
                    prop.category() == WindfallTables.Category.HARMFUL
                            ? SimEvent.RemovalCause.BROKEN
                            : SimEvent.RemovalCause.SPENT);
            if (world.outcome == Outcome.PLAYING) {
                caught(thing, prop, state.factor());
            }
        } else if (other != null
                && prop.smashes()
                && other.id() >= world.level.placements().size()) {
            world.remove(thing, SimEvent.RemovalCause.BROKEN);
            world.remove(other, SimEvent.RemovalCause.BROKEN);
        } else if (what == PhysicsExtension.Touch.GROUND
                || (other != null && !other.type().has(Prop.class))) {
            world.remove(thing, prop.smashes() ? SimEvent.RemovalCause.BROKEN : SimEvent.RemovalCause.SPENT);
            if (other == null || !other.type().hasShape(Body.BodyShape.DECK)) {
                landed(thing, prop, state.factor());
            }
        }
    }

    private List<WindfallTables.Term> pickOutcome(WindfallTables.PropRow prop) {
        return prop.outcomes().get(world.random(prop.outcomes().size()));
    }

    private void caught(Thing thing, WindfallTables.PropRow prop, float factor) {
        int score = 0;
        int health = 0;
        for (WindfallTables.Term term : pickOutcome(prop)) {
            RoundState now = round.state();
            int until = world.tick + Ticks.of(term.amount() * factor);
            switch (term.verb()) {
                case SCORE -> score += Math.round(term.amount() * factor);
                case HEALTH -> health += Math.round(term.amount() * factor);
                case PHASE -> round.put(now.withPowers(Math.max(until, now.phasedUntil()), now.hastenedUntil()));
                case HASTE -> round.put(now.withPowers(now.phasedUntil(), Math.max(until, now.hastenedUntil())));
                case GIVE -> world.elements.offer(world.hero().handle(), term.name());
                case LEAVE, SMASH -> {}
            }
        }
        world.events.add(new RoundEvent.Caught(thing, prop, score, health));
        RoundState before = round.state();
        int total = Math.max(0, before.score() + score);
        round.put(before.withScore(total, Math.max(before.tier(), arena.tables().tierAt(total))));
        if (round.state().tier() > before.tier()) {
            world.events.add(new RoundEvent.TierReached(round.weather()));
        }
        if (health < 0) {
            healthSystem.hurt(world.heroId, -health);
        } else {
            healthSystem.heal(world.hero(), health);
        }
    }

    private void landed(Thing thing, WindfallTables.PropRow prop, float factor) {
        Vec3 spot = GroundMath.atHeight(thing.position(), arena.low().y());
        boolean spared = prop.category() == WindfallTables.Category.HARMFUL
                && world.tick < round.state().phasedUntil()
                && GroundMath.distance(spot, world.hero().position()) < PHASED_SAFE_RADIUS;
        pickOutcome(prop).stream()
                .filter(term -> term.verb() == WindfallTables.Verb.LEAVE && !spared)
                .forEach(term ->
                        spawnLeftover(world.level.rules().thing(term.name()), spot, Ticks.of(term.amount() * factor)));
    }

    /** A solid or drifting thing snaps to the grid, and is spawned only if its tile is free. */
    private void spawnLeftover(ThingType type, Vec3 spot, int ticks) {
        boolean overhead = type.hasShape(Body.BodyShape.DECK);
        boolean snapsToGrid = type.body() != null || type.has(Behaviour.Drifter.class);
        Vec3 at = snapsToGrid ? Tile.at(arena.clamp(spot)).centre(spot.y() + (overhead ? CANOPY : 0)) : spot;
        boolean taken = snapsToGrid
                && world.things.around(at, 1).stream()
                        .anyMatch(other -> !other.type().has(Prop.class)
                                && (other.type().name().equals(type.name())
                                        || (type.body() != null
                                                && other.type().body() != null
                                                && !(overhead && other.id() == world.heroId)))
                                && GroundMath.distance(other.position(), at) < Math.max(0.5f, other.radius() + 0.5f));
        if (!taken) {
            RoundState.Lease lease = new RoundState.Lease(
                    spawner.spawn(type, at, Direction.SOUTH.angle()).id(), world.tick + ticks);
            round.put(round.state()
                    .withLeftovers(Stream.concat(round.state().leftovers().stream(), Stream.of(lease))
                            .toList()));
        }
    }
}
