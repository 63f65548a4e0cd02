package dev.emberfen.elements.field.manager;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.util.SlotSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a {@link Conductor} for each sensor that has received an element that the world has relays for, and knows which
 * relays are live.
 *
 * <p>An amount keeps its birth from hop to hop, and a sensor refuses what is no stronger and no younger than something
 * that it has had. So an amount passes each relay at most once, and only a real source can keep a ring alive.
 */
public final class RelayManager {
    /** The reach of a thing that is no relay. */
    public static final float NO_REACH = -1;

    // All by element, and then by slot.
    private final @Nullable Conductor[][] conductors;
    private final SlotSet[] able;
    private final SlotSet[] live;
    private int ableCount;
    /** Counts beats, but is not put back by a restore. */
    private long serial;

    private boolean changing;
    private boolean changedInThisBeat;

    RelayManager(int elements) {
        conductors = new Conductor[elements][0];
        able = Stream.generate(SlotSet::new).limit(elements).toArray(SlotSet[]::new);
        live = Stream.generate(SlotSet::new).limit(elements).toArray(SlotSet[]::new);
    }

    /** Whether the world has a thing that can be a relay. Without one, nothing here need be called in a beat. */
    public boolean isInUse() {
        return ableCount > 0;
    }

    /** Notes a thing that relays the element whenever it holds the right buff. */
    public void enter(int slot, int element) {
        ableCount += able[element].contains(slot) ? 0 : 1;
        able[element].add(slot);
    }

    void leave(int slot) {
        for (int element = 0; element < conductors.length; element++) {
            ableCount -= able[element].contains(slot) ? 1 : 0;
            able[element].remove(slot);
            live[element].remove(slot);
            if (slot < conductors[element].length) {
                conductors[element][slot] = null;
            }
        }
    }

    /** Notes an amount that has come straight from a property or a hit. */
    void feel(int slot, int element, int amount, int origin) {
        if (able[element].size() > 0) {
            Conductor conductor = findOrCreate(slot, element);
            int strength = Strength.of(amount, PackedOrigin.isHit(origin));
            if (strength > conductor.direct) {
                conductor.direct = strength;
                conductor.directOrigin = origin;
            }
        }
    }

    /** Starts a sensor's commit, and remembers what has arrived. Null if it has no part in this beat's conduction. */
    @Nullable
    Conductor beginCommit(int slot, int element, int beat) {
        Conductor conductor = find(slot, element);
        if (conductor == null || (!conductor.hasArrival() && conductor.now.strength == 0)) {
            return null;
        }
        conductor.beginCommit(serial);
        if (conductor.relayed > conductor.direct) {
            conductor.now.received.add(conductor.relayed, conductor.relayedBirth);
        } else {
            conductor.relayed = 0;
        }
        if (conductor.direct != 0) {
            conductor.now.received.add(conductor.direct, beat);
        }
        return conductor;
    }

    /** The sensor's conductor, if its commit has begun in this beat. */
    public @Nullable Conductor committing(int slot, int element) {
        Conductor conductor = find(slot, element);
        return conductor != null && conductor.committedIn == serial ? conductor : null;
    }

    /**
     * Ends a sensor's commit. It will pass on the strongest arrival in the next beat, unless {@code cause} is null.
     *
     * @return whether that differs in amount or cause from what it passed on in this one
     */
    public boolean endCommit(int slot, int element, int beat, float reach, @Nullable Cause cause) {
        Conductor conductor = findOrCreate(slot, element);
        Conductor.State now = conductor.now;
        if (cause == null) {
            now.pass(0, 0, 0, null);
        } else if (conductor.relayed != 0) {
            now.pass(conductor.relayed, conductor.relayedBirth, reach, cause);
        } else {
            now.pass(conductor.direct, beat, reach, cause);
        }
        conductor.direct = 0;
        conductor.relayed = 0;
        live[element].set(slot, cause != null);
        Conductor.State before = conductor.before;
        changedInThisBeat |= now.strength != before.strength || now.reach != before.reach;
        return now.amount() != before.amount() || !Objects.equals(cause, before.cause);
    }

    void endBeat() {
        serial++;
        changing = changedInThisBeat;
        changedInThisBeat = false;
    }

    /** Whether, in the last beat, a relay began or ceased to pass something on, or changed its amount or reach. */
    public boolean isChanging() {
        return changing;
    }

    public void restoreChanging(boolean saved) {
        changing = saved;
    }

    /** The sensor's state when the last beat ended, or null if it has none. */
    public Conductor.@Nullable State state(int slot, int element) {
        Conductor conductor = find(slot, element);
        return conductor == null ? null : conductor.committedIn == serial ? conductor.before : conductor.now;
    }

    /** The slot's conductors when the last beat ended. */
    public List<SavedConductor> save(int slot) {
        List<SavedConductor> saved = List.of();
        for (int element = 0; element < conductors.length; element++) {
            Conductor.State state = state(slot, element);
            if (state != null && !state.received.isEmpty()) {
                saved = new ArrayList<>(saved);
                saved.add(
                        new SavedConductor(element, state.received.toList(), state.strength, state.birth, state.cause));
            }
        }
        return saved;
    }

    /** Returns whether it is live. With {@link #NO_REACH} it is not: the rules may have changed since it was saved. */
    public boolean load(int slot, SavedConductor saved, float reach) {
        Conductor.State state = findOrCreate(slot, saved.element()).now;
        for (int at = 0; at < saved.received().size(); at += 2) {
            state.received.add(saved.received().get(at), saved.received().get(at + 1));
        }
        if (saved.cause() == null || reach == NO_REACH) {
            return false;
        }
        state.received.add(saved.strength(), saved.birth());
        state.pass(saved.strength(), saved.birth(), reach, saved.cause());
        live[saved.element()].add(slot);
        return true;
    }

    SlotSet live(int element) {
        return live[element];
    }

    @Nullable
    Conductor find(int slot, int element) {
        return slot < conductors[element].length ? conductors[element][slot] : null;
    }

    Conductor findOrCreate(int slot, int element) {
        Conductor conductor = find(slot, element);
        if (conductor == null) {
            if (slot >= conductors[element].length) {
                conductors[element] = Arrays.copyOf(conductors[element], slot + slot / 4 + 64);
            }
            conductor = new Conductor();
            conductors[element][slot] = conductor;
        }
        return conductor;
    }
}
