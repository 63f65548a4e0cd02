package dev.emberfen.elements;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects a beat's events for the listeners. With no listeners it allocates nothing. */
final class EventRecorder {
    private final WorldState world;
    private final List<Event> events = new ArrayList<>();
    private final CauseFinder causes;
    private boolean recording;
    private Cause offerCause = new Cause.Host();

    EventRecorder(WorldState world, CauseFinder causes) {
        this.causes = causes;
        this.world = world;
    }

    void begin(boolean recording) {
        this.recording = recording;
        events.clear();
    }

    List<Event> events() {
        return events;
    }

    void offerByHost() {
        if (recording) {
            offerCause = new Cause.Host();
        }
    }

    void offerByLink(int element) {
        if (recording) {
            offerCause = new Cause.FromLink(world.elements.get(element).name());
        }
    }

    void offerByExpiry(Buff state) {
        if (recording) {
            offerCause = new Cause.RanOut(state.name());
        }
    }

    void sensorMoved(int slot, int element, int from, int to) {
        if (recording && changesBand(element, from, to)) {
            bandChanged(slot, element, from, to, causes.ofIntake(slot, element));
        }
    }

    /** A sensor went back to 0 because {@code state} ended: through the recipe {@code by}, or by running out. */
    void reset(int slot, int element, int from, Buff state, @Nullable Recipe by) {
        if (recording && changesBand(element, from, 0)) {
            bandChanged(slot, element, from, 0, causeOfEnd(state, by));
        }
    }

    void fired(int slot, Recipe recipe, @Nullable Recipe from) {
        if (recording) {
            events.add(new Event.RecipeFired(world.slots.handle(slot), recipe.name(), causeOfOffer(from)));
        }
    }

    void added(int slot, Buff buff, @Nullable Recipe from) {
        if (recording) {
            events.add(new Event.BuffAdded(world.slots.handle(slot), buff.name(), causeOfOffer(from)));
        }
    }

    void ended(int slot, Buff state, @Nullable Recipe by) {
        if (recording) {
            events.add(new Event.BuffEnded(world.slots.handle(slot), state.name(), causeOfEnd(state, by)));
        }
    }

    void ranAway(int slot, Buff offered) {
        if (recording) {
            events.add(new Event.Runaway(world.slots.handle(slot), offered.name(), offerCause));
        }
    }

    /** {@code cause} is null for a relay that has gone dead. */
    void relayChanged(int slot, int element, int amount, @Nullable Cause cause) {
        if (recording) {
            events.add(new Event.RelayChanged(
                    world.slots.handle(slot),
                    world.elements.get(element).name(),
                    amount,
                    cause == null ? new Cause.Drift() : cause));
        }
    }

    private boolean changesBand(int element, int from, int to) {
        return from != to && !world.elements.get(element).bandOf(from).contains(to);
    }

    private void bandChanged(int slot, int number, int from, int to, Cause cause) {
        Element element = world.elements.get(number);
        events.add(new Event.BandChanged(
                world.slots.handle(slot),
                element.name(),
                element.bandOf(from).name(),
                element.bandOf(to).name(),
                cause));
    }

    private Cause causeOfOffer(@Nullable Recipe from) {
        return from == null ? offerCause : new Cause.FromRecipe(from.name());
    }

    private static Cause causeOfEnd(Buff state, @Nullable Recipe by) {
        return by == null ? new Cause.RanOut(state.name()) : new Cause.FromRecipe(by.name());
    }
}
