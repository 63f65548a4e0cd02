package dev.emberfen.elements;

import dev.emberfen.elements.buff.BuffManager;
import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Sight;
import dev.emberfen.elements.field.manager.PendingHit;
import dev.emberfen.elements.field.manager.SensorLayout;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world of things that react to one another's elements.
 *
 * <p>Time passes in beats, {@value Beats#PER_SECOND} to the second. Call {@link #beat()} for each, or spread one over
 * several frames with {@link #work(int)} and end it with {@link #beat()}. A beat reads the world as it was when it
 * began: moves, hits and offers that arrive during it wait for the next, and queries see the beat before until it
 * ends. So the results are the same however the work is sliced.
 *
 * <p>A world is for one thread at a time. Worlds share nothing. Every method that takes a {@link Handle}, except
 * {@link #contains}, throws {@link IllegalArgumentException} if it is stale.
 */
public final class ElementWorld {
    private final WorldState state;
    private final StateReader reader;
    private final BeatRunner beat;
    private final SnapshotManager snapshots;
    private final List<WorldChange> deferredChanges = new ArrayList<>();
    private List<Consumer<Event>> listeners = List.of();
    private @Nullable LinkFilter linkFilter;
    private boolean notifying;

    /** A world of the usual elements, with no walls. */
    public ElementWorld(RuleTable table) {
        this(table, Elements.ALL, Sight.OPEN);
    }

    /** A world of these elements, in which every property and hit needs a clear line by {@code sight}. */
    public ElementWorld(RuleTable table, List<Element> elements, Sight sight) {
        state = new WorldState(table, elements);
        reader = new StateReader(state);
        beat = new BeatRunner(state, reader, sight);
        snapshots = new SnapshotManager(state, reader);
    }

    /** Adds a thing, which takes part from the next beat to begin. */
    public Handle add(Kind kind, Vec3 at) {
        Handle thing = state.create(kind, at, state.beat + (beat.isOpen() ? 1 : 0));
        applyOrDefer(new WorldChange.Enter(thing));
        return thing;
    }

    /** Removes a thing. During a beat or its events, the handle stays good until every listener has heard them all. */
    public void remove(Handle thing) {
        applyOrDefer(new WorldChange.Remove(thing));
    }

    /** Moves a thing: at once between beats, or else when the beat has ended. */
    public void move(Handle thing, Vec3 to) {
        applyOrDefer(new WorldChange.Move(thing, to));
    }

    /** Keeps a thing from feeling the properties of one other, such as a torch that it carries; null ends that. */
    public void ignore(Handle thing, @Nullable Handle source) {
        applyOrDefer(new WorldChange.Ignore(thing, source));
    }

    /** Offers a state or an instant to a thing in the next beat. */
    public void offer(Handle thing, String buff) {
        state.slots.requireSlot(thing);
        state.input.offers.add(new PendingInput.Offer(
                thing, ResolvedKind.buff(state.table, buff, Buff.Type.STATE, Buff.Type.INSTANT)));
    }

    /** Delivers a hit from a point in the next beat. {@code source}, if given, is blamed for it and does not feel it. */
    public void hit(Hit hit, Vec3 at, @Nullable Handle source) {
        queueHit(new PendingHit(hit, at, source, null, null));
    }

    /** Delivers a hit to one thing alone, whatever its shape and whatever is in the way, as a collision does. */
    public void hitOnly(Handle target, Hit hit, Vec3 from, @Nullable Handle source) {
        state.slots.requireSlot(target);
        queueHit(new PendingHit(hit, from, source, target, null));
    }

    /** Adds a listener, which hears the events of each beat that begins from now on, when that beat ends. */
    public void listen(Consumer<Event> listener) {
        listeners = Stream.concat(listeners.stream(), Stream.of(listener)).toList();
    }

    /**
     * Removes a listener, however often it was added. It hears nothing more, even if this is called from a listener. Pass
     * the object that {@link #listen} was given: a method reference is a new one each time it is written.
     *
     * @return whether it was listening
     */
    public boolean removeListener(Consumer<Event> listener) {
        boolean found = listeners.contains(listener);
        listeners = listeners.stream().filter(each -> !each.equals(listener)).toList();
        return found;
    }

    /** Sets the filter that may veto links' offers, from the next beat to begin; null removes it. */
    public void filterLinks(@Nullable LinkFilter filter) {
        linkFilter = filter;
    }

    /**
     * Does one slice of the beat under way, or of a new one. A unit is a property, a hit or a live relay, its pairing with one
     * sensor, or one thing committed.
     *
     * @return the units done, at most {@code budget}
     */
    public int work(int budget) {
        if (budget < 1) {
            throw new IllegalArgumentException("a budget must be at least 1, not " + budget);
        }
        beginBeatIfNeeded();
        return beat.work(budget, true);
    }

    /** Whether a beat is under way and has no work left, so that {@link #beat()} has only to end it. */
    public boolean isWorkDone() {
        return beat.isOpen() && beat.isWorkDone();
    }

    /** Ends the beat under way, or runs a whole one. Its results appear, and then the listeners hear its events. */
    public void beat() {
        beginBeatIfNeeded();
        List<Event> events = beat.end();
        notifying = true;
        try {
            for (int i = 0; i < events.size(); i++) {
                for (Consumer<Event> listener : listeners) {
                    // An earlier listener may just have removed this one.
                    if (listeners.contains(listener)) {
                        listener.accept(events.get(i));
                    }
                }
            }
        } finally {
            notifying = false;
            for (int i = 0; i < deferredChanges.size(); i++) {
                state.apply(deferredChanges.get(i));
            }
            deferredChanges.clear();
        }
    }

    /** The table that the world was made with. */
    public RuleTable table() {
        return state.table;
    }

    /** How many beats have ended. */
    public int beats() {
        return state.beat;
    }

    /** Whether the handle is of a thing in this world, and so not stale. */
    public boolean contains(Handle thing) {
        return state.slots.slotOf(thing) >= 0;
    }

    /** How many things there are. */
    public int size() {
        return state.slots.size();
    }

    /** How many things take processor time: those with an active property, a live relay, a sensor away from 0 or a timed buff. */
    public int awake() {
        return state.awake();
    }

    /** Whether the thing is one of those that {@link #awake} counts. */
    public boolean isAwake(Handle thing) {
        return state.isAwake(state.slots.requireSlot(thing));
    }

    /** The kind that the thing was added as. */
    public Kind kind(Handle thing) {
        return state.slots.resolvedKind(state.slots.requireSlot(thing)).kind;
    }

    /** Where the thing is, leaving out a move that waits for the beat to end. */
    public Vec3 position(Handle thing) {
        return state.sensors.position(state.slots.requireSlot(thing));
    }

    /** Whether the thing holds a state, or has a trait. */
    public boolean holds(Handle thing, String buff) {
        int slot = state.slots.requireSlot(thing);
        Buff found = state.table.buff(buff);
        return state.slots.resolvedKind(slot).profile.hasTrait(found)
                || reader.endsAt(slot, found) != BuffManager.NOT_HELD;
    }

    /** The states that the thing holds, in table order. */
    public List<Buff> states(Handle thing) {
        return reader.states(state.slots.requireSlot(thing));
    }

    /** Beats until a state runs out: 0 if it is not held, {@link Beats#FOREVER} if it never will. */
    public int beatsLeft(Handle thing, String buff) {
        int end = reader.endsAt(state.slots.requireSlot(thing), state.table.buff(buff));
        return end == Beats.FOREVER ? end : Math.max(0, end - state.beat);
    }

    /** The value of the thing's sensor, or 0 if it has none for this element. */
    public int value(Handle thing, Element element) {
        return reader.value(state.slots.requireSlot(thing), SensorLayout.elementIndex(element, state.elements));
    }

    /** The summed push that the thing's sensor for a directed element felt in the last beat. */
    public Vec3 push(Handle thing, Element element) {
        return reader.push(state.slots.requireSlot(thing), SensorLayout.elementIndex(element, state.elements));
    }

    /** What the thing passes on in the next beat, in the order of the world's elements. Empty unless it is a live relay. */
    public List<Relaying> relaying(Handle thing) {
        return reader.relaying(state.slots.requireSlot(thing));
    }

    /**
     * Whether, in the last beat, any relay began or ceased to pass something on, or changed its amount or reach. That is so
     * while a pulse is on its way and while a circuit fills or drains, and not while a circuit is steady.
     */
    public boolean isConductionChanging() {
        return state.sensors.relays().isChanging();
    }

    /** The whole state, with the hits and offers that wait. Only between beats. */
    public Snapshot snapshot() {
        if (beat.isOpen() || notifying) {
            throw new IllegalStateException("a snapshot is taken between beats; end this one with beat() first");
        }
        return snapshots.take();
    }

    /** Restores a snapshot of any world with this table and these elements. A beat under way is abandoned. */
    public void restore(Snapshot snapshot) {
        requireNotNotifying();
        if (snapshot.table != state.table || !snapshot.elements.equals(state.elements)) {
            throw new IllegalArgumentException("the snapshot is of a world with another table or other elements");
        }
        if (beat.isOpen()) {
            beat.end();
        }
        deferredChanges.clear();
        snapshots.restore(snapshot);
    }

    /**
     * Opens what {@link Snapshot#toBytes} wrote, under this world's table and elements, and changes nothing. States and
     * elements that this world does not know are left out. Damaged bytes are an {@link IllegalArgumentException}.
     *
     * @param earlier the snapshot that it was written against, as this world read it; or null
     * @param kinds the kind of each thing, which the bytes do not hold
     */
    public Snapshot read(byte[] bytes, @Nullable Snapshot earlier, Function<Handle, Kind> kinds) {
        return new SnapshotReader(state, bytes, kinds).read(Snapshot.pagesOf(earlier));
    }

    /** A hash of the whole state, for comparing two runs. It may differ between versions of the library. */
    public long hash() {
        return WorldHash.of(state, reader, beat.currentInput(), deferredChanges);
    }

    private void beginBeatIfNeeded() {
        requireNotNotifying();
        if (!beat.isOpen()) {
            beat.begin(!listeners.isEmpty(), linkFilter);
        }
    }

    private void requireNotNotifying() {
        if (notifying) {
            throw new IllegalStateException(
                    "a listener cannot call beat(), work() or restore(); do that after beat() returns");
        }
    }

    private void queueHit(PendingHit pending) {
        pending.hit().doses().forEach(dose -> SensorLayout.elementIndex(dose.element(), state.elements));
        state.input.hits.add(pending);
    }

    private void applyOrDefer(WorldChange change) {
        state.slots.requireSlot(change.thing());
        if (beat.isOpen() || notifying) {
            deferredChanges.add(change);
        } else {
            state.apply(change);
        }
    }
}
