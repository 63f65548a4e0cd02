package dev.emberfen.game.sim;

import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Hits;
import java.util.function.Consumer;

/** Switches each machine on and off, and has it do its work. Only between beats, as what it makes may block sight. */
record Machines(World world, Spouts spouts, Makers makers) {
    /** How far from a plate's height something may be and still press it. */
    private static final float PRESSING = 0.15f;

    /** Senders first, so that a receiver answers in the same beat. */
    void beat() {
        each(thing -> {
            if (thing.type().behaviour() instanceof Behaviour.Plate plate) {
                turn(thing, isPressed(thing, plate));
            } else if (thing.type().behaviour() instanceof Behaviour.Gauge gauge) {
                turn(
                        thing,
                        gauge.feeling()
                                .isFeltAt(world.elements.value(
                                        thing.handle(), gauge.feeling().element())));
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
        world.things.forEachBusy(thing -> {
            if (thing.mind() instanceof Mind.Machine) {
                turn.accept(thing);
            }
        });
    }

    private Thing turn(Thing thing, boolean on) {
        if (thing.machine().on() == on) {
            return thing;
        }
        Thing turned = thing.thinking(thing.machine().switched(on));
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
            spouts.deliver(Hits.aimed(spout.hit(), Plane.heading(thing.facing())), thing.position(), thing);
        } else if (receiver instanceof Behaviour.Launch launch) {
            makers.launch(thing, launch);
        } else if (receiver instanceof Behaviour.Grow grow) {
            makers.grow(thing, grow);
        }
    }
}
