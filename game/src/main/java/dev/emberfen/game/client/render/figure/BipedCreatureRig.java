package dev.emberfen.game.client.render.figure;

import com.jme3.math.FastMath;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.model.Pose;
import dev.emberfen.game.sim.state.Posture;

/** Animates a two-legged hunter: it waddles, jumps when it sees the hero, and chases with its arms out. */
final class BipedCreatureRig {
    private final Affine body = new Affine();
    private final Affine head = new Affine();
    private final Affine limb = new Affine();

    void draw(Figure figure) {
        Animator poses = figure.animator;

        float time = figure.animationTime + figure.seed * 20;
        float walking = poses.weight(Pose.WALK) + poses.weight(Pose.RUN);
        float swing = FastMath.sin(figure.stride * 1.5f) * walking;
        float roused = poses.weight(Pose.REACH) + poses.weight(Pose.WIND_UP) + poses.weight(Pose.CHARGE);
        float alarm = Math.max(roused * 0.6f, figure.fire);
        float hop = 0.04f * Math.abs(swing)
                + (figure.thing.posture() == Posture.STARTLED ? 0.22f * Ease.hump(figure.sinceJolt / 0.32f) : 0);

        Affine root = figure.frame.move(0, hop, 0);
        float breath = 0.025f * FastMath.sin(time * 2.1f);
        body.set(root)
                .bend(
                        figure.pivot("body"),
                        0.2f * roused * walking - 0.4f * poses.weight(Pose.FLINCH),
                        0.12f * swing,
                        0.13f * swing)
                .scale(1 + breath, 1 - breath / 2, 1 + breath);
        figure.draw("body", body);
        float puzzled = 0.3f * (poses.weight(Pose.SEARCH) + poses.weight(Pose.DAZED)) * FastMath.sin(time * 2.6f);
        head.set(body).bend(figure.pivot("head"), -0.15f - 0.1f * roused, -0.1f * swing, puzzled - 0.08f * swing);
        figure.draw("head", head);
        Vec3 eye = figure.pivot("eyes");
        float wide = 1 + 0.22f * roused;
        float open = time % 4.3f < 0.13f && roused < 0.1f ? 0.15f : wide;
        figure.draw(
                "eyes",
                limb.set(head)
                        .move(eye.x(), eye.y(), eye.z())
                        .scale(wide, open, wide)
                        .move(-eye.x(), -eye.y(), -eye.z()));
        for (int side = -1; side <= 1; side += 2) {
            String arm = side > 0 ? "arm-left" : "arm-right";
            String foot = side > 0 ? "foot-left" : "foot-right";
            float flail = alarm * 0.45f * FastMath.sin(time * 15 + side);
            figure.draw(
                    arm,
                    limb.set(body)
                            .bend(
                                    figure.pivot(arm),
                                    Ease.mix(0.6f * swing * side, -1.5f, roused) - figure.fire * 1.2f + flail,
                                    0,
                                    0));
            limb.set(root)
                    .move(
                            0,
                            0.05f * Math.max(0, side * FastMath.cos(figure.stride * 1.5f)) * walking,
                            -0.12f * swing * side);
            figure.draw(foot, limb.bend(figure.pivot(foot), 0.4f * swing * side, 0, 0));
        }
    }
}
