package dev.emberfen.game.client.render.figure;

import com.jme3.math.FastMath;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.content.model.Pose;
import java.util.List;

/**
 * Animates a four-legged creature. A grazer eats, bounds when it panics and stamps when it sulks; a hunter paws the
 * ground before it charges.
 */
final class QuadrupedRig {
    private static final List<String> LEGS =
            List.of("leg-front-left", "leg-front-right", "leg-back-left", "leg-back-right");

    private final Affine body = new Affine();
    private final Affine limb = new Affine();

    void draw(Figure figure) {
        Animator poses = figure.animator;
        float time = figure.animationTime + figure.seed * 20;
        float bounding = poses.weight(Pose.RUN);
        float walking = poses.weight(Pose.WALK) + bounding;
        float sulking = poses.weight(Pose.SULK);
        float pawing = poses.weight(Pose.WIND_UP);
        float charging = poses.weight(Pose.CHARGE);
        float stooping = poses.weight(Pose.GRAZE) + 0.7f * (pawing + charging) - 0.8f * poses.weight(Pose.FLINCH);

        float bound = FastMath.sin(figure.stride);
        float hop = 0.02f * Math.abs(bound) * walking
                + 0.16f * Math.max(0, bound) * bounding
                + 0.07f * sulking * Math.max(0, FastMath.sin(time * 9));
        Affine root = figure.frame
                .move(0, hop, 0)
                .bend(figure.pivot("body"), -0.22f * FastMath.cos(figure.stride) * bounding, 0, 0);
        float breath = 1 + 0.02f * FastMath.sin(time * 2.6f);
        body.set(root)
                .bend(
                        figure.pivot("body"),
                        0.12f * stooping,
                        0,
                        0.06f * bound * walking + 0.14f * poses.weight(Pose.DAZED) * FastMath.sin(time * 5))
                .scale(breath, 1, 1);
        figure.draw("body", body);

        float nod = stooping * (0.62f + 0.07f * FastMath.sin(time * 11))
                - 0.45f * (1 - charging) * bounding
                + 0.08f * bound * walking;
        float look = (HashNoise.smooth(time * 0.7f, 9) - 0.5f) * 1.4f * (1 - stooping * 0.7f) * (1 - walking)
                + 0.45f * sulking * FastMath.sin(time * 13);
        figure.draw("head", limb.set(body).bend(figure.pivot("head"), nod, look * figure.glancing, 0));
        figure.draw(
                "tail",
                limb.set(body)
                        .bend(figure.pivot("tail"), 0, 0.7f * FastMath.sin(time * 15) * HashNoise.smooth(time, 4), 0));
        for (int leg = 0; leg < LEGS.size(); leg++) {
            // Diagonal pairs in a trot; front pair and back pair in a bound.
            float trot = leg == 0 || leg == 3 ? bound : -bound;
            float swing = Ease.mix(0.5f * trot * walking, (leg < 2 ? -1 : 1) * bound, bounding)
                    + (leg == 0 ? 0.8f * pawing * FastMath.sin(time * 14) : 0);
            figure.draw(LEGS.get(leg), limb.set(root).bend(figure.pivot(LEGS.get(leg)), swing, 0, 0));
        }
    }
}
