package dev.emberfen.game.client.render.effect;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.game.client.render.effect.Particles.Kind;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.DominantElement;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Particle sprays for elements in motion: a skill, a splash, a fan's wind, carried fire. Each covers its real reach.
 */
public final class ElementSprays {
    private static final float TRAVEL = 0.45f;

    private final SimView sim;
    private final Particles particles;
    private final Vector3f point = new Vector3f();

    public ElementSprays(SimView sim, Particles particles) {
        this.sim = sim;
        this.particles = particles;
    }

    void cast(SimEvent.Cast cast) {
        Vec3 from = cast.thing().position();
        DominantElement dominant = DominantElement.of(cast.skill().doses());
        Skill.Delivery delivery = cast.skill().delivery();
        switch (delivery.kind()) {
            case CONE -> hit(Hits.aimed(((Skill.Cone) delivery).hit(), cast.to().minus(from)), from, 46);
            case SPOT -> {
                Skill.Spot spot = (Skill.Spot) delivery;
                Vec3 way = cast.to().minus(from).plus(0, -0.35f, 0);
                for (int i = 0; i < 16; i++) {
                    Vec3 spread = way.plus(
                            particles.randomSpread(0.25f), particles.randomSpread(0.2f), particles.randomSpread(0.25f));
                    emit(dominant, from.plus(0, 0.65f, 0), spread.times(1 / 0.2f), 0.22f)
                            .delayed(i * 0.008f);
                }
                hit(spot.hit(), cast.to(), 18);
            }
            case MISSILE -> {}
        }
        particles
                .add(Kind.GLOW, vector(from), 0.9f, 0, 0.6f, 0.25f)
                .coloured(dominant.colour(), dominant.colour(), 0.35f);
    }

    /** Shows one hit, with this many particles. */
    void hit(Hit hit, Vec3 from, int count) {
        DominantElement dominant = DominantElement.of(hit.doses());
        spray(hit, from, count, 0.12f);
        if (hit.shape() instanceof Shape.Sphere sphere) {
            particles
                    .add(Kind.RING, vector(from), 0.08f, 0, sphere.reach(), 0.5f)
                    .coloured(0xffffff, dominant.colour(), 0.85f);
        }
    }

    /** Sprays this many particles, each of which stops at a wall. */
    void spray(Hit hit, Vec3 from, int count, float spreadSeconds) {
        DominantElement dominant = DominantElement.of(hit.doses());
        float reach = hit.shape().reach();
        for (int i = 0; i < count; i++) {
            Vec3 way = hit.shape() instanceof Shape.Cone cone
                    ? GroundMath.heading(GroundMath.angle(cone.axis())
                                    + particles.randomSpread(cone.degrees() * FastMath.DEG_TO_RAD / 2))
                            .plus(0, cone.axis().y(), 0)
                    : GroundMath.heading(particles.randomBetween(0, FastMath.TWO_PI));
            float length = sim.vision().openLength(from, way, reach) * particles.randomBetween(0.75f, 1);
            float height = particles.randomBetween(0.15f, 0.75f);
            if (dominant == DominantElement.WATER) {
                drop(from, way.times(length * particles.randomBetween(0.45f, 1)), spreadSeconds);
            } else {
                float life = TRAVEL * (0.6f + 0.4f * length / Math.max(0.1f, reach));
                emit(dominant, from.plus(0, height, 0), way.times(length / life), life)
                        .delayed(particles.randomBetween(0, spreadSeconds));
            }
        }
    }

    /** Water goes up and comes down. */
    private void drop(Vec3 from, Vec3 throwTo, float spreadSeconds) {
        float life = 0.85f;
        particles
                .add(Kind.SPARK, vector(from), 0.6f, 0.03f, particles.randomBetween(0.05f, 0.085f), life * 1.25f)
                .moving(throwTo.x() / life, 3.1f, throwTo.z() / life)
                .falling(9, 0)
                .coloured(0xffffff, 0x4fc0e8, 0.95f)
                .delayed(particles.randomBetween(0, spreadSeconds));
    }

    private Particles.Particle emit(DominantElement dominant, Vec3 from, Vec3 velocity, float life) {
        Vector3f at = vector(from);
        boolean other = particles.randomBetween(0, 1) < 0.3f;
        Particles.Particle particle = switch (dominant) {
            case HEAT, BLAST ->
                particles
                        .add(Kind.BLAZE, at, 0, 0.05f, particles.randomBetween(0.09f, 0.19f), life * 1.15f)
                        .coloured(0xffe070, 0xff6a2b, 1);
            case COLD ->
                other
                        ? particles
                                .add(Kind.PUFF, at, 0, 0.05f, 0.2f, life * 1.3f)
                                .coloured(0xffffff, 0xbfe6fa, 0.6f)
                        : particles
                                .add(Kind.CHIP, at, 0, 0.05f, particles.randomBetween(0.05f, 0.1f), life)
                                .coloured(0xffffff, 0x9fdcff, 1);
            case POISON ->
                particles.add(Kind.PUFF, at, 0, 0.05f, 0.2f, life * 1.3f).coloured(0xd59af0, 0x7a3fb0, 0.6f);
            case WATER, KNOCK ->
                particles.add(Kind.SPARK, at, 0, 0.05f, 0.06f, life).coloured(0xffffff, dominant.colour(), 1);
            case WIND ->
                other && particles.randomBetween(0, 1) < 0.4f
                        ? particles.add(Kind.CHIP, at, 0, 0.1f, 0.05f, life).coloured(0xb8e070, 0x8fc866, 1)
                        : particles
                                .add(Kind.STREAK, at, 0, 0.14f, particles.randomBetween(0.25f, 0.5f), life)
                                .coloured(0xffffff, 0xffffff, 0.75f);
        };
        return particle.moving(velocity.x(), velocity.y(), velocity.z());
    }

    /** A missile that has no model is a ball of what it carries, with a tail. */
    void missile(Figure figure, Behaviour.Flier flier, float seconds) {
        DominantElement dominant = DominantElement.of(Stream.of(flier.burst(), flier.trail())
                .filter(Objects::nonNull)
                .flatMap(hit -> hit.doses().stream())
                .toList());
        Vec3 at = new Vec3(figure.at.x, figure.at.y + 0.58f, figure.at.z);
        Vec3 back = GroundMath.heading(figure.facing).times(-1);
        for (int i = particles.spawnCount(150, seconds); i > 0; i--) {
            emit(
                    dominant,
                    at.plus(back.times(particles.randomBetween(0, 0.35f))),
                    new Vec3(
                            particles.randomSpread(0.5f),
                            particles.randomBetween(0, 0.9f),
                            particles.randomSpread(0.5f)),
                    0.25f);
        }
        if (particles.chance(60, seconds)) {
            particles.add(Kind.GLOW, vector(at), 0, 0, 0.7f, 0.1f).coloured(dominant.colour(), dominant.colour(), 0.4f);
        }
    }

    private Vector3f vector(Vec3 from) {
        return point.set(from.x(), from.y(), from.z());
    }
}
