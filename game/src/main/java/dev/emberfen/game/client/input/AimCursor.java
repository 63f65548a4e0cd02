package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Ticks;
import java.util.Optional;
import java.util.function.Supplier;

/** The point that a throw or a skill lands on or heads for, as the walking keys move it. */
final class AimCursor {
    /** In tiles a tick. */
    private static final float SPEED = 0.075f;

    /** The shortest tap goes this far, which leaves a tile's middle for the next tile in any of eight directions. */
    private static final float LEAST_STEP = 0.75f;

    /** In radians a tick. A swing starts slowly, so that a tap is a nudge. */
    private static final float SLOW_SWING = 0.022f;

    private static final float FAST_SWING = 0.12f;
    private static final int SLOW_TICKS = Ticks.of(0.33);

    private Optional<Vec3> offset = Optional.empty();
    private int swungTicks;
    private Vec3 stroke = Vec3.ZERO;
    private float reach;
    private float overshoot;

    /** From the hero. Empty until it has been moved. Pushed a whole step past its reach, it points beyond that. */
    Optional<Vec3> offset() {
        return overshoot < LEAST_STEP - SPEED
                ? offset
                : offset.map(point -> point.plus(point.unit().times(LEAST_STEP)));
    }

    void clear() {
        overshoot = 0;
        swungTicks = 0;
        offset = Optional.empty();
        stroke = Vec3.ZERO;
    }

    /** Moves it for one tick, from {@code start} if this is the first. */
    void move(Vec3 way, float furthest, Supplier<Vec3> start) {
        reach = furthest;
        moveTo(offset.orElseGet(start).plus(way.times(SPEED)));
        // A stick that is only leant on is for fine aim.
        stroke = way.length() > 0.99f ? stroke.plus(way.times(SPEED)) : Vec3.ZERO;
    }

    /** Moves a skill's aim for one tick. A cone has none but the way that the hero faces. */
    void steer(Skill skill, Vec3 way, Supplier<Vec3> start) {
        if (skill.delivery() instanceof Skill.Cone) {
            clear();
        } else if (skill.skims()) {
            swing(way, skill.reach(), start);
        } else {
            move(way, skill.reach(), start);
        }
    }

    /** Swings it round the hero, until it points the given way. */
    private void swing(Vec3 way, float length, Supplier<Vec3> start) {
        float angle = GroundMath.turnToward(
                GroundMath.angle(offset.orElseGet(start)),
                GroundMath.angle(way),
                swungTicks++ < SLOW_TICKS ? SLOW_SWING : FAST_SWING);
        offset = Optional.of(GroundMath.heading(angle).times(length));
    }

    /** Call when the keys are up. */
    void finishStep() {
        swungTicks = 0;
        Vec3 rest = stroke.unit().times(Math.max(0, LEAST_STEP - stroke.length()));
        if (rest.length() > 0) {
            offset.ifPresent(point -> moveTo(point.plus(rest)));
        }
        stroke = Vec3.ZERO;
    }

    private void moveTo(Vec3 point) {
        overshoot = point.length() > reach ? overshoot + point.length() - reach : 0;
        offset = Optional.of(GroundMath.clampLength(point, reach));
    }
}
