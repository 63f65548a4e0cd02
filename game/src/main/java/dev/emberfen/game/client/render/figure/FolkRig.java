package dev.emberfen.game.client.render.figure;

import com.jme3.math.FastMath;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.model.Pose;

/** Animates a villager: it bobs along, nods at its work, waves, dozes, and flaps when it is alight. */
final class FolkRig {
    private final Affine body = new Affine();
    private final Affine head = new Affine();
    private final Affine limb = new Affine();

    void draw(Figure figure) {
        Animator poses = figure.animator;
        float time = figure.animationTime + figure.seed * 20;
        float walking = poses.weight(Pose.WALK) + poses.weight(Pose.RUN);
        float waving = poses.weight(Pose.WAVE);
        float asleep = poses.weight(Pose.SLEEP);
        float working = poses.weight(Pose.GRAZE);
        float droop = Math.max(asleep, 0.6f * poses.weight(Pose.SULK));
        float swing = FastMath.sin(figure.stride * 1.6f) * walking;
        float breath = (0.02f + 0.03f * asleep) * FastMath.sin(time * (2.2f - asleep));
        // A wave comes and goes, with a little hop.
        float wave = waving * Ease.smooth(4 * FastMath.sin(time * 1.1f) + 1);

        Affine root = figure.frame.move(
                0, 0.06f * Math.abs(swing) + 0.05f * wave * Math.abs(FastMath.sin(time * 6)) - 0.1f * asleep, 0);
        body.set(root)
                .bend(
                        figure.pivot("body"),
                        0.25f * droop + working * (0.35f + 0.12f * FastMath.sin(time * 5)),
                        0,
                        0.14f * swing + 0.3f * asleep)
                .scale(1 + breath, 1 - breath, 1 + breath);
        figure.draw("body", body);
        head.set(body)
                .bend(
                        figure.pivot("head"),
                        0.45f * droop - 0.18f * (1 - droop),
                        0,
                        0.16f * wave * FastMath.sin(time * 3));
        figure.draw("head", head);
        figure.draw(
                "hat",
                limb.set(head).bend(figure.pivot("hat"), 0.2f * asleep + 0.3f * figure.wobble(), 0, -0.1f * swing));
        float eyes = figure.pivot("eyes").y();
        float open = asleep > 0.5f || time % 3.9f < 0.13f ? 0.12f : 1 + 0.3f * figure.fire;
        figure.draw("eyes", limb.set(head).move(0, eyes, 0).scale(1, open, 1).move(0, -eyes, 0));

        for (int side = -1; side <= 1; side += 2) {
            String arm = side > 0 ? "arm-left" : "arm-right";
            String foot = side > 0 ? "foot-left" : "foot-right";
            float raised = Math.max(figure.fire, side < 0 ? wave : 0);
            figure.draw(
                    arm,
                    limb.set(body)
                            .bend(
                                    figure.pivot(arm),
                                    0.7f * swing * side - 0.9f * working,
                                    0,
                                    side * raised * (1.9f + 0.45f * FastMath.sin(time * 12 + side))));
            limb.set(root).move(0, 0.1f * asleep, 0.08f * asleep - 0.1f * swing * side);
            figure.draw(foot, limb.bend(figure.pivot(foot), 0.4f * swing * side - asleep, 0, 0));
        }
    }
}
