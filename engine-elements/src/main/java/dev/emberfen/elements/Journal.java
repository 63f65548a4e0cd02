package dev.emberfen.elements;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.manager.Intakes;
import dev.emberfen.elements.field.manager.Origins;
import dev.emberfen.elements.field.manager.PendingHit;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes down a beat's events. With nobody listening it makes no objects. */
final class Journal {
    private final Store store;
    private final List<Event> events = new ArrayList<>();
    private List<PendingHit> hits = List.of();
    private boolean recording;
    private Cause offerCause = new Cause.Host();

    Journal(Store store) {
        this.store = store;
    }

    void begin(boolean recording, List<PendingHit> hits) {
        this.recording = recording;
        this.hits = hits;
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
            offerCause = new Cause.FromLink(store.elements.get(element).name());
        }
    }

    void offerByExpiry(Buff state) {
        if (recording) {
            offerCause = new Cause.RanOut(state.name());
        }
    }

    void sensed(int slot, int element, int from, int to, Intakes intake) {
        if (recording && changesBand(element, from, to)) {
            bandChanged(slot, element, from, to, causeOf(intake));
        }
    }

    /** A sensor went back to 0 because {@code state} ended: through the recipe {@code by}, or by running out. */
    void reset(int slot, int element, int from, Buff state, @Nullable Recipe by) {
        if (recording && changesBand(element, from, 0)) {
            bandChanged(slot, element, from, 0, endOf(state, by));
        }
    }

    void fired(int slot, Recipe recipe, @Nullable Recipe from) {
        if (recording) {
            events.add(new Event.RecipeFired(store.slots.handle(slot), recipe.name(), productOf(from)));
        }
    }

    void added(int slot, Buff buff, @Nullable Recipe from) {
        if (recording) {
            events.add(new Event.BuffAdded(store.slots.handle(slot), buff.name(), productOf(from)));
        }
    }

    void ended(int slot, Buff state, @Nullable Recipe by) {
        if (recording) {
            events.add(new Event.BuffEnded(store.slots.handle(slot), state.name(), endOf(state, by)));
        }
    }

    void ranAway(int slot, Buff offered) {
        if (recording) {
            events.add(new Event.Runaway(store.slots.handle(slot), offered.name(), offerCause));
        }
    }

    private boolean changesBand(int element, int from, int to) {
        return from != to && !store.elements.get(element).bandOf(from).contains(to);
    }

    private void bandChanged(int slot, int number, int from, int to, Cause cause) {
        Element element = store.elements.get(number);
        events.add(new Event.BandChanged(
                store.slots.handle(slot),
                element.name(),
                element.bandOf(from).name(),
                element.bandOf(to).name(),
                cause));
    }

    /** What moved the sensor whose intake this is. */
    Cause causeOf(Intakes intake) {
        if (!intake.any()) {
            return new Cause.Drift();
        }
        int origin = intake.origin();
        if (Origins.isHit(origin)) {
            PendingHit hit = hits.get(Origins.hit(origin));
            return new Cause.FromHit(hit.source(), hit.buff());
        }
        int source = Origins.slot(origin);
        return new Cause.FromProperty(
                store.slots.handle(source), store.slots.archetype(source).switchOf(Origins.property(origin)));
    }

    private Cause productOf(@Nullable Recipe from) {
        return from == null ? offerCause : new Cause.FromRecipe(from.name());
    }

    private static Cause endOf(Buff state, @Nullable Recipe by) {
        return by == null ? new Cause.RanOut(state.name()) : new Cause.FromRecipe(by.name());
    }
}
