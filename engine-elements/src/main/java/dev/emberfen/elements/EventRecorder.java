package dev.emberfen.elements;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.manager.IntakeBuffer;
import dev.emberfen.elements.field.manager.PackedOrigin;
import dev.emberfen.elements.field.manager.PendingHit;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects a beat's events for the listeners. With no listeners it allocates nothing. */
final class EventRecorder {
    private final WorldState world;
    private final List<Event> events = new ArrayList<>();
    private List<PendingHit> hits = List.of();
    private boolean recording;
    private Cause offerCause = new Cause.Host();

    EventRecorder(WorldState world) {
        this.world = world;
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
            offerCause = new Cause.FromLink(world.elements.get(element).name());
        }
    }

    void offerByExpiry(Buff state) {
        if (recording) {
            offerCause = new Cause.RanOut(state.name());
        }
    }

    void sensorMoved(int slot, int element, int from, int to, IntakeBuffer intake) {
        if (recording && changesBand(element, from, to)) {
            bandChanged(slot, element, from, to, causeOf(intake));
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

    /** The strongest source in a sensor's intake, or drift if it received nothing. */
    Cause causeOf(IntakeBuffer intake) {
        if (!intake.any()) {
            return new Cause.Drift();
        }
        int origin = intake.origin();
        if (PackedOrigin.isHit(origin)) {
            PendingHit hit = hits.get(PackedOrigin.hit(origin));
            return new Cause.FromHit(hit.source(), hit.buff());
        }
        int source = PackedOrigin.slot(origin);
        return new Cause.FromProperty(
                world.slots.handle(source),
                world.slots.resolvedKind(source).enablingBuffOf(PackedOrigin.property(origin)));
    }

    private Cause causeOfOffer(@Nullable Recipe from) {
        return from == null ? offerCause : new Cause.FromRecipe(from.name());
    }

    private static Cause causeOfEnd(Buff state, @Nullable Recipe by) {
        return by == null ? new Cause.RanOut(state.name()) : new Cause.FromRecipe(by.name());
    }
}
