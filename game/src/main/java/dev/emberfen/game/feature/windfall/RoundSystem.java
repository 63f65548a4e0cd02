package dev.emberfen.game.feature.windfall;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.sim.physics.PhysicsExtension;
import dev.emberfen.game.sim.physics.PhysicsExtension.Touch;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs a round of Windfall: its clock, its props, its gusts, and what props have left behind. */
public record RoundSystem(World world, Arena arena, Round round, PropSpawner propSpawner, PropContacts contacts)
        implements BehaviourSystem<Weather>, PhysicsExtension {
    /** Each gust's wait, length and force is its mean, give or take this share. */
    private static final float VARIATION = 0.45f;

    @Override
    public float heroSpeedFactor() {
        return world.tick < round.state().hastenedUntil() ? arena.weather().haste() : 1;
    }

    @Override
    public Optional<Enclosure> enclosure() {
        return Optional.of(new Enclosure(arena.low(), arena.high()));
    }

    /** While the hero is phased, harmful props pass through. */
    @Override
    public Optional<PooledBody> bodyOf(Thing thing) {
        return thing.type().has(Prop.class)
                ? arena.tables()
                        .propOf(thing.type())
                        .map(row -> new PooledBody(
                                row.mass(),
                                thing.state(PropState.class).gravity(),
                                row.category() != WindfallTables.Category.HARMFUL
                                        || world.tick >= round.state().phasedUntil()))
                : Optional.empty();
    }

    @Override
    public Optional<Vec3> forceOn(Thing thing) {
        RoundState.Gust gust = round.state().gust();
        return gust.blowsAt(world.tick)
                        && thing.type().has(Prop.class)
                        && !thing.state(PropState.class).dropping()
                ? Optional.of(gust.direction().vector().times(gust.force()))
                : Optional.empty();
    }

    @Override
    public void afterStep(Supplier<List<Touch>> touches) {
        contacts.settle(touches.get());
        removeExpiredLeftovers();
        if (world.outcome != Outcome.PLAYING) {
            return;
        }
        gust();
        if (world.tick >= round.state().due()) {
            WindfallTables.Tier tier = arena.tables().tier(round.state().tier());
            propSpawner.spawnProp(tier);
            round.put(round.state().dueAt(world.tick + Ticks.of(randomNear(tier.every()))));
        }
        if (arena.weather().clock() > 0
                && world.tick + 1 >= Ticks.of(arena.weather().clock())) {
            world.end(Outcome.WON);
        }
    }

    private float randomNear(float mean) {
        return mean * world.random(1 - VARIATION, 1 + VARIATION);
    }

    /** Schedules, announces and starts gusts. A gust is also a wind hit, so it moves gas and carries fire. */
    private void gust() {
        Weather.Gusts gusts = arena.weather().gusts();
        RoundState.Gust gust = round.state().gust();
        if (world.tick >= gust.until()) {
            int from = world.tick + 1 + Ticks.of(gusts.warning() + randomNear(gusts.every()));
            round.put(round.state()
                    .withGust(new RoundState.Gust(
                            from,
                            from + Ticks.of(randomNear(gusts.lasts())),
                            Direction.ALL.get(world.random(Direction.ALL.size())),
                            randomNear(gusts.force()))));
        } else if (world.tick == gust.from() - Ticks.of(gusts.warning())) {
            world.events.add(new RoundEvent.GustWarning(round.weather()));
        } else if (world.tick == gust.from()) {
            world.elements.hit(
                    new Hit(
                            arena.high().minus(arena.low()).length(),
                            new Dose(Elements.WIND, 100, gust.direction().vector())),
                    arena.middle(),
                    null);
        }
    }

    private void removeExpiredLeftovers() {
        List<RoundState.Lease> leases = round.state().leftovers();
        if (leases.stream().anyMatch(lease -> lease.until() <= world.tick)) {
            leases.stream()
                    .filter(lease -> lease.until() <= world.tick)
                    .flatMap(lease -> Stream.ofNullable(world.things.find(lease.thing())))
                    .forEach(thing -> world.remove(thing, SimEvent.RemovalCause.SPENT));
            round.put(round.state()
                    .withLeftovers(leases.stream()
                            .filter(lease -> lease.until() > world.tick)
                            .toList()));
        }
    }
}
