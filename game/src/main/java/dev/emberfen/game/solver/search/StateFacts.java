package dev.emberfen.game.solver.search;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * A summary of a state as sets of facts. The search treats two states with the same facts as equal.
 *
 * @param events what has happened to things, and where the hero can get to
 * @param positions where things are that cannot simply be carried about
 * @param places where all else is, and where things hold their states
 * @param details what tells two states apart, but does not count as novelty
 */
record StateFacts(Set<String> events, Set<String> positions, Set<String> places, Set<String> details) {
    static final String REACH = "can reach ";

    private static final float ENDING_SECONDS = 2.5f;

    static StateFacts of(SimView sim) {
        StateFacts facts = new StateFacts(new TreeSet<>(), new TreeSet<>(), new TreeSet<>(), new TreeSet<>());
        int placed = sim.level().placements().size();
        IntStream.range(0, placed).filter(id -> sim.thing(id).isEmpty()).forEach(id -> facts.events.add(id + " gone"));
        // A spawned thing has no stable id, and a mark on the ground changes nothing.
        sim.things().stream()
                .filter(thing -> thing.id() < placed || !thing.type().sensors().isEmpty())
                .forEach(thing -> facts.add(
                        sim,
                        thing,
                        thing.id() < placed ? Integer.toString(thing.id()) : thing.type() + " at " + thing.tile()));
        MoveGenerator.reachable(sim)
                .forEach(spot -> (sim.level().terrain().ground(Tile.at(spot)).isWater() ? facts.places : facts.events)
                        .add(REACH + Tile.at(spot)));
        // The hero's position within its region matters only while something is in progress.
        if (!MoveGenerator.activeProcesses(sim).isEmpty()) {
            facts.details.add("hero about " + sim.hero().tile().x() / 2 + ","
                    + sim.hero().tile().y() / 2);
        }
        facts.details.add(
                "spent " + sim.heroState().spentCasts().stream().sorted().toList());
        return facts;
    }

    private void add(SimView sim, Thing thing, String name) {
        boolean carried = thing.motion() instanceof Motion.Carried;
        boolean wanders = thing.id() == sim.hero().id()
                || (thing.type()
                                .find(Behaviour.Walker.class)
                                .filter(Behaviour.Walker::wanders)
                                .isPresent()
                        && sim.states(thing).isEmpty());
        if (carried) {
            events.add(name + " carried");
        } else if (!wanders) {
            (isHardToMove(thing) ? positions : places)
                    .add(name + " at " + thing.tile() + " "
                            + Math.round(thing.position().y() / Terrain.STEP));
        }
        for (Buff state : sim.states(thing)) {
            // One tile of water steaming is much like the next.
            events.add(
                    (thing.model().isEmpty() ? thing.type().name() : name) + " " + state + (carried ? " in hand" : ""));
            (isHardToMove(thing) && !thing.model().isEmpty() ? positions : places)
                    .add(name + " " + state + " at " + thing.tile());
            if (sim.secondsLeft(thing, state) < ENDING_SECONDS) {
                details.add(name + " " + state + " ending");
            }
        }
        if (sim.has(thing, Effect.Floor.class)) {
            places.add("floor at " + thing.tile());
        }
        if (thing.type().hearts() > 0) {
            (thing.id() == sim.hero().id() ? details : events)
                    .add(name + " hearts " + thing.health().hearts());
        }
        if (sim.signals().isSending(thing.id()) || thing.isOn()) {
            events.add(name + " on");
        }
        thing.states().forEach(state -> state.searchFact().ifPresent(fact -> events.add(name + " " + fact)));
    }

    private static boolean isHardToMove(Thing thing) {
        return !thing.is(Body::carriable) && !thing.type().walks();
    }

    long key() {
        return toString()
                .chars()
                .asLongStream()
                .reduce(0, (hash, next) -> Long.rotateLeft((hash ^ next) * 0x9e3779b97f4a7c15L, 29));
    }
}
