package dev.emberfen.elements;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.field.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Answers "why is this burning?" by following causes back from thing to thing. It is a listener, and no part of the
 * world's state: it knows only what has happened since it was made or {@link #clear cleared}.
 */
public final class CauseTrail {
    private static final int FIRST_SWEEP = 1024;

    /** An event and the one that led to it. Not a record, whose equality would walk the whole chain. */
    private static final class Step {
        final Event event;
        final @Nullable Step before;

        Step(Event event, @Nullable Step before) {
            this.event = event;
            this.before = before;
        }
    }

    private record Key(Class<? extends Event> type, String name) {}

    /** The latest event of each sort that one thing has had. */
    private static final class History {
        final Map<Key, Step> latest = new HashMap<>(4);
        int lastBeat;
    }

    private final ElementWorld world;
    private final Map<Handle, History> histories = new HashMap<>();
    private int nextSweep = FIRST_SWEEP;

    private CauseTrail(ElementWorld world) {
        this.world = world;
    }

    /** Starts listening to a world. Make it before any listener that will ask it. */
    public static CauseTrail of(ElementWorld world) {
        CauseTrail trail = new CauseTrail(world);
        world.listen(trail::hear);
        return trail;
    }

    /**
     * How a thing last gained a buff: that event first, then the one that led to it, back to the earliest known. Empty if
     * it was never seen to gain it. The trail of a removed thing is kept until the beat after, and for as long as it is
     * part of another's.
     */
    public List<Event> why(Handle thing, String buff) {
        return events(
                latest(thing, Event.BuffAdded.class, world.table().buff(buff).name()));
    }

    /** As {@link #why(Handle, String)}, for the last time that something drove the thing's sensor into a band. */
    public List<Event> why(Handle thing, Element element) {
        return events(latest(thing, Event.BandChanged.class, element.name()));
    }

    /** Forgets everything. Call it after {@link ElementWorld#restore}, as the past is then another. */
    public void clear() {
        histories.clear();
    }

    private void hear(Event event) {
        Key key = keyOf(event);
        if (key == null) {
            return;
        }
        Step step = new Step(event, before(event));
        History history = histories.computeIfAbsent(event.thing(), thing -> new History());
        history.latest.put(key, step);
        history.lastBeat = world.beats();
        if (histories.size() > nextSweep) {
            histories
                    .entrySet()
                    .removeIf(each -> !world.contains(each.getKey()) && each.getValue().lastBeat < world.beats() - 1);
            nextSweep = Math.max(FIRST_SWEEP, 2 * histories.size());
        }
    }

    private static @Nullable Key keyOf(Event event) {
        if (event instanceof Event.BandChanged change) {
            boolean fromOutside =
                    change.cause() instanceof Cause.FromProperty || change.cause() instanceof Cause.FromHit;
            return fromOutside ? new Key(Event.BandChanged.class, change.element()) : null;
        } else if (event instanceof Event.BuffAdded added) {
            return new Key(Event.BuffAdded.class, added.buff());
        } else if (event instanceof Event.BuffEnded ended) {
            return new Key(Event.BuffEnded.class, ended.buff());
        }
        return event instanceof Event.RecipeFired fired ? new Key(Event.RecipeFired.class, fired.recipe()) : null;
    }

    private @Nullable Step before(Event event) {
        Cause cause = event.cause();
        if (cause instanceof Cause.FromProperty property) {
            return latest(property.source(), Event.BuffAdded.class, property.buff());
        } else if (cause instanceof Cause.FromHit hit) {
            return latest(hit.source(), Event.BuffAdded.class, hit.buff());
        } else if (cause instanceof Cause.FromLink link) {
            return latest(event.thing(), Event.BandChanged.class, link.element());
        } else if (cause instanceof Cause.FromRecipe recipe) {
            return latest(event.thing(), Event.RecipeFired.class, recipe.recipe());
        } else if (cause instanceof Cause.RanOut ranOut) {
            return latest(
                    event.thing(),
                    event instanceof Event.BuffEnded ? Event.BuffAdded.class : Event.BuffEnded.class,
                    ranOut.buff());
        }
        return null;
    }

    private @Nullable Step latest(@Nullable Handle thing, Class<? extends Event> type, @Nullable String name) {
        History history = thing == null ? null : histories.get(thing);
        return history == null || name == null ? null : history.latest.get(new Key(type, name));
    }

    private static List<Event> events(@Nullable Step last) {
        List<Event> events = new ArrayList<>();
        for (Step step = last; step != null; step = step.before) {
            events.add(step.event);
        }
        return List.copyOf(events);
    }
}
