package dev.emberfen.game.session.journey;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.session.flow.Autopilot;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.flow.Wayfinder;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays a session through its regions: it walks to each next place, and plays each level's solution. */
public final class Traveller {
    private final Session session;
    private final boolean doesEverything;
    private final Autopilot solutions = new Autopilot();

    /** What could not be got at, by its name and the number of skills that the hero had. */
    private final Set<String> outOfReach = new HashSet<>();

    private Optional<Route> route = Optional.empty();
    private @Nullable SimView planned;
    private @Nullable SimView solving;
    private Optional<Diagnostic> stuck = Optional.empty();
    private float longestWalk;

    /** Unless it {@code doesEverything}, it does the least that brings the ending. */
    public Traveller(Session session, boolean doesEverything) {
        this.session = session;
        this.doesEverything = doesEverything;
    }

    public Command command() {
        SimView sim = session.sim();
        if (!sim.level().isRegion()) {
            solving = sim;
            return solutions.command(sim);
        } else if (sim.outcome() != Outcome.PLAYING || stuck.isPresent()) {
            return Command.STAND;
        }
        if (planned != sim || route.flatMap(way -> way.at(sim.tick())).isEmpty()) {
            planned = sim;
            route = plan(sim);
        }
        return route.flatMap(way -> way.at(sim.tick())).orElse(Command.STAND);
    }

    public void onEvents(List<SimEvent> events) {
        if (solving == session.sim()) {
            solutions.onEvents(events);
        }
    }

    /** Why it has stopped in a region, if it has. */
    Optional<Diagnostic> stuck() {
        return stuck;
    }

    /** In seconds, of the walks to an arch. */
    float longestWalk() {
        return longestWalk;
    }

    private Optional<Route> plan(SimView sim) {
        Level level = sim.level();
        Wayfinder ways = new Wayfinder(session.adventure(), sim);
        Optional<Route> extra = doesEverything ? toKeep(ways, sim) : Optional.empty();
        if (extra.isPresent()) {
            return extra;
        }
        Optional<Integer> target = doesEverything ? nextOfEverything(ways) : ways.next();
        Optional<Route> found = target.flatMap(id -> Route.to(id, sim));
        if (found.isEmpty()) {
            stuck = Optional.of(noWay(
                    level,
                    sim.hero().tile(),
                    target.map(id -> Route.nameOf(level.placements().get(id)))));
        } else if (ways.isWaiting(level.placements().get(target.orElseThrow()), true)) {
            longestWalk = Math.max(longestWalk, found.get().seconds());
        }
        return found;
    }

    static Diagnostic noWay(Level region, Tile from, Optional<String> to) {
        return Diagnostic.error(
                "no-way",
                new Place(region.place().file(), 1),
                to.map(name -> "the bot finds no way from " + from + " to \"" + name
                                + "\"; if a puzzle is in the way, give its steps under \"paths\"")
                        .orElse("the bot is at " + from + " with nothing left to do, and the ending has not come"));
    }

    private Optional<Route> toKeep(Wayfinder ways, SimView sim) {
        Level level = sim.level();
        while (true) {
            Optional<Integer> next = ways.nearest(thing -> isWorthTrying(thing, level));
            Optional<Route> found = next.flatMap(id -> Route.to(id, sim));
            if (next.isEmpty() || found.isPresent()) {
                return found;
            }
            outOfReach.add(attemptAt(level.placements().get(next.get()), level));
        }
    }

    private boolean isWorthTrying(Placement thing, Level region) {
        return thing.type().has(Behaviour.Kept.class)
                && !session.adventure().hasKept(thing)
                && !outOfReach.contains(attemptAt(thing, region))
                && Wayfinder.mayBeOpen(region, thing);
    }

    private static String attemptAt(Placement thing, Level region) {
        return thing.id() + " " + region.skills().size();
    }

    /** Older regions are gone back to only just before the ending, when every skill has been found. */
    private Optional<Integer> nextOfEverything(Wayfinder ways) {
        return ways.firstInOrder(thing -> ways.isWaiting(thing, true) && !ways.isAwaited(thing))
                .or(() -> session.adventure().regions().stream().allMatch(session.adventure()::hasReached)
                        ? ways.doorToward(region -> region.placements().stream()
                                .anyMatch(thing -> isWorthTrying(thing, region)
                                        || (ways.isWaiting(thing, true)
                                                && !ways.isAwaited(thing)
                                                && Wayfinder.mayBeOpen(region, thing))))
                        : Optional.empty())
                .or(ways::next);
    }
}
