package dev.emberfen.game.sim.hero;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.sim.motion.ThrowArc;
import dev.emberfen.game.sim.motion.WalkSystem;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.HeroState;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Rotation;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.SlideCause;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;

/** The hero's hand actions: lifting, carrying, dropping, throwing, striking and holding out. */
public record Hands(World world, Reach reach, WalkSystem walker) {
    public static final int STRIKE_HIT_TICK = 6;

    private static final int REACH_TICKS = 6;
    private static final float THROW_SPIN = 1.5f;

    /** Starts an action, if it can be done. */
    void begin(Action action, Vec3 aim) {
        Vec3 from = world.hero().position();
        Thing carried = world.things.find(world.heroState().carried());
        if (action == Action.STRIKE) {
            start(carried == null ? HeroActivity.STRIKE : HeroActivity.HOLD_OUT, reach.strike(from, aim));
        } else if (carried == null) {
            reach.lift(from, aim).filter(thing -> action == Action.LIFT).ifPresent(this::lift);
        } else if (action == Action.DROP) {
            reach.drop(from, aim).ifPresent(spot -> {
                start(HeroActivity.DROP, spot);
                Rotation rotation = carried.rotation();
                release(
                        carried,
                        carried.position(),
                        new Motion.Sliding(
                                rotation, spot, rotation, HeroActivity.DROP.ticks() - 2, new SlideCause.Placed()));
            });
        } else if (action == Action.THROW) {
            ThrowArc arc = reach.heroThrowArc(from, aim);
            start(HeroActivity.THROW, arc.to());
            release(
                    carried,
                    arc.from(),
                    Motion.Loose.thrown(carried.rotation(), arc.launch(), new Vec3(0, THROW_SPIN, 0)));
        }
    }

    void start(HeroActivity activity, Vec3 aim) {
        world.put(world.hero().withState(world.heroState().doing(activity, aim)));
        world.events.add(new SimEvent.Acted(world.hero(), activity, aim));
    }

    /** Lands a strike at the right tick, and moves the carried thing with the hero. */
    void step() {
        Thing hero = world.hero();
        HeroState state = world.heroState();
        if (state.activity() == HeroActivity.STRIKE
                && state.ticks() == STRIKE_HIT_TICK
                && reach.strikeLands(hero.position(), state.aim())) {
            world.elements.hit(reach.strikeHit(), state.aim(), hero.handle());
        }
        Thing carried = world.things.find(state.carried());
        if (carried == null) {
            return;
        }
        if (world.outcome == Outcome.DEFEATED) {
            release(carried, carried.position(), Motion.Loose.released(carried.rotation()));
            return;
        }
        Vec3 at = heldAt(hero, state, carried);
        world.put(carried.moved(at, carried.motion()).turned(hero.facing()));
        // Wading soaks the carried thing, so the element library is told that it is at the hero's feet.
        Vec3 sensedAt = walker.isWading(hero) && state.activity() != HeroActivity.HOLD_OUT ? hero.position() : at;
        if (!sensedAt.equals(world.elements.position(carried.handle()))) {
            world.elements.move(carried.handle(), sensedAt);
        }
    }

    private Vec3 heldAt(Thing hero, HeroState state, Thing carried) {
        Vec3 inArms = hero.position()
                .plus(0, Reach.CARRY_HEIGHT, 0)
                .plus(GroundMath.heading(hero.facing()).times(hero.radius() - 0.02f));
        int ticksLeft = state.activity().ticks() - state.ticks();
        if (state.activity() == HeroActivity.LIFT) {
            return GroundMath.lerp(carried.position(), inArms, Math.min(1, 2f / ticksLeft));
        }
        if (state.activity() == HeroActivity.HOLD_OUT) {
            float out = Math.min(1, Math.min(state.ticks(), ticksLeft) / (float) REACH_TICKS);
            return GroundMath.lerp(inArms, reach.holdOut(hero.position(), state.aim()), out);
        }
        return inArms;
    }

    private void lift(Thing thing) {
        start(HeroActivity.LIFT, thing.position());
        world.wakeAbove(thing);
        world.put(thing.moved(thing.position(), new Motion.Carried()));
        world.put(world.hero().withState(world.heroState().carrying(thing.id())));
        world.elements.ignore(world.hero().handle(), thing.handle());
    }

    /** The hero keeps ignoring the thing's elements until the activity ends, by when the thing has left the hands. */
    private void release(Thing carried, Vec3 at, Motion motion) {
        world.put(carried.moved(at, motion));
        world.elements.move(carried.handle(), at);
        world.put(world.hero().withState(world.heroState().carrying(Thing.NONE)));
    }

    /** Call when an activity ends. */
    void finish() {
        if (!world.heroState().isCarrying()) {
            world.elements.ignore(world.hero().handle(), null);
        }
    }
}
