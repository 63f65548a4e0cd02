package dev.emberfen.game.view;

import dev.emberfen.game.sim.Act;
import dev.emberfen.game.sim.Mind;
import dev.emberfen.game.view.mesh.Ease;
import org.jspecify.annotations.Nullable;

/** The state machine behind a creature's rig: chooses each layer's pose from what the creature is doing, and blends. */
final class Animator {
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
    void update(Mind mind, float pace, float sinceHurt, boolean atEase, float seconds) {
        Pose rest = rest(mind, atEase);
        Pose gait = pace > RUNNING && !(mind instanceof Mind.Hero) ? Pose.RUN : pace > MOVING ? Pose.WALK : null;
        Pose bearing = bearing(mind);
        Pose action =
                mind instanceof Mind.Hero hero && hero.act() != Act.NONE && hero.act() != Act.PUSH ? Pose.ACT : null;
        Pose reaction = sinceHurt < FLINCHING
                ? Pose.FLINCH
                : mind instanceof Mind.Hunter hunter && hunter.stance() == Mind.Stance.DAZED ? Pose.DAZED : null;
        for (int i = 0; i < blends.length; i++) {
            Pose pose = Pose.ALL.get(i);
            boolean on = pose == rest || pose == gait || pose == bearing || pose == action || pose == reaction;
            blends[i] = Ease.follow(blends[i], on ? 1 : 0, pose.rate, seconds);
        }
    }

    private static Pose rest(Mind mind, boolean atEase) {
        if (mind instanceof Mind.Grazer grazer) {
            return grazer.mood() == Mind.Mood.CROSS
                    ? Pose.SULK
                    : grazer.mood() == Mind.Mood.GRAZING && atEase ? Pose.GRAZE : Pose.IDLE;
        }
        return mind instanceof Mind.Hunter hunter && hunter.stance() == Mind.Stance.SEARCHING ? Pose.SEARCH : Pose.IDLE;
    }

    private static @Nullable Pose bearing(Mind mind) {
        if (mind instanceof Mind.Hunter hunter) {
            return switch (hunter.stance()) {
                case STARTLED, CHASING -> Pose.REACH;
                case WINDING_UP -> Pose.WIND_UP;
                case CHARGING -> Pose.CHARGE;
                case PATROLLING, SEARCHING, DAZED -> null;
            };
        }
        return mind instanceof Mind.Hero hero && (hero.isCarrying() || hero.leaning() > 0 || hero.act() == Act.PUSH)
                ? Pose.REACH
                : null;
    }

    /** How much of a pose shows, from 0 to 1, under the layers above it. */
    float of(Pose pose) {
        float hidden = 0;
        float shown = 0;
        for (int i = 0; i < blends.length; i++) {
            Pose other = Pose.ALL.get(i);
            shown = other == pose ? blends[i] : shown;
            hidden += other.tier.compareTo(pose.tier) > 0 ? blends[i] * other.cover : 0;
        }
        return shown * (1 - Math.min(1, hidden));
    }
}
