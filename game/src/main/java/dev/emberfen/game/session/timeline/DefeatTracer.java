package dev.emberfen.game.session.timeline;

import dev.emberfen.elements.core.Event;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.history.HistorySegment;
import dev.emberfen.game.session.timeline.DefeatCause.Link;
import dev.emberfen.game.session.timeline.DefeatCause.Sign;
import dev.emberfen.game.sim.Keyframe;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Plays the last half minute of a failed attempt again, and traces its end back to the first cause. */
public final class DefeatTracer {
    private static final int SEGMENTS = 15;

    /** What had been so for longer than this is a standing danger, and not what began the trouble. */
    private static final int LONGEST_PAUSE = Ticks.of(8);

    /** Time to do otherwise, where no action is to blame. */
    private static final int LEAD_TICKS = Ticks.of(2);

    /** How long before it leaves the world a thing may have lost its floor. */
    private static final int FALL_TICKS = Ticks.of(3);

    /** An action, and the things that it laid hands on. */
    private record Deed(Link link, Set<Integer> handled) {}

    private final Simulation sim;
    private final EventLog log;
    private final List<Deed> deeds = new ArrayList<>();
    private final List<Link> contacts = new ArrayList<>();

    private DefeatTracer(Level level, Keyframe start) {
        sim = new Simulation(level);
        sim.restore(start);
        log = new EventLog(sim.things());
    }

    /** Empty if the attempt is not defeated or lost, or if its end is no longer on record. */
    public static Optional<DefeatCause> of(Attempt attempt) {
        List<HistorySegment> run = attempt.sinceRestart();
        int first = run.size() - 1;
        while (first > 0
                && run.size() - first < SEGMENTS
                && run.get(first - 1).endTick() == run.get(first).start().tick()) {
            first--;
        }
        DefeatTracer tracer =
                new DefeatTracer(attempt.sim().level(), run.get(first).start());
        for (HistorySegment segment : run.subList(first, run.size())) {
            for (Command command : segment.commands()) {
                if (tracer.step(command)) {
                    return tracer.sim.outcome() == Outcome.WON ? Optional.empty() : Optional.of(tracer.trace());
                }
            }
        }
        return Optional.empty();
    }

    /** Returns whether the attempt ended in this tick. */
    private boolean step(Command command) {
        int carried = sim.heroState().carried();
        List<SimEvent> events = sim.step(command);
        log.note(sim.tick(), events);
        for (SimEvent event : events) {
            if (event instanceof SimEvent.Acted acted) {
                noteDeed(acted, carried);
            } else if (event instanceof SimEvent.Hurt
                    && event.thing().id() == sim.hero().id()) {
                sim.around(event.thing().position(), 1).stream()
                        .filter(thing -> thing.type().isHostile())
                        .min(Comparator.comparingDouble(thing -> GroundMath.distance(
                                thing.position(), event.thing().position())))
                        .ifPresent(hunter -> contacts.add(Link.of(hunter, sim.tick(), Sign.NONE)));
            }
        }
        return events.stream().anyMatch(SimEvent.Ended.class::isInstance);
    }

    private void noteDeed(SimEvent.Acted acted, int carried) {
        Set<Integer> handled = new HashSet<>(List.of(carried));
        if (acted.activity() == HeroActivity.PUSH) {
            sim.around(acted.thing().position(), 2).stream()
                    .filter(thing -> thing.motion() instanceof Motion.Sliding)
                    .forEach(thing -> handled.add(thing.id()));
        }
        String skill = acted.activity() == HeroActivity.CAST ? sim.heroState().skill() : "";
        deeds.add(new Deed(
                new Link(acted.thing(), sim.tick(), Optional.empty(), Sign.NONE, acted.activity(), skill), handled));
    }

    private DefeatCause trace() {
        List<Link> latestFirst = recent(sim.outcome() == Outcome.LOST ? ofLoss() : ofDefeat());
        Link root = latestFirst.stream()
                .filter(link -> link.tick() > 0)
                .reduce((later, earlier) -> earlier)
                .orElseThrow();
        Optional<Link> began = root.did() != HeroActivity.NONE ? Optional.of(root) : handling(latestFirst, root.tick());
        List<Link> chain = new ArrayList<>(latestFirst);
        began.filter(deed -> !chain.contains(deed)).ifPresent(deed -> {
            // What was so from the start is now beside the point.
            chain.removeIf(link -> link.tick() == 0);
            chain.add(deed);
        });
        Collections.reverse(chain);
        return new DefeatCause(
                List.copyOf(chain), began.map(deed -> deed.tick() - 1).orElse(root.tick() - LEAD_TICKS));
    }

    /** The last action, shortly before a tick, on any thing of a chain. */
    private Optional<Link> handling(List<Link> chain, int tick) {
        return lastDeed(
                tick,
                deed -> chain.stream()
                        .anyMatch(link -> deed.handled().contains(link.thing().id())));
    }

    private Optional<Link> lastDeed(int tick, Predicate<Deed> wanted) {
        return deeds.stream()
                .filter(deed ->
                        deed.link().tick() <= tick && deed.link().tick() > tick - LONGEST_PAUSE && wanted.test(deed))
                .map(Deed::link)
                .reduce((earlier, later) -> later);
    }

    private static List<Link> recent(List<Link> latestFirst) {
        for (int index = 1; index < latestFirst.size(); index++) {
            Link link = latestFirst.get(index);
            if (latestFirst.get(index - 1).tick() - link.tick() > LONGEST_PAUSE) {
                List<Link> kept = new ArrayList<>(latestFirst.subList(0, index));
                kept.add(new Link(link.thing(), 0, link.buff(), link.sign(), link.did(), link.skill()));
                return link.did() == HeroActivity.NONE ? kept : latestFirst.subList(0, index);
            }
        }
        return latestFirst;
    }

    private List<Link> ofLoss() {
        EventLog.LoggedEvent removal = log.upTo(sim.tick())
                .filter(entry -> entry.event() instanceof SimEvent.Removed
                        && entry.event().thing().type().precious())
                .findFirst()
                .orElseThrow();
        return ((SimEvent.Removed) removal.event()).cause() == SimEvent.RemovalCause.FALLEN
                ? ofFall(removal.event().thing())
                : withMover(links(removal));
    }

    private List<Link> ofDefeat() {
        Optional<EventLog.LoggedEvent> hurt = log.of(sim.hero().handle(), sim.tick())
                .takeWhile(entry -> entry.tick() == sim.tick())
                .filter(entry -> entry.event() instanceof SimEvent.Hurt)
                .findFirst();
        if (hurt.isEmpty()) {
            return ofFall(sim.hero());
        }
        List<Link> links = links(hurt.get());
        if (links.size() == 1
                && !contacts.isEmpty()
                && contacts.get(contacts.size() - 1).tick() == sim.tick()) {
            // The first of the touches that came one after another.
            Link last = contacts.get(contacts.size() - 1);
            int since = contacts.stream()
                    .mapToInt(Link::tick)
                    .filter(tick -> tick > sim.tick() - LONGEST_PAUSE)
                    .min()
                    .orElseThrow();
            return List.of(links.get(0), Link.of(last.thing(), since, Sign.NONE));
        }
        return links;
    }

    private List<Link> ofFall(Thing thing) {
        Tile tile = thing.tile();
        Thing atTheEdge = thing.moved(
                GroundMath.atHeight(thing.position(), sim.level().terrain().surface(tile.x(), tile.y())),
                thing.motion());
        return withMover(List.of(Link.of(atTheEdge, sim.tick(), Sign.FELL)));
    }

    /** A fall or a hard landing is blamed on the gust or blast that moved the thing, or on whatever took away its floor. */
    private List<Link> withMover(List<Link> own) {
        Thing thing = own.get(0).thing();
        Tile tile = thing.tile();
        List<Link> links = new ArrayList<>(own);
        log.upTo(sim.tick())
                .filter(entry -> own.size() == 1)
                .takeWhile(entry -> entry.tick() > sim.tick() - FALL_TICKS)
                .filter(entry -> entry.event().thing().id() == thing.id()
                        ? moves(entry.event())
                        : isLostFloor(entry.event(), tile))
                .findFirst()
                .ifPresent(entry -> links.addAll(links(entry)));
        return links;
    }

    private static boolean moves(SimEvent event) {
        return event instanceof SimEvent.Reacted reacted
                && EventCauses.effectsOf(event.thing().type(), reacted.event())
                        .anyMatch(effect -> effect instanceof Effect.Blown || effect instanceof Effect.Shove);
    }

    private static boolean isLostFloor(SimEvent event, Tile tile) {
        ThingType type = event.thing().type();
        return event.thing().tile().equals(tile)
                && ((event instanceof SimEvent.Removed && type.body() != null)
                        || (event instanceof SimEvent.Reacted reacted
                                && reacted.event() instanceof Event.BuffEnded ended
                                && type.effects(Trigger.WHILE, ended.buff()).stream()
                                        .anyMatch(Effect.Floor.class::isInstance)));
    }

    /**
     * One link for each thing in turn, with the latest buff and sign of its steps and the earliest time. A state that
     * did its harm by running out keeps a link of its own.
     */
    private List<Link> links(EventLog.LoggedEvent entry) {
        List<Link> links = new ArrayList<>();
        boolean ranOut = false;
        for (CauseTracer.CauseStep step : new CauseTracer(sim, log).answer(entry)) {
            Link link = link(step);
            Link later = links.isEmpty() ? null : links.get(links.size() - 1);
            if (later != null
                    && later.thing().id() == link.thing().id()
                    && link.did() == HeroActivity.NONE
                    && !ranOut) {
                links.set(
                        links.size() - 1,
                        new Link(
                                later.thing(),
                                link.tick() > 0 ? link.tick() : later.tick(),
                                later.buff().or(link::buff),
                                later.sign(),
                                later.did(),
                                later.skill()));
            } else {
                links.add(link);
            }
            ranOut = step.event().orElse(null) instanceof SimEvent.Reacted reacted
                    && reacted.event() instanceof Event.BuffEnded;
        }
        return links;
    }

    private Link link(CauseTracer.CauseStep step) {
        SimEvent event = step.event().orElse(null);
        Sign sign =
                event instanceof SimEvent.Hurt ? Sign.HURT : event instanceof SimEvent.Removed ? Sign.BROKE : Sign.NONE;
        Link plain = new Link(step.thing(), step.tick(), step.buff(), sign, HeroActivity.NONE, "");
        boolean isAction = step.thing().id() == sim.hero().id()
                && step.buff().isEmpty()
                && sign == Sign.NONE
                && !(event instanceof SimEvent.Reacted);
        return isAction ? lastDeed(step.tick(), deed -> true).orElse(plain) : plain;
    }
}
