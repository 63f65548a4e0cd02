package dev.emberfen.game.client.render.effect;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.game.client.render.effect.Particles.Kind;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.content.look.ParticleSpec;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ElementSet;
import dev.emberfen.game.content.thing.ElementStyle;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.game.content.thing.Looks;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Particle sprays for elements in motion: a skill, a splash, a fan's wind, carried fire. Each covers its real reach. */
public final class ElementSprays {
    private static final float TRAVEL = 0.45f;

    /** How long a particle that is thrown up takes to come down. */
    private static final float LOB = 0.85f;

    private final SimView sim;
    private final ElementSet elements;
    private final Looks looks;
    private final Particles particles;
    private final Vector3f point = new Vector3f();

    public ElementSprays(SimView sim, Particles particles) {
        this.sim = sim;
        this.particles = particles;
        elements = sim.level().rules().elements();
        looks = sim.level().rules().looks();
    }

    void cast(SimEvent.Cast cast) {
        Vec3 from = cast.thing().position();
        Looks.SkillLook drawn = looks.of(cast.skill());
        Skill.Delivery delivery = cast.skill().delivery();
        switch (delivery.kind()) {
            case CONE ->
                hit(
                        drawn.look(),
                        drawn.colour(),
                        Hits.aimed(((Skill.Cone) delivery).hit(), cast.to().minus(from)),
                        from,
                        46);
            case SPOT -> {
                Vec3 way = cast.to().minus(from).plus(0, -0.35f, 0);
                for (int i = 0; i < 16; i++) {
                    Vec3 spread = way.plus(
                            particles.randomSpread(0.25f), particles.randomSpread(0.2f), particles.randomSpread(0.25f));
                    emit(pick(drawn.look()), from.plus(0, 0.65f, 0), spread.times(1 / 0.2f), 0.22f)
                            .delayed(i * 0.008f);
                }
                hit(drawn.look(), drawn.colour(), ((Skill.Spot) delivery).hit(), cast.to(), 18);
            }
            case MISSILE -> {}
        }
        particles.add(Kind.GLOW, vector(from), 0.9f, 0, 0.6f, 0.25f).coloured(drawn.colour(), drawn.colour(), 0.35f);
    }

    /** Shows one hit, with this many particles. */
    void hit(Hit hit, Vec3 from, int count) {
        ElementStyle style = elements.dominant(hit.doses());
        hit(looks.of(style), style.colour(), hit, from, count);
    }

    private void hit(Look look, int colour, Hit hit, Vec3 from, int count) {
        spray(look, hit, from, count, 0.12f);
        if (hit.shape() instanceof Shape.Sphere sphere) {
            particles
                    .add(Kind.RING, vector(from), 0.08f, 0, sphere.reach(), 0.5f)
                    .coloured(0xffffff, colour, 0.85f);
        }
    }

    Look lookOf(Hit hit) {
        return looks.of(elements.dominant(hit.doses()));
    }

    /** One frame of what a spout gives. */
    void spout(Figure figure, Hit hit, float seconds) {
        Look look = lookOf(hit);
        int count = particles.spawnCount(look.spout(), seconds);
        if (count > 0) {
            spray(look, Hits.aimed(hit, GroundMath.heading(figure.facing)), figure.thing.position(), count, 0);
        }
    }

    /** Sprays this many particles, each of which stops at a wall. */
    private void spray(Look look, Hit hit, Vec3 from, int count, float spreadSeconds) {
        float reach = hit.shape().reach();
        for (int i = 0; i < count; i++) {
            Vec3 way = hit.shape() instanceof Shape.Cone cone
                    ? GroundMath.heading(GroundMath.angle(cone.axis())
                                    + particles.randomSpread(cone.degrees() * FastMath.DEG_TO_RAD / 2))
                            .plus(0, cone.axis().y(), 0)
                    : GroundMath.heading(particles.randomBetween(0, FastMath.TWO_PI));
            float length = sim.vision().openLength(from, way, reach) * particles.randomBetween(0.75f, 1);
            float height = particles.randomBetween(0.15f, 0.75f);
            float life = TRAVEL * (0.6f + 0.4f * length / Math.max(0.1f, reach));
            ParticleSpec spec = pick(look);
            Particles.Particle particle = spec.gravity() > 0
                    ? lob(spec, from, way.times(length * particles.randomBetween(0.45f, 1)))
                    : emit(spec, from.plus(0, height, 0), way.times(length / life), life);
            particle.delayed(particles.randomBetween(0, spreadSeconds));
        }
    }

    /** One of a spray's kinds of particle, as often as its share says. */
    private ParticleSpec pick(Look look) {
        List<ParticleSpec> spray = look.spray();
        float total = 0;
        for (int index = 0; index < spray.size(); index++) {
            total += spray.get(index).count();
        }
        float left = particles.randomBetween(0, total);
        int index = 0;
        while (index + 1 < spray.size() && left >= spray.get(index).count()) {
            left -= spray.get(index++).count();
        }
        return spray.get(index);
    }

    /** What has weight goes up and comes down. */
    private Particles.Particle lob(ParticleSpec spec, Vec3 from, Vec3 throwTo) {
        return particles
                .add(
                        spec,
                        vector(from),
                        0.6f,
                        spec.spread(),
                        particles.randomIn(spec.size()),
                        LOB * particles.randomIn(spec.seconds()))
                .moving(throwTo.x() / LOB, particles.randomIn(spec.rise()), throwTo.z() / LOB)
                .falling(spec.gravity(), 0);
    }

    private Particles.Particle emit(ParticleSpec spec, Vec3 from, Vec3 velocity, float travel) {
        float lasts = particles.randomIn(spec.seconds());
        // An arc spans all of its way at once, so that must not shrink with its life.
        float pace = spec.form() == ParticleSpec.Form.ARC ? 1 / lasts : 1;
        float rise = spec.gravity() > 0 ? 0 : particles.randomIn(spec.rise());
        return particles
                .add(spec, vector(from), 0, spec.spread(), particles.randomIn(spec.size()), travel * lasts)
                .moving(velocity.x() * pace, velocity.y() * pace + rise, velocity.z() * pace);
    }

    /** A missile that has no model is a ball of what it carries, with a tail. */
    void missile(Figure figure, Behaviour.Flier flier, float seconds) {
        Looks.SkillLook drawn = lookOf(figure.thing.type(), flier);
        Vec3 at = new Vec3(figure.at.x, figure.at.y + 0.58f, figure.at.z);
        Vec3 back = GroundMath.heading(figure.facing).times(-1);
        for (int i = particles.spawnCount(150, seconds); i > 0; i--) {
            emit(
                    pick(drawn.look()),
                    at.plus(back.times(particles.randomBetween(0, 0.35f))),
                    new Vec3(
                            particles.randomSpread(0.5f),
                            particles.randomBetween(0, 0.9f),
                            particles.randomSpread(0.5f)),
                    0.25f);
        }
        if (particles.chance(60, seconds)) {
            particles.add(Kind.GLOW, vector(at), 0, 0, 0.7f, 0.1f).coloured(drawn.colour(), drawn.colour(), 0.4f);
        }
    }

    /** A missile looks as the skill that fires it does, which may carry no element at all. */
    private Looks.SkillLook lookOf(ThingType type, Behaviour.Flier flier) {
        for (Skill skill : sim.level().rules().skills().values()) {
            if (skill.delivery() instanceof Skill.Missile missile
                    && missile.type().name().equals(type.name())) {
                return looks.of(skill);
            }
        }
        ElementStyle style = elements.dominant(Stream.of(flier.burst(), flier.trail())
                .filter(Objects::nonNull)
                .flatMap(hit -> hit.doses().stream())
                .toList());
        return new Looks.SkillLook(looks.of(style), style.colour(), Optional.empty());
    }

    private Vector3f vector(Vec3 from) {
        return point.set(from.x(), from.y(), from.z());
    }
}
