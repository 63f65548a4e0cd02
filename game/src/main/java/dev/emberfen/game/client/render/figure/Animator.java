package dev.emberfen.game.client.render.figure;

import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.model.Pose;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.HeroState;
import dev.emberfen.game.sim.state.Posture;
import org.jspecify.annotations.Nullable;

/**
 * A creature's animation state machine: it chooses each layer's pose from what the creature is doing, and blends them.
 */
public final class Animator {
    private static final float MOVING = 0.2f;
    private static final float RUNNING = 3.2f;
    private static final float FLINCHING = 0.25f;

    private final float[] blends = new float[Pose.ALL.size()];

    /**
     * One frame.
     *
     * @param pace in tiles a second
     * @param atEase whether it is a moment at which a grazer would have its head down
     */
    public void update(BehaviourState state, float pace, float sinceHurt, boolean atEase, float seconds) {
        Pose rest = rest(state.posture(), atEase);
        Pose gait = pace > RUNNING && !(state instanceof HeroState) ? Pose.RUN : pace > MOVING ? Pose.WALK : null;
        Pose bearing = bearing(state);
        Pose action = state instanceof HeroState hero
                        && hero.activity() != HeroActivity.NONE
                        && hero.activity() != HeroActivity.PUSH
                ? Pose.ACT
                : null;
        Pose reaction = sinceHurt < FLINCHING ? Pose.FLINCH : state.posture() == Posture.DAZED ? Pose.DAZED : null;
        for (int i = 0; i < blends.length; i++) {
            Pose pose = Pose.ALL.get(i);
            boolean on = pose == rest || pose == gait || pose == bearing || pose == action || pose == reaction;
            blends[i] = Ease.damp(blends[i], on ? 1 : 0, pose.rate, seconds);
        }
    }

    private static Pose rest(Posture posture, boolean atEase) {
        return switch (posture) {
            case FEEDING -> atEase ? Pose.GRAZE : Pose.IDLE;
            case SULKING -> Pose.SULK;
            case GREETING -> Pose.WAVE;
            case SLEEPING -> Pose.SLEEP;
            case SEARCHING -> Pose.SEARCH;
            case IDLE, PANICKING, STARTLED, CHASING, WINDING_UP, CHARGING, DAZED -> Pose.IDLE;
        };
    }

    private static @Nullable Pose bearing(BehaviourState state) {
        if (state instanceof HeroState hero) {
            return hero.isCarrying() || hero.leanTicks() > 0 || hero.activity() == HeroActivity.PUSH
                    ? Pose.REACH
                    : null;
        }
        return switch (state.posture()) {
            case STARTLED, CHASING -> Pose.REACH;
            case WINDING_UP -> Pose.WIND_UP;
            case CHARGING -> Pose.CHARGE;
            case IDLE, FEEDING, SULKING, PANICKING, SEARCHING, DAZED, GREETING, SLEEPING -> null;
        };
    }

    /** How far a pose has blended in, from 0 to 1, whatever lies over it. */
    float blend(Pose pose) {
        return blends[Pose.ALL.indexOf(pose)];
    }

    /** How much of a pose shows, from 0 to 1, under the layers above it. */
    public float weight(Pose pose) {
        float hidden = 0;
        float shown = 0;
        for (int i = 0; i < blends.length; i++) {
            Pose other = Pose.ALL.get(i);
            shown = other == pose ? blends[i] : shown;
            hidden += other.layer.compareTo(pose.layer) > 0 ? blends[i] * other.cover : 0;
        }
        return shown * (1 - Math.min(1, hidden));
    }
}
