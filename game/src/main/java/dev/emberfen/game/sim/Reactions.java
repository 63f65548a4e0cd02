package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Feeling;
import dev.emberfen.game.content.Trigger;
import java.util.List;

/** Carries out what {@code things.yaml} says should follow from a beat's events. */
record Reactions(World world, Effects effects, Vitals vitals, Winds winds, Floors floors) {
    /** All are announced first, as one may remove the thing that a later one is about. */
    void to(List<Event> events) {
        for (Event event : events) {
            Thing thing = world.things.find(event.thing());
            if (thing != null) {
                world.events.add(new SimEvent.Reacted(thing, event));
            }
        }
        events.forEach(this::to);
        winds.blow();
    }

    private void to(Event event) {
        Thing thing = world.things.find(event.thing());
        if (thing == null) {
            return;
        }
        if (thing.type().behaviour() instanceof Behaviour.Drift drift) {
            winds.caught(thing, drift.tiles());
        }
        if (event instanceof Event.BuffAdded added) {
            if (world.level.rules().table().buff(added.buff()).type() == Buff.Type.STATE) {
                vitals.begin(thing.id(), added.buff());
                floors.changed(thing, added.buff());
            }
            effects.apply(thing, Trigger.GAINS, added.buff());
        } else if (event instanceof Event.BuffEnded ended) {
            vitals.end(thing, ended.buff());
            floors.changed(thing, ended.buff());
            if (ended.cause() instanceof Cause.RanOut) {
                effects.apply(thing, Trigger.EXPIRES, ended.buff());
            }
            effects.apply(thing, Trigger.LOSES, ended.buff());
        } else if (event instanceof Event.BandChanged change) {
            Feeling.enteredBy(change).forEach(band -> effects.apply(thing, Trigger.FEELS, band));
        }
    }
}
