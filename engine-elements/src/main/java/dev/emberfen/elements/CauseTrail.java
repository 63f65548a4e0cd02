package dev.emberfen.elements;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.field.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Records chains of events, to answer questions such as "why is this burning?". It is a listener and no part of the
 * world's state, so it knows only what has happened since it was made or {@link #clear cleared}.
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
        /** What this beat's changes of a relay have replaced. Its neighbours were still fed by those. */
        Map<Key, Step> replaced = Map.of();

        int lastBeat;
    }

    private final ElementWorld world;
    private final Map<Handle, History> histories = new HashMap<>();
    private final Consumer<Event> listener = this::onEvent;
    private int nextSweep = FIRST_SWEEP;

    private CauseTrail(ElementWorld world) {
        this.world = world;
    }

    /** Starts listening to a world. Make it before any listener that will ask it. */
    public static CauseTrail of(ElementWorld world) {
        CauseTrail trail = new CauseTrail(world);
        world.listen(trail.listener);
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

    /** As {@link #why(Handle, String)}, for the last amount that the thing began to pass on as a relay. */
    public List<Event> whyRelaying(Handle thing, Element element) {
        return events(latest(thing, Event.RelayChanged.class, element.name()));
    }

    /** Forgets everything. Call it after {@link ElementWorld#restore}, which makes the recorded events obsolete. */
    public void clear() {
        histories.clear();
    }

    /** Stops listening to the world. What has been recorded can still be asked for. */
    public void detach() {
        world.removeListener(listener);
    }

    private void onEvent(Event event) {
        Key key = keyOf(event).orElse(null);
        if (key == null) {
            return;
        }
        Step step = new Step(event, before(event).orElse(null));
        History history = histories.computeIfAbsent(event.thing(), thing -> new History());
        Step old = history.latest.put(key, step);
        if (history.lastBeat != world.beats()) {
            history.replaced = Map.of();
        }
        if (old != null && event instanceof Event.RelayChanged) {
            history.replaced = new HashMap<>(history.replaced);
            history.replaced.put(key, old);
        }
        history.lastBeat = world.beats();
        if (histories.size() > nextSweep) {
            histories
                    .entrySet()
                    .removeIf(each -> !world.contains(each.getKey()) && each.getValue().lastBeat < world.beats() - 1);
            nextSweep = Math.max(FIRST_SWEEP, 2 * histories.size());
        }
    }

    /** What an event is filed under; nothing if no chain can lead through it. */
    private static Optional<Key> keyOf(Event event) {
        return event.accept(new Event.Visitor<Optional<Key>>() {
            @Override
            public Optional<Key> bandChanged(Event.BandChanged change) {
                boolean fromOutside = change.cause() instanceof Cause.FromProperty
                        || change.cause() instanceof Cause.FromHit
                        || change.cause() instanceof Cause.FromRelay;
                return fromOutside ? Optional.of(new Key(Event.BandChanged.class, change.element())) : Optional.empty();
            }

            @Override
            public Optional<Key> buffAdded(Event.BuffAdded added) {
                return Optional.of(new Key(Event.BuffAdded.class, added.buff()));
            }

            @Override
            public Optional<Key> buffEnded(Event.BuffEnded ended) {
                return Optional.of(new Key(Event.BuffEnded.class, ended.buff()));
            }

            @Override
            public Optional<Key> recipeFired(Event.RecipeFired fired) {
                return Optional.of(new Key(Event.RecipeFired.class, fired.recipe()));
            }

            @Override
            public Optional<Key> runaway(Event.Runaway runaway) {
                return Optional.empty();
            }

            @Override
            public Optional<Key> relayChanged(Event.RelayChanged change) {
                return change.amount() == 0
                        ? Optional.empty()
                        : Optional.of(new Key(Event.RelayChanged.class, change.element()));
            }
        });
    }

    private Optional<Step> before(Event event) {
        return event.cause().accept(new Cause.Visitor<Optional<Step>>() {
            @Override
            public Optional<Step> host(Cause.Host host) {
                return Optional.empty();
            }

            @Override
            public Optional<Step> fromProperty(Cause.FromProperty property) {
                return latest(property.source(), Event.BuffAdded.class, property.buff());
            }

            @Override
            public Optional<Step> fromHit(Cause.FromHit hit) {
                return latest(hit.source(), Event.BuffAdded.class, hit.buff());
            }

            @Override
            public Optional<Step> fromRelay(Cause.FromRelay relayed) {
                return passedOn(
                        relayed.relay(),
                        event instanceof Event.RelayChanged change
                                ? change.element()
                                : ((Event.BandChanged) event).element());
            }

            @Override
            public Optional<Step> drift(Cause.Drift drift) {
                return Optional.empty();
            }

            @Override
            public Optional<Step> fromLink(Cause.FromLink link) {
                return latest(event.thing(), Event.BandChanged.class, link.element());
            }

            @Override
            public Optional<Step> fromRecipe(Cause.FromRecipe recipe) {
                return latest(event.thing(), Event.RecipeFired.class, recipe.recipe());
            }

            @Override
            public Optional<Step> ranOut(Cause.RanOut ranOut) {
                return latest(
                        event.thing(),
                        event instanceof Event.BuffEnded ? Event.BuffAdded.class : Event.BuffEnded.class,
                        ranOut.buff());
            }
        });
    }

    /** How a relay came by what it passed on in this beat. */
    private Optional<Step> passedOn(Handle relay, String element) {
        History history = histories.get(relay);
        Step replaced = history == null || history.lastBeat != world.beats()
                ? null
                : history.replaced.get(new Key(Event.RelayChanged.class, element));
        return Optional.ofNullable(replaced).or(() -> latest(relay, Event.RelayChanged.class, element));
    }

    private Optional<Step> latest(@Nullable Handle thing, Class<? extends Event> type, @Nullable String name) {
        History history = thing == null ? null : histories.get(thing);
        return Optional.ofNullable(history == null || name == null ? null : history.latest.get(new Key(type, name)));
    }

    private static List<Event> events(Optional<Step> last) {
        List<Event> events = new ArrayList<>();
        for (Step step = last.orElse(null); step != null; step = step.before) {
            events.add(step.event);
        }
        return List.copyOf(events);
    }
}
