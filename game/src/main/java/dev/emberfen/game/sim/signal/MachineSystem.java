package dev.emberfen.game.sim.signal;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.sim.Makers;
import dev.emberfen.game.sim.effect.AimedHits;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Plane;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.function.Consumer;

/** Switches each machine on and off, and has it do its work. Only between beats, as what it makes may block sight. */
public record MachineSystem(World world, AimedHits aimedHits, Makers makers) {
    /** How far from a plate's height something may be and still press it. */
    private static final float PRESSING = 0.15f;

    /** Senders first, so that a receiver answers in the same beat. */
    public void beat() {
        each(thing -> {
            if (thing.type().behaviour() instanceof Behaviour.Plate plate) {
                turn(thing, isPressed(thing, plate));
            } else if (thing.type().behaviour() instanceof Behaviour.Gauge gauge) {
                turn(
                        thing,
                        gauge.sensorBand()
                                .isFeltAt(world.elements.value(
                                        thing.handle(), gauge.sensorBand().element())));
            }
        });
        world.signals.update();
        each(thing -> {
            if (thing.type().behaviour() instanceof Behaviour.Receiver receiver) {
                work(turn(thing, isPowered(thing, receiver)), receiver);
            }
        });
    }

    private void each(Consumer<Thing> turn) {
        world.things.forEachActive(thing -> {
            if (thing.state() instanceof BehaviourState.Machine) {
                turn.accept(thing);
            }
        });
    }

    private Thing turn(Thing thing, boolean on) {
        if (thing.machine().on() == on) {
            return thing;
        }
        Thing turned = thing.withState(thing.machine().switched(on));
        world.put(turned);
        world.events.add(new SimEvent.Switched(turned, on));
        return turned;
    }

    private boolean isPressed(Thing plate, Behaviour.Plate tuning) {
        return world.things.on(plate.tile()).stream()
                .anyMatch(other ->
                        Math.abs(other.position().y() - plate.position().y()) < PRESSING
                                && !(other.motion() instanceof Motion.Carried)
                                && (other.type().behaviour().walks()
                                        || other.is(body -> body.isLoose() && body.mass() >= tuning.mass())));
    }

    /** With nothing wired to it, what moves stays put and all else runs. */
    private boolean isPowered(Thing thing, Behaviour.Receiver receiver) {
        boolean unwired = !(receiver instanceof Behaviour.Gate || receiver instanceof Behaviour.Lift);
        return world.wiring(thing).opens().map(world.signals::hold).orElse(unwired) && !world.isStill(thing);
    }

    private void work(Thing thing, Behaviour.Receiver receiver) {
        if (thing.is(Body::opaque)) {
            world.refreshSight(thing.tile());
        }
        if (receiver instanceof Behaviour.Spout spout && thing.machine().on()) {
            aimedHits.deliver(Hits.aimed(spout.hit(), Plane.heading(thing.facing())), thing.position(), thing);
        } else if (receiver instanceof Behaviour.Launch launch) {
            makers.launch(thing, launch);
        } else if (receiver instanceof Behaviour.Grow grow) {
            makers.grow(thing, grow);
        }
    }
}
