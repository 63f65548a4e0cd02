package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.hero.Pushing;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.CarriedThreats;
import java.util.Optional;

/** Turns the walking keys and the sticks into the hero's move, with the small aids that keep it to what was meant. */
public final class Steering {
    /** Long enough to turn right round. */
    private static final int TURN_TICKS = 13;
    /** For how long the hero leans on what will not move before the cause is shown. */
    private static final int STUCK_TICKS = 16;
    /** For how long the hero teeters before stepping off a ledge. */
    private static final int LEDGE_TICKS = Ticks.of(0.25);

    /** Enough to stop in. */
    private static final float LEDGE_MARGIN = 0.22f;

    private static final int KEY_LAG_TICKS = 10;
    private static final float DOORWAY = 0.3f;
    private static final float COS_45 = (float) Math.sqrt(0.5);

    private final Settings settings;
    private Vec3 padStick = Vec3.ZERO;
    private Vec3 touchStick = Vec3.ZERO;
    private Vec3 turningToward = Vec3.ZERO;
    private Vec3 lastDiagonal = Vec3.ZERO;
    private int sinceDiagonal = KEY_LAG_TICKS;
    private int turningTicks;
    private int stuckTicks;
    private int ledgeTicks;

    Steering(Settings settings) {
        this.settings = settings;
    }

    void setPadStick(Vec3 stick) {
        padStick = stick;
    }

    /** As x and z on the screen's plane, at most 1 long. */
    public void setTouchStick(Vec3 stick) {
        touchStick = stick;
    }

    /** The way on the map that the keys, given as they lie on the screen, and the sticks point together. */
    Vec3 direction(Vec3 keys) {
        Vec3 direction = GroundMath.clampLength(keys.unit().plus(padStick).plus(touchStick), 1);
        return settings.is(Option.MOVEMENT, "grid") ? direction : screenToMap(direction);
    }

    /** Up the screen is north-west. */
    static Vec3 screenToMap(Vec3 onScreen) {
        return new Vec3(onScreen.x() + onScreen.z(), 0, onScreen.z() - onScreen.x()).times(COS_45);
    }

    /** Two keys never come up quite together, and the later one must not leave the hero facing aside. */
    void keepFacing(Vec3 keys, Vec3 move, boolean idle) {
        if (keys.x() != 0 && keys.z() != 0 && move.length() > 0) {
            lastDiagonal = move;
            sinceDiagonal = 0;
        } else if (++sinceDiagonal <= KEY_LAG_TICKS && move.length() == 0 && idle) {
            turnToward(lastDiagonal);
            sinceDiagonal = KEY_LAG_TICKS;
        }
        sinceDiagonal = Math.min(sinceDiagonal, KEY_LAG_TICKS);
    }

    /** Why a move gets the hero nowhere, in the one tick when it has been tried for long enough. */
    Optional<Refusal> stuck(SimView sim, Vec3 move) {
        Optional<Refusal> why = move.length() > 0 ? sim.refusals().move(move) : Optional.empty();
        stuckTicks = why.isPresent() ? stuckTicks + 1 : 0;
        return stuckTicks == STUCK_TICKS ? why : Optional.empty();
    }

    void turnToward(Vec3 way) {
        turningToward = way.unit().times(Command.TURN);
        turningTicks = TURN_TICKS;
    }

    void stopTurning() {
        turningTicks = 0;
    }

    /** This tick's walk, given the player's move. */
    Vec3 walk(SimView sim, Vec3 move) {
        if (move.length() > 0) {
            turningTicks = 0;
            return teeter(sim, squareUp(sim, move));
        }
        ledgeTicks = 0;
        turningTicks = Math.max(0, turningTicks - 1);
        return turningTicks > 0 && turningToward.length() > 0 ? turningToward : intoExit(sim);
    }

    /** A push that is being previewed must not glance off the thing's corner. */
    private static Vec3 squareUp(SimView sim, Vec3 move) {
        return new KeyIntents(sim, Vec3.ZERO, Optional.empty())
                .push()
                .filter(push -> move.unit()
                                .dot(((Step.Push) push.steps().get(0))
                                        .direction()
                                        .vector())
                        > Pushing.MIN_ALIGNMENT)
                .map(push -> GroundMath.between(sim.hero().position(), push.aim())
                        .unit()
                        .times(move.length()))
                .orElse(move);
    }

    /** A drop cannot be climbed again, nor a lost thing had back, so it takes a moment's insistence. */
    private Vec3 teeter(SimView sim, Vec3 move) {
        boolean acrossX = isDropAhead(sim, new Vec3(Math.signum(move.x()), 0, 0));
        boolean acrossZ = isDropAhead(sim, new Vec3(0, 0, Math.signum(move.z())));
        ledgeTicks = acrossX || acrossZ || isThreatAhead(sim, move) ? ledgeTicks + 1 : 0;
        return ledgeTicks == 0 || ledgeTicks > LEDGE_TICKS ? move : move.unit().times(Command.TURN);
    }

    private static boolean isThreatAhead(SimView sim, Vec3 move) {
        Vec3 ahead = sim.hero().position().plus(move.unit().times(LEDGE_MARGIN));
        return CarriedThreats.of(sim).flatMap(threats -> threats.at(ahead)).isPresent();
    }

    private static boolean isDropAhead(SimView sim, Vec3 way) {
        Vec3 here = sim.hero().position();
        float floor = sim.heroFloor(here.plus(way.times(LEDGE_MARGIN)));
        return Float.isFinite(floor) && floor < here.y() - Footing.STEP_UP;
    }

    /** A hero who stops in an open doorway takes the last step unasked, since it looks as good as through. */
    private static Vec3 intoExit(SimView sim) {
        Thing hero = sim.hero();
        for (Thing thing : sim.thingsOn(hero.tile())) {
            if (thing.type().has(Behaviour.Exit.class)
                    && sim.isOpen(thing)
                    && Math.abs(thing.position().y() - hero.position().y()) < Footing.STEP_UP) {
                Vec3 way = GroundMath.between(hero.position(), thing.position());
                return way.length() > DOORWAY ? way.unit() : Vec3.ZERO;
            }
        }
        return Vec3.ZERO;
    }
}
