package dev.emberfen.game.sim.hero;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.sim.motion.WalkSystem;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.HeroState;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.Optional;

/** Turns each tick's command into what the hero does. */
public record HeroController(World world, WalkSystem walker, Hands hands, Pushing pushing, Casting casting) {
    private static final int LEAN_TICKS_BEFORE_PUSH = 10;
    private static final float TURN_PER_TICK = 0.5f;

    public void step(Command given) {
        if (!(world.hero().motion() instanceof Motion.Walking)) {
            hands.step();
            return;
        }
        boolean controllable = world.outcome == Outcome.PLAYING && !world.isImmobilised(world.hero());
        Command command = controllable ? given : Command.STAND;
        if (world.heroState().activity() == HeroActivity.NONE && command.action() == Action.CAST) {
            casting.begin(command.skill(), command.aim());
        } else if (world.heroState().activity() == HeroActivity.NONE && command.action() != null) {
            hands.begin(command.action(), command.aim());
        }
        if (world.heroState().activity() == HeroActivity.NONE) {
            walk(GroundMath.clampLength(GroundMath.atHeight(command.move(), 0), 1));
        } else {
            continueActivity();
        }
        hands.step();
        casting.step();
    }

    private void walk(Vec3 move) {
        Thing hero = world.hero();
        HeroState state = world.heroState();
        float speed = state.isCarrying()
                ? world.heroBehaviour().carrying()
                : world.heroBehaviour().walk();
        if (move.x() == 0 && move.z() == 0) {
            walker.walk(hero.withState(state.leaningFor(0)), move);
            return;
        }
        speed = world.systems.heroSpeed(speed);
        Optional<Pushing.Lean> lean = move.length() > Command.TURN * 2
                ? pushing.leanOf(hero, move).filter(pushing::hasRoom)
                : Optional.empty();
        if (lean.isPresent() && state.leanTicks() >= LEAN_TICKS_BEFORE_PUSH) {
            Pushing.Lean push = lean.get();
            float behind = push.thing().radius() + hero.radius() + 0.02f;
            hands.start(
                    HeroActivity.PUSH,
                    pushing.push(push).minus(push.way().vector().times(behind)));
            continueActivity();
            return;
        }
        HeroState next = state.leaningFor(lean.isPresent() ? state.leanTicks() + 1 : 0);
        // Leaning keeps the hero square to the thing's face, so that a diagonal input does not slide off it.
        Vec3 direction = lean.isPresent() ? lean.get().way().vector() : move;
        walker.walk(hero.withState(next), direction.times(speed));
    }

    private void continueActivity() {
        Thing hero = world.hero();
        HeroState state = world.heroState();
        Vec3 toAim = GroundMath.between(hero.position(), state.aim());
        boolean over = state.ticks() + 1 >= state.activity().ticks();
        HeroState next = over ? state.doing(HeroActivity.NONE, state.aim()) : state.oneTickLater();
        if (state.activity() == HeroActivity.PUSH) {
            Vec3 velocity =
                    toAim.times((float) Ticks.PER_SECOND / (state.activity().ticks() - state.ticks()));
            walker.move(
                    hero.withState(next),
                    GroundMath.clampLength(velocity, world.heroBehaviour().walk()));
        } else {
            float facing = toAim.length() > 0.05f
                    ? GroundMath.turnToward(hero.facing(), GroundMath.angle(toAim), TURN_PER_TICK)
                    : hero.facing();
            walker.walk(hero.withState(next).turned(facing), Vec3.ZERO);
        }
        if (over) {
            hands.finish();
        }
    }
}
