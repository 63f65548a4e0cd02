package dev.emberfen.game.sim;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.effect.AimedHits;
import dev.emberfen.game.sim.effect.BuffTimers;
import dev.emberfen.game.sim.effect.EffectRunner;
import dev.emberfen.game.sim.effect.HealthSystem;
import dev.emberfen.game.sim.effect.Offers;
import dev.emberfen.game.sim.effect.ReactionSystem;
import dev.emberfen.game.sim.effect.RespreadLimit;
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
import dev.emberfen.game.sim.hero.Refusals;
import dev.emberfen.game.sim.hero.WinCondition;
import dev.emberfen.game.sim.motion.Coasting;
import dev.emberfen.game.sim.motion.FallSystem;
import dev.emberfen.game.sim.motion.IceFloors;
import dev.emberfen.game.sim.motion.Ramming;
import dev.emberfen.game.sim.motion.SlideSystem;
import dev.emberfen.game.sim.motion.SupportSystem;
import dev.emberfen.game.sim.motion.WalkSystem;
import dev.emberfen.game.sim.motion.WindSystem;
import dev.emberfen.game.sim.physics.BulletMirror;
import dev.emberfen.game.sim.physics.PhysicsExtension;
import dev.emberfen.game.sim.physics.RigidBodySystem;
import dev.emberfen.game.sim.signal.MachineSystem;
import dev.emberfen.game.sim.signal.Signals;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.World;

/** The systems that every level has, all wired to one world. Features build their own systems from these. */
public final class CoreSystems {
    public final World world;
    public final Footing footing;
    public final Clearance clearance;
    public final Hazards hazards;
    public final PathFinder paths;
    public final Vision vision;
    public final WalkSystem walker;
    public final SlideSystem slides;
    public final WindSystem winds;
    public final Ramming ramming;
    public final HealthSystem health;
    public final Spawner spawner;
    public final AimedHits aimedHits;
    public final Offers offers;
    public final Reach reach;
    public final Aiming aiming;
    final Refusals refusals;
    final Signals signals;
    final RespreadLimit respreadLimit;
    final SupportSystem supports;
    final FallSystem falls;
    final RigidBodySystem bodies;
    final MachineSystem machines;
    final ReactionSystem reactions;
    final HeroController hero;
    final WinCondition winCondition;

    CoreSystems(Level level) {
        world = new World(level);
        signals = new Signals(world, level.placements());
        respreadLimit = new RespreadLimit(world);
        supports = new SupportSystem(world);
        world.elements.filterLinks(respreadLimit);
        world.listen(supports);

        footing = new Footing(world);
        clearance = new Clearance(world, footing);
        hazards = new Hazards(world);
        paths = new PathFinder(world, footing, hazards);
        vision = new Vision(world);

        walker = new WalkSystem(world, footing);
        slides = new SlideSystem(world, clearance);
        winds = new WindSystem(world, clearance, slides);
        ramming = new Ramming(world, footing);
        falls = new FallSystem(world, supports);
        IceFloors floors = new IceFloors(world, footing, supports);
        BulletMirror mirror = new BulletMirror(world, footing, floors, supports);
        bodies = new RigidBodySystem(world, mirror, new Coasting(world, footing, clearance, slides), ramming);

        health = new HealthSystem(world);
        BuffTimers timers = new BuffTimers(world);
        spawner = new Spawner(world, timers);
        offers = new Offers(world);
        aimedHits = new AimedHits(world);
        machines = new MachineSystem(world, signals);
        reactions = new ReactionSystem(
                world,
                new EffectRunner(world, footing, clearance, spawner, health, winds, signals, supports, offers),
                timers,
                winds,
                floors);

        reach = new Reach(world, footing);
        aiming = new Aiming(world, reach);
        Hands hands = new Hands(world, reach, walker);
        Pushing pushing = new Pushing(world, clearance, slides);
        hero = new HeroController(
                world, walker, hands, pushing, new Casting(world, hands, aiming, aimedHits, offers, spawner));
        winCondition = new WinCondition(world, signals);
        refusals = new Refusals(world, footing, hazards, reach, aiming, pushing, winCondition);

        for (Feature<?> feature : level.rules().features().all(Feature.class)) {
            if (install(feature) instanceof PhysicsExtension extension) {
                mirror.extend(extension);
            }
        }
    }

    private <B extends Behaviour> BehaviourSystem<B> install(Feature<B> feature) {
        BehaviourSystem<B> system = feature.system(this);
        world.systems.add(feature.behaviourClass(), system);
        return system;
    }
}
