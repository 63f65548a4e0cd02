package dev.emberfen.game.feature.windfall;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.stream.Stream;

/** Runs a round of the arcade: its clock, its props, its gusts, and what props have left behind. */
public record RoundSystem(World world, Arena arena, PropSpawner flinging, PropContacts catching) {
    /** Each gust's wait, length and force is its mean, give or take this share. */
    private static final float VARIETY = 0.45f;

    /** After Bullet's step. */
    public void step() {
        catching.settle();
        endLeases();
        if (world.outcome != Outcome.PLAYING) {
            return;
        }
        gust();
        if (world.tick >= world.round().due()) {
            WindfallTables.Tier tier = arena.tables().tier(world.round().tier());
            flinging.send(tier);
            world.put(world.round().dueAt(world.tick + Ticks.of(about(tier.every()))));
        }
        if (arena.weather().clock() > 0
                && world.tick + 1 >= Ticks.of(arena.weather().clock())) {
            world.end(Outcome.WON);
        }
    }

    private float about(float mean) {
        return mean * world.random(1 - VARIETY, 1 + VARIETY);
    }

    /** It is real wind too, so it moves gas and carries fire. */
    private void gust() {
        Behaviour.Gusts gusts = arena.weather().gusts();
        BehaviourState.Gust gust = world.round().gust();
        if (world.tick >= gust.until()) {
            int from = world.tick + 1 + Ticks.of(gusts.warning() + about(gusts.every()));
            world.put(world.round()
                    .awaiting(new BehaviourState.Gust(
                            from,
                            from + Ticks.of(about(gusts.lasts())),
                            Direction.ALL.get(world.random(Direction.ALL.size())),
                            about(gusts.force()))));
        } else if (world.tick == gust.from() - Ticks.of(gusts.warning())) {
            world.events.add(new SimEvent.Warned(world.weather()));
        } else if (world.tick == gust.from()) {
            world.elements.hit(
                    new Hit(
                            arena.high().minus(arena.low()).length(),
                            new Dose(Elements.WIND, 100, gust.way().vector())),
                    arena.middle(),
                    null);
        }
    }

    private void endLeases() {
        List<BehaviourState.Lease> leases = world.round().leases();
        if (leases.stream().anyMatch(lease -> lease.until() <= world.tick)) {
            leases.stream()
                    .filter(lease -> lease.until() <= world.tick)
                    .flatMap(lease -> Stream.ofNullable(world.things.find(lease.thing())))
                    .forEach(thing -> world.remove(thing, SimEvent.RemovalCause.SPENT));
            world.put(world.round()
                    .leasing(leases.stream()
                            .filter(lease -> lease.until() > world.tick)
                            .toList()));
        }
    }
}
