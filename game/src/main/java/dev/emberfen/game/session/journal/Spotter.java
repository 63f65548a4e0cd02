package dev.emberfen.game.session.journal;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Posture;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.SlideCause;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Watches play for the moments at which a lesson is there to be seen. It never changes the world. */
final class Spotter {
    /** Motion and postures have no events, so they are looked at this often. */
    private static final int POLL_TICKS = 5;
    /** How near the hero, in tiles, a thing is certainly on screen. */
    private static final float IN_VIEW = 24;
    /** How near a thing must be that works all the time, to count as noticed. */
    private static final float CLOSE = 3;
    /** How far away, in tiles, the source of what a thing felt is looked for. */
    private static final int SOURCE_TILES = 6;
    /** These are worth seeing again on one type of thing, as another agent may do it. */
    private static final Set<Lesson.Kind> VARIED =
            EnumSet.of(Lesson.Kind.PRESSED, Lesson.Kind.GAUGES, Lesson.Kind.BREAKS);

    private final Catalogue catalogue;
    /** By type, the lessons that it has not yet been seen to show. */
    private final Map<String, List<Lesson>> pending = new HashMap<>();
    /** By type, the recipes that have been seen to fire on it. */
    private final Map<String, Set<String>> fired = new HashMap<>();

    private @Nullable Level level;
    private boolean puzzle;

    Spotter(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing levels by value would walk their maps.
    void watch(SimView sim, List<SimEvent> events, Consumer<Example> found) {
        if (level != sim.level()) {
            level = sim.level();
            puzzle = !sim.isScored();
        }
        if (!puzzle) {
            return;
        }
        for (int index = 0; index < events.size(); index++) {
            SimEvent event = events.get(index);
            if (event instanceof SimEvent.Reacted reacted && reacted.event() instanceof Event.RecipeFired recipe) {
                formOf(recipe, event.thing().type()).ifPresent(report(sim, events.subList(0, index + 1), found));
                continue;
            }
            List<Lesson> lessons = pendingOf(sim, event.thing());
            for (int each = lessons.size() - 1; each >= 0; each--) {
                Lesson lesson = lessons.get(each);
                if (isShownBy(lesson, sim, events, index)) {
                    report(sim, events.subList(0, index + 1), found).accept(lesson);
                    if (!VARIED.contains(lesson.kind())) {
                        lessons.remove(each);
                    }
                }
            }
        }
        if (sim.tick() % POLL_TICKS == 0) {
            sim.activeThings().forEach(thing -> poll(sim, thing, found));
        }
    }

    private List<Lesson> pendingOf(SimView sim, Thing thing) {
        return isNear(sim, thing, IN_VIEW)
                ? pending.computeIfAbsent(thing.type().name(), name -> new ArrayList<>(catalogue.ofThing(name)))
                : List.of();
    }

    private static boolean isNear(SimView sim, Thing thing, float tiles) {
        return GroundMath.distance(thing.position(), sim.hero().position()) <= tiles;
    }

    /** The form that fired, the first time on each type. The event names only the row, so that cannot always be told. */
    private Optional<Lesson> formOf(Event.RecipeFired event, ThingType type) {
        if (!fired.computeIfAbsent(type.name(), name -> new HashSet<>()).add(event.recipe())) {
            return Optional.empty();
        }
        List<Lesson> forms = catalogue.ofRecipe(Names.key(event.recipe()));
        if (forms.size() > 1 && event.cause() instanceof Cause.FromLink from) {
            forms = forms.stream()
                    .filter(form -> type.links().stream()
                            .anyMatch(link -> link.buff().equals(form.cause())
                                    && link.element().name().equals(from.element())))
                    .toList();
        }
        // With no model, only the state that it starts with shows what it is.
        return forms.size() != 1
                ? Optional.empty()
                : Optional.of(forms.get(0))
                        .filter(form -> !type.models().isEmpty()
                                || requireNonNull(form.recipe()).requires().stream()
                                        .anyMatch(buff -> type.states().contains(buff.name())));
    }

    private static boolean isShownBy(Lesson lesson, SimView sim, List<SimEvent> events, int index) {
        SimEvent event = events.get(index);
        Thing thing = event.thing();
        return switch (lesson.kind()) {
            case BREAKS, WASTES -> isTriggered(lesson, event) && !sim.has(thing);
            case THROWN, ROLLS, STOPS, PANICS, HASTENS, SLOWS, PICKS_UP -> isTriggered(lesson, event) && sim.has(thing);
            case BURSTS, SPILLS, HURTS, HEALS, FLOOR -> isTriggered(lesson, event);
            case CATCHES -> isTriggered(lesson, event) && lesson.detail().equals(stateFelt(events, index));
            case GAUGES -> isSwitchedOn(event) && lesson.detail().equals(stateFelt(events, index));
            case HIDES ->
                isTriggered(lesson, event)
                        && sim.around(thing.position(), SOURCE_TILES).stream()
                                .anyMatch(other -> other.type().isHostile());
            case SIGNALS -> isTriggered(lesson, event) && isWired(sim, thing);
            case CARRIES -> event instanceof SimEvent.Delivered hit && hit.hit().shape() instanceof Shape.Cone;
            case RELAYS ->
                event instanceof SimEvent.Reacted reacted
                        && reacted.event() instanceof Event.RelayChanged relay
                        && relay.amount() != 0
                        && (thing.type().traits().contains(lesson.cause()) || holds(sim, thing, lesson.cause()));
            case FLOATS -> event instanceof SimEvent.Splashed;
            case PRESSED, SENDS, LIFTS -> isSwitchedOn(event);
            case MAKES -> event instanceof SimEvent.Made;
            case RECIPE, BLOWN, DRIFTS, SLIDES, SPOUTS, HUNTS -> false;
        };
    }

    private static boolean isSwitchedOn(SimEvent event) {
        return event instanceof SimEvent.Switched switched && switched.on();
    }

    /** The neighbour's state that led to an event; empty if it was anything else. */
    private static String stateFelt(List<SimEvent> events, int index) {
        return felt(events.subList(0, index + 1)).orElse(null) instanceof Cause.FromProperty from
                ? Objects.requireNonNullElse(from.buff(), "")
                : "";
    }

    private static boolean isWired(SimView sim, Thing thing) {
        List<Placement> placements = sim.level().placements();
        return thing.id() < placements.size()
                && !Placement.signals(List.of(placements.get(thing.id()))).isEmpty();
    }

    private static boolean holds(SimView sim, Thing thing, String state) {
        return sim.has(thing)
                && sim.states(thing).stream().anyMatch(buff -> buff.name().equals(state));
    }

    private static boolean isTriggered(Lesson lesson, SimEvent happened) {
        if (!(happened instanceof SimEvent.Reacted reacted)) {
            return false;
        }
        Event event = reacted.event();
        return switch (lesson.trigger()) {
            case WHILE, GAINS ->
                event instanceof Event.BuffAdded added && added.buff().equals(lesson.cause());
            case EXPIRES, LOSES ->
                event instanceof Event.BuffEnded ended
                        && ended.buff().equals(lesson.cause())
                        && (lesson.trigger() == Trigger.LOSES || ended.cause() instanceof Cause.RanOut);
            case FEELS ->
                event instanceof Event.BandChanged change
                        && happened.thing().type().bandsEnteredBy(change).contains(lesson.cause());
        };
    }

    private void poll(SimView sim, Thing thing, Consumer<Example> found) {
        List<Lesson> lessons = pendingOf(sim, thing);
        for (int each = lessons.size() - 1; each >= 0; each--) {
            if (isUnderWay(lessons.get(each), sim, thing)) {
                Lesson lesson = lessons.remove(each);
                String posture =
                        lesson.kind() == Lesson.Kind.HUNTS ? thing.posture().name() : "";
                found.accept(new Example(lesson, thing.type(), Optional.empty(), posture));
            }
        }
    }

    private static boolean isUnderWay(Lesson lesson, SimView sim, Thing thing) {
        return switch (lesson.kind()) {
            case BLOWN, DRIFTS ->
                thing.motion() instanceof Motion.Sliding slide && slide.cause() instanceof SlideCause.Blown;
            case SLIDES ->
                (thing.motion() instanceof Motion.Sliding slide
                                ? !(slide.cause() instanceof SlideCause.Placed)
                                : thing.motion() instanceof Motion.Loose loose && loose.coasting())
                        && holds(sim, thing, lesson.cause());
            case SPOUTS -> thing.isOn(Behaviour.Emitter.class) && isNear(sim, thing, CLOSE);
            case HUNTS -> thing.posture() == Posture.CHASING || thing.posture() == Posture.CHARGING;
            default -> false;
        };
    }

    /** Reports a lesson that the last of these events shows, with what brought it about. */
    private static Consumer<Lesson> report(SimView sim, List<SimEvent> events, Consumer<Example> found) {
        return lesson -> {
            Thing thing = events.get(events.size() - 1).thing();
            Optional<Thing> agent = Optional.empty();
            String state = null;
            Cause cause = felt(events).orElse(null);
            if (lesson.kind() == Lesson.Kind.PRESSED) {
                agent = sim.thingsOn(thing.tile()).stream()
                        .filter(other -> other.type().walks() || other.is(Body::isLoose))
                        .max(Comparator.comparing(
                                other -> requireNonNull(other.type().body()).mass()));
            } else if (cause instanceof Cause.FromProperty from) {
                agent = find(sim, thing, from.source());
                state = from.buff();
            } else if (cause instanceof Cause.FromHit from && from.buff() == null) {
                agent = find(sim, thing, from.source());
            }
            found.accept(new Example(
                    lesson, thing.type(), agent.map(Thing::type), state == null || agent.isEmpty() ? "" : state));
        };
    }

    private static Optional<Thing> find(SimView sim, Thing near, @Nullable Handle source) {
        return sim.around(near.position(), SOURCE_TILES).stream()
                .filter(other -> other.handle().equals(source) && other.id() != near.id())
                .findFirst();
    }

    /** What moved the sensor behind the last of these events. A beat's events for one thing are next to each other. */
    private static Optional<Cause> felt(List<SimEvent> events) {
        SimEvent last = events.get(events.size() - 1);
        String element = null;
        if (last instanceof SimEvent.Reacted reacted && !(reacted.event() instanceof Event.BandChanged)) {
            if (!(reacted.event().cause() instanceof Cause.FromLink link)) {
                return Optional.empty();
            }
            element = link.element();
        }
        for (int index = events.size() - 1; index >= 0; index--) {
            SimEvent event = events.get(index);
            boolean same = event.thing().id() == last.thing().id();
            if (!same && last instanceof SimEvent.Reacted) {
                break;
            } else if (same
                    && event instanceof SimEvent.Reacted reacted
                    && reacted.event() instanceof Event.BandChanged change
                    && (element == null || change.element().equals(element))) {
                Cause cause = change.cause();
                return Optional.of(cause instanceof Cause.FromRelay relayed ? relayed.origin() : cause);
            }
        }
        return Optional.empty();
    }
}
