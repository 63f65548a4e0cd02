package dev.emberfen.game.client.render.figure;

import com.jme3.math.FastMath;
import dev.emberfen.game.content.model.Clip;
import dev.emberfen.game.content.model.Pose;
import dev.emberfen.game.content.model.Skeleton;
import dev.emberfen.game.content.model.SkeletonPose;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.HeroState;

/** Animates an imported model: it plays the clip of each pose that the animator shows. */
final class ClipRig {
    private static final float FAINT = 0.01f;
    /** A clip's cycle is two steps, and these figures' legs are longer than the game's own. */
    private static final float CYCLES_PER_STRIDE = 0.7f;

    private final Skeleton skeleton;
    private final SkeletonPose pose;
    private final float[] bones;

    ClipRig(Skeleton skeleton) {
        this.skeleton = skeleton;
        pose = new SkeletonPose(skeleton.nodes());
        bones = new float[skeleton.bones().size() * SkeletonPose.FLOATS_PER_BONE];
    }

    /** The figure's bones now. The array is used again by the next call. A pose with no clip lets those beneath it show. */
    float[] bones(Figure figure) {
        pose.reset();
        for (int index = 0; index < Pose.ALL.size(); index++) {
            Pose each = Pose.ALL.get(index);
            Clip clip = skeleton.clips().get(each);
            float share = each == Pose.IDLE ? 1 : figure.animator.blend(each);
            if (clip != null && share > FAINT) {
                pose.blend(clip, timeIn(each, clip.seconds(), figure), share);
            }
        }
        pose.writeBones(skeleton, bones);
        return bones;
    }

    private static float timeIn(Pose shown, float seconds, Figure figure) {
        if (shown.layer == Pose.BlendLayer.GAIT) {
            return loop(figure.stride / FastMath.TWO_PI * CYCLES_PER_STRIDE) * seconds;
        } else if (shown == Pose.FLINCH) {
            return Math.min(figure.sinceHurt, seconds);
        } else if (shown == Pose.ACT && figure.thing.stateOf(Behaviour.Walker.class) instanceof HeroState hero) {
            return hero.activity() == HeroActivity.NONE
                    ? seconds
                    : seconds * hero.ticks() / hero.activity().ticks();
        }
        return loop(figure.animationTime / seconds + figure.seed) * seconds;
    }

    /** Time runs backward in a rewind. */
    private static float loop(float cycles) {
        return cycles - FastMath.floor(cycles);
    }
}
