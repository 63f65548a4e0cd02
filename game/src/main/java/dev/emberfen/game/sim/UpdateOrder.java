package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Event;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SlideCause;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.List;

/** The order in which the systems run: at the start, in each tick and at the end of each beat. */
record UpdateOrder(World world, CoreSystems core) {
    /** Puts the level's things in place, and switches its machines on. */
    void start() {
        core.spawner.populate();
        core.machines.beat();
        world.things.forEachActive(thing -> world.systems.forEachBehaviour(thing, BehaviourSystem::start));
        core.supports.clearCaches();
        world.events.clear();
    }

    void tick(Command command) {
        core.hero.step(command);
        for (int id = world.things.nextActive(0); id >= 0; id = world.things.nextActive(id + 1)) {
            // The hero has had its turn, unless it is being blown along or has other behaviours.
            Thing thing = world.things.get(id);
            if (id != world.heroId
                    || !(thing.motion() instanceof Motion.Walking)
                    || thing.type().behaviours().size() > 1) {
                move(thing);
            }
        }
        core.winds.blow();
        core.supports.settle();
        core.bodies.step();
        core.supports.settle();
        core.winCondition.check();
    }

    private void move(Thing thing) {
        switch (thing.motion().kind()) {
            case SLIDING -> slide(thing, (Motion.Sliding) thing.motion());
            case FALLING -> core.falls.step(thing, (Motion.Falling) thing.motion());
            case FIXED, WALKING, LOOSE, FLYING, CARRIED -> {
                if (!world.puppets.get(thing.id())) {
                    world.systems.forEachBehaviour(thing, BehaviourSystem::tick);
                }
            }
        }
    }

    private void slide(Thing thing, Motion.Sliding slide) {
        core.slides.step(thing, slide);
        if (slide.ticksLeft() <= 1 && slide.cause() instanceof SlideCause.Blown blown) {
            core.winds.arrived(world.things.get(thing.id()), blown);
        }
    }

    /** {@code events} are those of the beat that has just ended. */
    void beat(List<Event> events) {
        core.respreadLimit.onBeat(events);
        core.supports.refreshSight();
        for (int id = world.things.nextActive(0); id >= 0; id = world.things.nextActive(id + 1)) {
            core.falls.removeIfLost(world.things.get(id));
        }
        core.reactions.react(events);
        for (int id = world.things.nextActive(0); id >= 0; id = world.things.nextActive(id + 1)) {
            core.reactions.repeat(world.things.get(id));
        }
        core.machines.beat();
        core.supports.settle();
    }

    /** Drops everything that a keyframe does not store, so that play continues the same with or without a restore. */
    void clearCaches() {
        core.bodies.clearCaches();
        world.systems.all().forEach(BehaviourSystem::clearCaches);
        core.supports.clearCaches();
    }
}
