package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Event;
import dev.emberfen.game.content.Behaviour;
import java.util.List;
import java.util.Optional;

/** Every behaviour, wired together, and the order in which they take their turns. */
final class Turns {
    final Footing footing;
    final Reach reach;
    final Aiming aiming;
    final Eyes eyes;
    final Goal goal;
    final PathFinder paths;

    private final World world;
    private final Props props;
    private final Refuges refuges;
    private final Spawner spawner;
    private final HeroBehaviour hero;
    private final Grazing grazing;
    private final Hunting hunting;
    private final Flying flying;
    private final Gates gates;
    private final Lifts lifts;
    private final Falls falls;
    private final Slides slides;
    private final Winds winds;
    private final Machines machines;
    private final Vitals vitals;
    private final Reactions reactions;
    private final Optional<Windfall> windfall;

    Turns(World world) {
        this.world = world;
        footing = new Footing(world);
        reach = new Reach(world, footing);
        aiming = new Aiming(world, reach);
        eyes = new Eyes(world);
        goal = new Goal(world);
        vitals = new Vitals(world);
        spawner = new Spawner(world, vitals);
        Room room = new Room(world, footing);
        Hazards hazards = new Hazards(world);
        Walker walker = new Walker(world, footing);
        Ramming ramming = new Ramming(world, footing);
        Spouts spouts = new Spouts(world);
        Floors floors = new Floors(world, footing);
        Hands hands = new Hands(world, reach, walker);
        paths = new PathFinder(world, footing, hazards);
        slides = new Slides(world, room);
        winds = new Winds(world, room, slides);
        BulletMirror mirror = new BulletMirror(world, footing, floors);
        props = new Props(world, mirror, new Coasting(world, footing, room, slides), ramming);
        windfall = world.arena.map(arena -> new Windfall(
                world,
                arena,
                new Flinging(world, arena, spawner),
                new Catching(world, arena, mirror, spawner, vitals)));
        hero = new HeroBehaviour(
                world,
                walker,
                hands,
                new Pushing(world, room, slides),
                new Casting(world, hands, aiming, spouts, spawner));
        refuges = new Refuges(world, paths, hazards);
        grazing = new Grazing(world, walker, paths, refuges);
        hunting = new Hunting(world, walker, paths, eyes, new Charging(world, walker, ramming), vitals);
        flying = new Flying(world, aiming);
        gates = new Gates(world, footing, room, slides);
        lifts = new Lifts(world);
        falls = new Falls(world);
        machines = new Machines(world, spouts, new Makers(world, reach, room, spawner));
        reactions =
                new Reactions(world, new Effects(world, footing, room, spawner, vitals, winds), vitals, winds, floors);
    }

    /** Puts the level's things in place. A gate that is powered is open from the start, with what was stacked on it inside. */
    void start() {
        spawner.populate();
        machines.beat();
        world.things.forEachBusy(thing -> {
            if (thing.type().behaviour() instanceof Behaviour.Gate
                    && thing.machine().on()) {
                world.put(thing.thinking(thing.machine().opened(1)));
                world.refreshSight(thing.tile());
                world.things.on(thing.tile()).stream()
                        .filter(above -> above.position().y() > thing.top() - 0.01f)
                        .forEach(above ->
                                world.put(above.moved(above.position().plus(0, -thing.height(), 0), above.motion())));
            }
        });
        world.supports.forget();
        world.events.clear();
    }

    /** Drops all that a keyframe does not hold, so that play goes on from one alike whether or not it was restored. */
    void forget() {
        props.forget();
        refuges.forget();
        world.supports.forget();
    }

    void tick(Command command) {
        hero.step(command);
        world.things.forEachBusy(this::turnOf);
        winds.blow();
        world.supports.settle();
        props.step();
        windfall.ifPresent(Windfall::step);
        world.supports.settle();
        goal.check();
    }

    private void turnOf(Thing thing) {
        Behaviour behaviour = thing.type().behaviour();
        if (thing.motion() instanceof Motion.Sliding slide) {
            slides.step(thing, slide);
            if (slide.ticksLeft() <= 1 && slide.drive() instanceof Motion.Drive.Blown blown) {
                winds.arrived(world.things.get(thing.id()), blown);
            }
        } else if (thing.motion() instanceof Motion.Falling fall) {
            falls.step(thing, fall);
        } else if (behaviour instanceof Behaviour.Graze graze) {
            grazing.step(thing, graze);
        } else if (behaviour instanceof Behaviour.Hunt hunt) {
            hunting.step(thing, hunt);
        } else if (behaviour instanceof Behaviour.Fly fly && thing.motion() instanceof Motion.Flying flight) {
            flying.step(thing, flight, fly);
        } else if (behaviour instanceof Behaviour.Gate) {
            gates.step(thing);
        } else if (behaviour instanceof Behaviour.Lift lift) {
            lifts.step(thing, lift);
        }
    }

    /** After a beat has ended, with its events. */
    void beat(List<Event> events) {
        world.relapses.hear(events);
        world.supports.refreshSight();
        world.things.forEachBusy(falls::removeIfLost);
        reactions.to(events);
        world.things.forEachBusy(vitals::collect);
        machines.beat();
        world.supports.settle();
    }
}
