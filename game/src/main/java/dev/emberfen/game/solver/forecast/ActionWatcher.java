package dev.emberfen.game.solver.forecast;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.effect.Area;
import dev.emberfen.game.sim.hero.Aiming;
import dev.emberfen.game.sim.hero.Hands;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.HeroState;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.SlideCause;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows one action of the hero's through a simulation, and notes what it touches and moves. */
final class ActionWatcher {
    /** A hit is felt within two beats, and what it moves starts in the tick after. */
    private static final int FELT_TICKS = 2 * Ticks.PER_BEAT + 1;

    /** A thing in the area, which may yet feel nothing: a sensor is numb for a second after a reaction. */
    private record Candidate(Thing thing, Hit hit, int tick) {}

    private final SimView sim;
    private final SimEvent.Acted action;
    private final Set<Handle> sources = new HashSet<>();
    private final Set<Vec3> area = new LinkedHashSet<>();
    private final Map<Integer, MotionWatcher> touched = new LinkedHashMap<>();
    private final List<Candidate> candidates = new ArrayList<>();
    private final Map<Buff, Forecast.Load> loads = new LinkedHashMap<>();
    private final Set<Integer> reachedByLoad = new HashSet<>();
    private final Set<Forecast.Load> gifts = new LinkedHashSet<>();
    private final Set<Forecast.Loss> losses = new LinkedHashSet<>();
    private @Nullable Thing missile;
    private Vec3 to;
    private int lastHitTick;
    private boolean hasLanded;

    /** Make it just after the tick in which the action began. */
    ActionWatcher(SimView sim, SimEvent.Acted action, Optional<Thing> carried) {
        this.sim = sim;
        this.action = action;
        to = action.aim();
        lastHitTick = sim.tick();
        sources.add(action.thing().handle());
        switch (action.activity()) {
            case THROW, DROP ->
                carried.ifPresent(thing -> touched.put(thing.id(), new MotionWatcher(sim, thing, true)));
            case PUSH ->
                sim.around(action.thing().position(), 2).stream()
                        .filter(thing -> thing.motion() instanceof Motion.Sliding slide
                                && slide.cause() instanceof SlideCause.Pushed
                                && slide.ticksLeft() >= HeroActivity.PUSH.ticks() - 1)
                        .forEach(thing -> touched.put(thing.id(), new MotionWatcher(sim, thing, true)));
            case NONE, STRIKE, HOLD_OUT, LIFT, CAST -> {}
        }
    }

    void observe(List<SimEvent> events) {
        HeroState hero = sim.heroState();
        if (hero.activity() == HeroActivity.STRIKE
                && hero.ticks() == Hands.STRIKE_HIT_TICK
                && sim.reach().strikeLands(sim.hero().position(), hero.aim())) {
            cover(new Area(sim.reach().strikeHit(), hero.aim()));
        }
        events.forEach(this::observe);
        Thing flying = missile == null ? null : sim.latest(missile);
        Hit trail = flying == null ? null : flight(flying).trail();
        if (flying != null && trail != null && sim.tick() % Ticks.PER_BEAT == 1) {
            cover(new Area(Hits.aimed(trail, GroundMath.heading(flying.facing())), flying.position()));
        }
        if (flying != null && sim.has(flying)) {
            sim.states(flying).forEach(state -> loads.putIfAbsent(state, new Forecast.Load(state, flying.position())));
        }
        if (!loads.isEmpty()) {
            events.forEach(this::noteGift);
        }
        candidates.removeIf(candidate -> sim.tick() > candidate.tick() + FELT_TICKS);
        candidates.stream()
                .filter(candidate -> feels(candidate, events))
                .forEach(candidate -> touch(candidate.thing()));
        touched.values().forEach(watcher -> watcher.observe(sim, events));
        if (hasLanded && sim.tick() <= lastHitTick + FELT_TICKS) {
            events.forEach(this::noteLoss);
        }
    }

    /** A load needs a moment to act, so not all that the missile passes is changed by it. */
    private void noteGift(SimEvent event) {
        if (!(event instanceof SimEvent.Reacted reacted)
                || sources.contains(event.thing().handle())) {
            return;
        }
        Thing thing = event.thing();
        if (reacted.event() instanceof Event.BandChanged change
                && change.cause() instanceof Cause.FromProperty property
                && sources.contains(property.source())) {
            reachedByLoad.add(thing.id());
        } else if (reacted.event() instanceof Event.BuffAdded added && reachedByLoad.contains(thing.id())) {
            loads.keySet().stream()
                    .filter(state -> state.name().equals(added.buff())
                            && sim.has(thing)
                            && sim.states(thing).contains(state))
                    .forEach(state -> gifts.add(new Forecast.Load(state, thing.position())));
        }
    }

    private void noteLoss(SimEvent event) {
        if (event instanceof SimEvent.Reacted reacted
                && reacted.event() instanceof Event.BuffEnded ended
                && ended.cause() instanceof Cause.FromRecipe
                && touched.containsKey(event.thing().id())) {
            losses.add(new Forecast.Loss(
                    sim.level().rules().table().buff(ended.buff()),
                    event.thing().id(),
                    !sim.has(event.thing())));
        }
    }

    private boolean feels(Candidate candidate, List<SimEvent> events) {
        Thing thing = candidate.thing();
        return events.stream()
                        .anyMatch(event -> event instanceof SimEvent.Reacted
                                && event.thing().id() == thing.id())
                || (sim.has(thing)
                        && candidate.hit().doses().stream()
                                .anyMatch(dose ->
                                        thing.type().senses(dose.element()) && sim.sensed(thing, dose.element()) != 0));
    }

    private void observe(SimEvent event) {
        if (event instanceof SimEvent.Cast cast) {
            to = cast.to();
            Vec3 way = Aiming.way(cast.thing(), to);
            if (cast.skill().delivery() instanceof Skill.Cone cone) {
                cover(new Area(Hits.aimed(cone.hit(), way), cast.thing().position(), true));
            } else if (cast.skill().delivery() instanceof Skill.Spot spot) {
                cover(new Area(Hits.aimed(spot.hit(), way), to));
            }
        } else if (event instanceof SimEvent.Spawned && event.thing().type().has(Behaviour.Flier.class)) {
            missile = event.thing();
            sources.add(event.thing().handle());
        } else if (event instanceof SimEvent.Removed
                && missile != null
                && event.thing().id() == missile.id()) {
            land(event.thing());
        } else if (event instanceof SimEvent.Reacted reacted
                && reacted.event() instanceof Event.BandChanged change
                && change.cause() instanceof Cause.FromHit hit
                && hit.buff() == null
                && hasLanded
                && sim.tick() <= lastHitTick + FELT_TICKS
                && sources.contains(hit.source())) {
            touch(event.thing());
        }
    }

    private void land(Thing landed) {
        missile = null;
        lastHitTick = sim.tick();
        to = landed.position();
        Hit burst = flight(landed).burst();
        if (burst != null) {
            to = sim.aiming().thingHitAt(to).map(Thing::position).orElse(to);
            cover(new Area(Hits.aimed(burst, GroundMath.heading(landed.facing())), to));
        }
    }

    private static Behaviour.Flier flight(Thing missile) {
        return missile.type().find(Behaviour.Flier.class).orElseThrow();
    }

    /** What moves may have left before the hit is delivered, so it counts only once it has felt it. */
    private void cover(Area covered) {
        lastHitTick = sim.tick();
        hasLanded = true;
        area.addAll(sim.coverage().spots(covered));
        sim.coverage().things(covered).stream()
                .filter(thing -> !sources.contains(thing.handle()) && !thing.isMovingPassively())
                .filter(thing -> !(thing.motion() instanceof Motion.Walking walking)
                        || walking.velocity().length() == 0)
                .forEach(thing -> candidates.add(new Candidate(thing, covered.hit(), sim.tick())));
    }

    private void touch(Thing thing) {
        touched.computeIfAbsent(thing.id(), id -> new MotionWatcher(sim, thing, false));
    }

    boolean isOver() {
        HeroActivity now = sim.heroState().activity();
        return now != HeroActivity.CAST
                && now != HeroActivity.STRIKE
                && missile == null
                && sim.tick() > lastHitTick + FELT_TICKS
                && touched.values().stream().allMatch(MotionWatcher::isOver);
    }

    Forecast forecast() {
        return new Forecast(
                action.thing().position(),
                to,
                List.copyOf(area),
                Collections.unmodifiableSet(touched.keySet()),
                touched.values().stream()
                        .flatMap(watcher -> watcher.stop().stream())
                        .toList(),
                Stream.concat(loads.values().stream(), gifts.stream()).toList(),
                List.copyOf(losses));
    }
}
