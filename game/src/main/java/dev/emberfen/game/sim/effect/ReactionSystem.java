package dev.emberfen.game.sim.effect;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.motion.IceFloors;
import dev.emberfen.game.sim.motion.WindSystem;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Health;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.Map;

/** Runs the effects that {@code things.yaml} attaches to a beat's element events. */
public record ReactionSystem(World world, EffectRunner effects, BuffTimers timers, WindSystem winds, IceFloors floors) {
    /** Publishes all the events before running any effects, as an effect may remove a later event's thing. */
    public void react(List<Event> events) {
        for (Event event : events) {
            Thing thing = world.things.find(event.thing());
            if (thing != null) {
                world.events.add(new SimEvent.Reacted(thing, event));
            }
        }
        for (int index = 0; index < events.size(); index++) {
            react(events.get(index));
        }
        winds.blow();
    }

    /** Runs what the thing's buffs do each second. Call only between beats, as it may remove the thing. */
    public void repeat(Thing thing) {
        List<Health.Timer> due = timers.takeDue(thing);
        if (!due.isEmpty()) {
            effects.repeat(thing.id(), due);
        }
    }

    private void react(Event event) {
        Thing thing = world.things.find(event.thing());
        if (thing == null) {
            return;
        }
        world.systems.forEachBehaviour(thing, BehaviourSystem::reacted);
        if (event instanceof Event.BuffAdded added) {
            if (world.level.rules().table().buff(added.buff()).type() == Buff.Type.STATE) {
                timers.start(thing.id(), added.buff());
                floors.changed(thing, added.buff());
            }
            effects.apply(thing, Trigger.GAINS, added.buff());
        } else if (event instanceof Event.BuffEnded ended) {
            timers.stop(thing, ended.buff());
            floors.changed(thing, ended.buff());
            if (ended.cause() instanceof Cause.RanOut) {
                effects.apply(thing, Trigger.EXPIRES, ended.buff());
            }
            effects.apply(thing, Trigger.LOSES, ended.buff());
        } else if (event instanceof Event.BandChanged change
                && !thing.type().effects().getOrDefault(Trigger.FEELS, Map.of()).isEmpty()) {
            thing.type().bandsEnteredBy(change).forEach(band -> effects.apply(thing, Trigger.FEELS, band));
        }
    }
}
