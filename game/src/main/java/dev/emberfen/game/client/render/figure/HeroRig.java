package dev.emberfen.game.client.render.figure;

import com.jme3.math.FastMath;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.content.model.Pose;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.HeroState;
import dev.emberfen.game.sim.state.Outcome;

/** Animates the hero. Its poses are layered by the weights that the animator gives. */
public final class HeroRig {
    private static final float WALKING_PACE = 2.4f;

    private final Affine body = new Affine();
    private final Affine head = new Affine();
    private final Affine limb = new Affine();
    private float lean;
    private float twist;
    private float crouch;
    private float leftArm;
    private float rightArm;
    private float staff;

    public void draw(Figure hero, Outcome outcome, float between) {
        HeroState state =
                hero.thing.type().has(Behaviour.Hero.class) ? hero.thing.state(HeroState.class) : HeroState.INITIAL;
        float walking = hero.animator.weight(Pose.WALK) * Ease.clamp(hero.walkSpeed / WALKING_PACE);
        float idling = hero.animator.weight(Pose.IDLE);
        float reaching = hero.animator.weight(Pose.REACH);
        float flinching = hero.animator.weight(Pose.FLINCH);
        float swing = FastMath.sin(hero.stride) * walking;
        float breath = FastMath.sin(hero.animationTime * 2.4f);

        lean = 0.13f * walking;
        twist = 0.16f * swing;
        crouch = -0.018f * breath * idling;
        leftArm = Ease.mix(0.9f * swing + 0.04f * breath, -1.35f, reaching);
        rightArm = Ease.mix(-0.45f * swing, -1.1f, reaching);
        staff = -rightArm * 0.8f + 0.15f * walking - 0.35f * reaching;
        act(
                state,
                state.activity() == HeroActivity.NONE
                        ? 0
                        : (state.ticks() + between) / state.activity().ticks());

        lean = Ease.mix(lean, -0.45f, flinching);
        leftArm = Ease.mix(leftArm, -2.2f, flinching);
        Affine root = hero.frame.move(0, 0.055f * Math.abs(FastMath.cos(hero.stride)) * walking, 0);
        ending(root, outcome, hero.sinceEnd);
        body.set(root)
                .bend(hero.pivot("body"), lean, twist, 0.05f * swing)
                .scale(1 + crouch / 2, 1 - crouch, 1 + crouch / 2);
        hero.draw("body", body);

        float glance = (HashNoise.smooth(hero.animationTime * 0.45f, 3) - 0.5f) * 1.5f * idling * (1 - reaching);
        head.set(body).bend(hero.pivot("head"), -0.14f - lean * 0.5f, glance - twist * 0.7f, 0);
        hero.draw("head", head);
        hero.draw(
                "hat",
                limb.set(head)
                        .bend(
                                hero.pivot("hat"),
                                0.07f * FastMath.sin(hero.stride * 2 - 1) * walking + 0.3f * hero.wobble(),
                                0,
                                -0.06f * swing));
        float open = hero.animationTime % 3.7f < 0.12f || outcome == Outcome.DEFEATED ? 0.15f : 1;
        float eyes = hero.pivot("eyes").y();
        hero.draw("eyes", limb.set(head).move(0, eyes, 0).scale(1, open, 1).move(0, -eyes, 0));
        hero.draw("arm-left", limb.set(body).bend(hero.pivot("arm-left"), leftArm, -0.5f * reaching, 0));
        hero.draw("arm-right", limb.set(body).bend(hero.pivot("arm-right"), rightArm, 0, 0));
        hero.draw("staff", limb.bend(hero.pivot("staff"), staff, 0, 0));
        foot(hero, "foot-left", root, hero.stride, walking);
        foot(hero, "foot-right", root, hero.stride + FastMath.PI, walking);
    }

    private void foot(Figure hero, String name, Affine root, float angle, float walking) {
        limb.set(root)
                .move(0, 0.05f * Math.max(0, FastMath.cos(angle)) * walking, 0.15f * FastMath.sin(angle) * walking);
        hero.draw(name, limb.bend(hero.pivot(name), -0.5f * FastMath.sin(angle) * walking, 0, 0));
    }

    /** Lays the act over the layers beneath, fading in at its start and out at its end. */
    private void act(HeroState state, float done) {
        float hump = Ease.hump(done);
        float held = Ease.smooth(done * 10) * Ease.smooth((1 - done) * 10);
        switch (state.activity()) {
            case STRIKE -> {
                float weight = Ease.smooth(done * 8) * Ease.smooth((1 - done) * 2.5f);
                float swung = Ease.smooth((done - 0.16f) / 0.18f);
                rightArm = Ease.mix(rightArm, Ease.mix(-2.6f, -1, swung), weight);
                staff = Ease.mix(staff, Ease.mix(1.9f, 2.75f, swung), weight);
                lean += weight * Ease.mix(-0.25f, 0.4f, swung);
                twist += weight * Ease.mix(-0.5f, 0.6f, swung);
            }
            case CAST -> {
                float weight = Ease.smooth(done * 7) * Ease.smooth((1 - done) * 3);
                float thrust = Ease.smooth((done - 0.2f) / 0.14f);
                rightArm = Ease.mix(rightArm, Ease.mix(-2.3f, -1.45f, thrust), weight);
                staff = Ease.mix(staff, Ease.mix(2, 2.55f, thrust), weight);
                leftArm = Ease.mix(leftArm, 0.8f * thrust, weight);
                lean += weight * Ease.mix(-0.2f, 0.25f, thrust);
                twist += weight * Ease.mix(-0.3f, 0.7f, thrust);
                crouch += 0.08f * weight * thrust;
            }
            case HOLD_OUT -> {
                lean += 0.4f * held;
                twist -= 0.45f * held;
            }
            case LIFT, DROP -> {
                lean += 0.55f * hump;
                crouch += 0.16f * hump;
                leftArm = Ease.mix(leftArm, -1.2f, hump);
            }
            case THROW -> {
                lean += 0.3f * hump;
                crouch -= 0.1f * hump;
                leftArm = Ease.mix(leftArm, -2.5f, hump);
            }
            case PUSH -> lean += 0.22f;
            case NONE -> lean += 0.022f * state.leanTicks();
        }
    }

    /** A win whirls the hero up and away; a defeat knocks the hero flat, and a loss bows the head. */
    private void ending(Affine root, Outcome outcome, float seconds) {
        if (outcome == Outcome.WON) {
            float gone = Ease.smooth((seconds - 0.35f) / 0.6f);
            root.move(0, 0.5f * Ease.out(seconds / 0.6f), 0)
                    .yaw(seconds * seconds * 14)
                    .scale(1.001f - gone, 1.001f - gone * gone, 1.001f - gone);
            leftArm = -2.6f;
        } else if (outcome == Outcome.DEFEATED) {
            float down = Ease.out(seconds / 0.5f);
            root.move(0, 0.3f * Ease.hump(seconds / 0.4f) + 0.2f * down, 0.3f * down)
                    .pitch(-1.45f * down);
            leftArm = -0.4f;
            crouch = 0;
        } else if (outcome == Outcome.LOST) {
            lean += 0.45f * Ease.out(seconds / 0.6f);
            crouch += 0.14f * Ease.out(seconds / 0.6f);
            leftArm = -2.4f * Ease.out(seconds / 0.4f);
        }
    }
}
