package dev.emberfen.game.view;

import com.jme3.math.FastMath;
import dev.emberfen.game.sim.Mind;
import dev.emberfen.game.view.mesh.Affine;
import dev.emberfen.game.view.mesh.Ease;
import dev.emberfen.game.view.mesh.Noise;
import java.util.List;

/** Moves a four-legged creature. A grazer munches, bounds when it panics and stamps when it is cross; a hunter paws the ground before it charges. */
final class QuadrupedRig {
    private static final List<String> LEGS =
            List.of("leg-front-left", "leg-front-right", "leg-back-left", "leg-back-right");

    private final Affine body = new Affine();
    private final Affine limb = new Affine();

    void draw(Figure beast, float seconds) {
        Mind.Mood mood = beast.thing.mind() instanceof Mind.Grazer mind ? mind.mood() : Mind.Mood.AMBLING;
        Mind.Stance stance = beast.thing.mind() instanceof Mind.Hunter mind ? mind.stance() : Mind.Stance.PATROLLING;
        boolean pawing = stance == Mind.Stance.WINDING_UP;
        float time = beast.lived + beast.seed * 20;
        float walking = Ease.clamp(beast.pace / 0.7f);
        float bounding = Ease.clamp(beast.pace / 2 - 0.5f);
        float cross = mood == Mind.Mood.CROSS ? 1 - walking : 0;
        boolean uneasy = Math.abs(beast.finish.heat) > 0.1f;
        boolean munching = mood == Mind.Mood.GRAZING && time % 5.5f < 2.8f && !uneasy;
        beast.posture = Ease.follow(
                beast.posture, munching ? 1 : pawing || stance == Mind.Stance.CHARGING ? 0.7f : 0, 6, seconds);

        float bound = FastMath.sin(beast.stride);
        float hop = 0.02f * Math.abs(bound) * walking
                + 0.16f * Math.max(0, bound) * bounding
                + 0.07f * cross * Math.max(0, FastMath.sin(time * 9));
        Affine root = beast.frame
                .move(0, hop, 0)
                .bend(beast.pivot("body"), -0.22f * FastMath.cos(beast.stride) * bounding, 0, 0);
        float breath = 1 + 0.02f * FastMath.sin(time * 2.6f);
        body.set(root)
                .bend(
                        beast.pivot("body"),
                        0.12f * beast.posture,
                        0,
                        0.06f * bound * walking + (stance == Mind.Stance.DAZED ? 0.14f * FastMath.sin(time * 5) : 0))
                .scale(breath, 1, 1);
        beast.draw("body", body);

        float nod = beast.posture * (0.62f + 0.07f * FastMath.sin(time * 11))
                - (stance == Mind.Stance.CHARGING ? 0 : 0.45f) * bounding
                + 0.08f * bound * walking;
        float look = (Noise.smooth(time * 0.7f, 9) - 0.5f) * 1.4f * (1 - beast.posture * 0.7f) * (1 - walking)
                + 0.45f * cross * FastMath.sin(time * 13);
        beast.draw("head", limb.set(body).bend(beast.pivot("head"), nod, look, 0));
        beast.draw(
                "tail",
                limb.set(body).bend(beast.pivot("tail"), 0, 0.7f * FastMath.sin(time * 15) * Noise.smooth(time, 4), 0));
        for (int leg = 0; leg < LEGS.size(); leg++) {
            // Diagonal pairs in a trot; front pair and back pair in a bound.
            float trot = leg == 0 || leg == 3 ? bound : -bound;
            float swing = Ease.mix(0.5f * trot * walking, (leg < 2 ? -1 : 1) * bound, bounding)
                    + (pawing && leg == 0 ? 0.8f * FastMath.sin(time * 14) : 0);
            beast.draw(LEGS.get(leg), limb.set(root).bend(beast.pivot(LEGS.get(leg)), swing, 0, 0));
        }
    }
}
