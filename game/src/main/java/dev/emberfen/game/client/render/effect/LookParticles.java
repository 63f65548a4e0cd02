package dev.emberfen.game.client.render.effect;

import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.content.look.ParticleSpec;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;

/** Spawns the particles that a look gives a thing: steadily while it is held, or in a burst. */
final class LookParticles {
    private final SimView sim;
    private final Particles particles;
    private final Vector3f point = new Vector3f();
    private final Vector3f towardViewer = IsoCamera.towardViewer();

    LookParticles(SimView sim, Particles particles) {
        this.sim = sim;
        this.particles = particles;
    }

    /** One frame of a look's particles, at a share of their full rate. */
    void steady(List<ParticleSpec> specs, Figure figure, float share, float seconds) {
        for (int index = 0; index < specs.size(); index++) {
            ParticleSpec spec = specs.get(index);
            if (suits(spec, figure.thing) && particles.chance(spec.count() * share, seconds)) {
                point.set(figure.at);
                if (startsInside(spec, figure)) {
                    // A parallel camera cannot see this move, but for its bringing them to the front.
                    point.scaleAdd(2 * figure.radius(), towardViewer, figure.at);
                }
                spawn(spec, figure.height(), figure.radius(), figure.radius());
            }
        }
    }

    /** What circles widely or falls is left where it is, as it must go behind the thing or reach the ground. */
    private static boolean startsInside(ParticleSpec spec, Figure figure) {
        float up = spec.up() + spec.height() * figure.height();
        return figure.thing.type().body() != null
                && figure.renderModel != null
                && !spec.sides()
                && spec.gravity() == 0
                && up > 0.1f
                && up < figure.height()
                && spec.circle() + spec.spread() + spec.width() * figure.radius() < figure.radius();
    }

    /** {@code reach} is that of the hit that the burst shows. */
    void burst(List<ParticleSpec> specs, Thing thing, Vector3f at, float reach) {
        for (ParticleSpec spec : specs) {
            for (int i = 0; i < spec.count() && suits(spec, thing); i++) {
                point.set(at);
                spawn(spec, thing.height(), thing.radius(), reach);
            }
        }
    }

    private boolean suits(ParticleSpec spec, Thing thing) {
        for (int index = 0; index < spec.only().size(); index++) {
            boolean met = switch (spec.only().get(index)) {
                case MODEL -> !thing.model().isEmpty();
                case NO_MODEL -> thing.model().isEmpty();
                case BODY -> thing.type().body() != null;
                case NO_BODY -> thing.type().body() == null;
                case HIDES -> sim.has(thing) && sim.has(thing, Effect.Hides.class);
            };
            if (!met) {
                return false;
            }
        }
        return true;
    }

    /** Spawns round {@link #point}, the foot of a thing. */
    private void spawn(ParticleSpec spec, float height, float radius, float fitTo) {
        float spread = spec.spread() + spec.width() * radius;
        float life = particles.randomIn(spec.seconds());
        if (spec.sides()) {
            float out = radius + 0.04f;
            float along = particles.randomSpread(out);
            boolean east = particles.randomSpread(1) > 0;
            point.addLocal(east ? out : along, 0, east ? along : out);
            spread = 0;
            life *= 1 + height;
        }
        Particles.Particle particle = particles
                .add(
                        spec,
                        point,
                        spec.up() + spec.height() * height,
                        spread,
                        particles.randomIn(spec.size()) + spec.fit() * fitTo,
                        life)
                .moving(
                        particles.randomSpread(spec.scatter()) + spec.drift(),
                        particles.randomIn(spec.rise()),
                        particles.randomSpread(spec.scatter()) - spec.drift())
                .falling(spec.gravity(), spec.drag())
                .delayed(spec.delay());
        particles.circle(particle, spec.circle());
    }
}
