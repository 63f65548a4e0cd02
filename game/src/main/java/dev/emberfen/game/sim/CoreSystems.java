package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Event;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.feature.gate.GateSystem;
import dev.emberfen.game.feature.grazer.GrazerSystem;
import dev.emberfen.game.feature.grazer.RefugeFinder;
import dev.emberfen.game.feature.hunter.ChargeAttack;
import dev.emberfen.game.feature.hunter.HunterSystem;
import dev.emberfen.game.feature.lift.LiftSystem;
import dev.emberfen.game.feature.projectile.ProjectileSystem;
import dev.emberfen.game.feature.windfall.PropContacts;
import dev.emberfen.game.feature.windfall.PropSpawner;
import dev.emberfen.game.feature.windfall.RoundSystem;
import dev.emberfen.game.sim.effect.AimedHits;
import dev.emberfen.game.sim.effect.EffectRunner;
import dev.emberfen.game.sim.effect.HealthSystem;
import dev.emberfen.game.sim.effect.ReactionSystem;
import dev.emberfen.game.sim.effect.Spawner;
import dev.emberfen.game.sim.grid.Clearance;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.grid.Hazards;
import dev.emberfen.game.sim.grid.PathFinder;
import dev.emberfen.game.sim.grid.Vision;
import dev.emberfen.game.sim.hero.Aiming;
import dev.emberfen.game.sim.hero.Casting;
import dev.emberfen.game.sim.hero.Hands;
import dev.emberfen.game.sim.hero.HeroController;
import dev.emberfen.game.sim.hero.Pushing;
import dev.emberfen.game.sim.hero.Reach;
import dev.emberfen.game.sim.hero.WinCondition;
import dev.emberfen.game.sim.motion.Coasting;
import dev.emberfen.game.sim.motion.FallSystem;
import dev.emberfen.game.sim.motion.IceFloors;
import dev.emberfen.game.sim.motion.Ramming;
import dev.emberfen.game.sim.motion.SlideSystem;
import dev.emberfen.game.sim.motion.WalkSystem;
import dev.emberfen.game.sim.motion.WindSystem;
import dev.emberfen.game.sim.physics.BulletMirror;
import dev.emberfen.game.sim.physics.RigidBodySystem;
import dev.emberfen.game.sim.signal.MachineSystem;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.Optional;

/** Every behaviour, wired together, and the order in which they take their turns. */
final class CoreSystems {
    final Footing footing;
    final Reach reach;
    final Aiming aiming;
    final Vision vision;
    final WinCondition goal;
    final PathFinder paths;

    private final World world;
    private final RigidBodySystem props;
    private final RefugeFinder refuges;
    private final Spawner spawner;
    private final HeroController hero;
    private final GrazerSystem grazing;
    private final HunterSystem hunting;
    private final ProjectileSystem flying;
    private final GateSystem gates;
    private final LiftSystem lifts;
    private final FallSystem falls;
    private final SlideSystem slides;
    private final WindSystem winds;
    private final MachineSystem machines;
    private final HealthSystem healthSystem;
    private final ReactionSystem reactions;
    private final Optional<RoundSystem> windfall;

    CoreSystems(World world) {
        this.world = world;
        footing = new Footing(world);
        reach = new Reach(world, footing);
        aiming = new Aiming(world, reach);
        vision = new Vision(world);
        goal = new WinCondition(world);
        healthSystem = new HealthSystem(world);
        spawner = new Spawner(world, healthSystem);
        Clearance clearance = new Clearance(world, footing);
        Hazards hazards = new Hazards(world);
        WalkSystem walker = new WalkSystem(world, footing);
        Ramming ramming = new Ramming(world, footing);
        AimedHits aimedHits = new AimedHits(world);
        IceFloors floors = new IceFloors(world, footing);
        Hands hands = new Hands(world, reach, walker);
        paths = new PathFinder(world, footing, hazards);
        slides = new SlideSystem(world, clearance);
        winds = new WindSystem(world, clearance, slides);
        BulletMirror mirror = new BulletMirror(world, footing, floors);
        props = new RigidBodySystem(world, mirror, new Coasting(world, footing, clearance, slides), ramming);
        windfall = world.arena.map(arena -> new RoundSystem(
                world,
                arena,
                new PropSpawner(world, arena, spawner),
                new PropContacts(world, arena, mirror, spawner, healthSystem)));
        hero = new HeroController(
                world,
                walker,
                hands,
                new Pushing(world, clearance, slides),
                new Casting(world, hands, aiming, aimedHits, spawner));
        refuges = new RefugeFinder(world, paths, hazards);
        grazing = new GrazerSystem(world, walker, paths, refuges);
        hunting = new HunterSystem(world, walker, paths, vision, new ChargeAttack(world, walker, ramming), healthSystem);
        flying = new ProjectileSystem(world, aiming);
        gates = new GateSystem(world, footing, clearance, slides);
        lifts = new LiftSystem(world);
        falls = new FallSystem(world);
        machines = new MachineSystem(world, aimedHits, new Makers(world, reach, clearance, spawner));
        reactions = new ReactionSystem(
                world,
                new EffectRunner(world, footing, clearance, spawner, healthSystem, winds),
                healthSystem,
                winds,
                floors);
    }

    /** Puts the level's things in place. A gate that is powered is open from the start, with what was stacked on it inside. */
    void start() {
        spawner.populate();
        machines.beat();
        world.things.forEachActive(thing -> {
            if (thing.type().behaviour() instanceof Behaviour.Gate
                    && thing.machine().on()) {
                world.put(thing.withState(thing.machine().opened(1)));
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
        world.things.forEachActive(this::turnOf);
        winds.blow();
        world.supports.settle();
        props.step();
        windfall.ifPresent(RoundSystem::step);
        world.supports.settle();
        goal.check();
    }

    private void turnOf(Thing thing) {
        Behaviour behaviour = thing.type().behaviour();
        if (thing.motion() instanceof Motion.Sliding slide) {
            slides.step(thing, slide);
            if (slide.ticksLeft() <= 1 && slide.drive() instanceof Motion.SlideCause.Blown blown) {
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
        world.respreadLimit.hear(events);
        world.supports.refreshSight();
        world.things.forEachActive(falls::removeIfLost);
        reactions.to(events);
        world.things.forEachActive(healthSystem::collect);
        machines.beat();
        world.supports.settle();
    }
}
