package dev.emberfen.game.sim.signal;

import dev.emberfen.game.content.level.Condition;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.BehaviourSystems;
import dev.emberfen.game.sim.state.MachineState;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.Optional;

/**
 * Switches each machine on and off, and runs it. This happens only between beats, as what a machine spawns may block
 * sight.
 */
public record MachineSystem(World world, Signals signals) {
    /** Senders go first, so that a receiver answers in the same beat. */
    public void beat() {
        forEach(Behaviour.Sender.class, this::updateSender);
        signals.update();
        forEach(Behaviour.Receiver.class, this::updateReceiver);
    }

    private void forEach(Class<? extends Behaviour.Machine> role, BehaviourSystems.Call call) {
        for (int id = world.things.nextActive(0); id >= 0; id = world.things.nextActive(id + 1)) {
            Thing thing = world.things.get(id);
            if (thing.type().has(role)) {
                world.systems.forEachBehaviour(thing, call);
            }
        }
    }

    private void updateSender(BehaviourSystem<Behaviour> system, Thing thing, Behaviour behaviour) {
        if (behaviour instanceof Behaviour.Sender) {
            switchTo(thing, behaviour, system.isTriggered(thing, behaviour));
        }
    }

    private void updateReceiver(BehaviourSystem<Behaviour> system, Thing thing, Behaviour behaviour) {
        if (behaviour instanceof Behaviour.Receiver receiver) {
            Optional<Condition> opens = world.wiring(thing).opens();
            boolean powered = opens.isPresent() ? signals.isMet(opens.get()) : receiver.runsUnwired();
            Thing switched = switchTo(thing, behaviour, powered && !world.isImmobilised(thing));
            if (switched.is(Body::opaque)) {
                world.refreshSight(switched.tile());
            }
            system.work(switched, behaviour);
        }
    }

    private Thing switchTo(Thing thing, Behaviour machine, boolean on) {
        MachineState state = (MachineState) thing.stateOf(machine.getClass());
        if (state.on() == on) {
            return thing;
        }
        Thing switched = thing.withState(machine, state.switched(on));
        world.put(switched);
        world.events.add(new SimEvent.Switched(switched, on));
        return switched;
    }
}
