package dev.emberfen.game.client.render.effect;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.client.render.effect.Particles.Kind;
import dev.emberfen.game.client.render.figure.RenderModel;
import dev.emberfen.game.client.render.figure.RenderModelCache;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.game.content.thing.Looks;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import java.util.stream.Stream;

/** Particle effects for events: blasts, strikes, breakages, splashes and landings. */
public final class EventEffects {
    private static final int DUST = 0xefe3c8;
    private static final float DEFAULT_BLAST_REACH = 1.5f;

    private final SimView sim;
    private final Particles particles;
    private final ElementSprays sprays;
    private final RenderModelCache renderModels;
    private final Looks looks;
    private final LookParticles lookParticles;

    public EventEffects(SimView sim, Particles particles, ElementSprays sprays, RenderModelCache renderModels) {
        this.sim = sim;
        this.particles = particles;
        this.sprays = sprays;
        this.renderModels = renderModels;
        looks = sim.level().rules().looks();
        lookParticles = new LookParticles(sim, particles);
    }

    /** It uses only the event, so that it can be shown again during a rewind. */
    public void show(SimEvent event) {
        Thing thing = event.thing();
        Vector3f at = new Vector3f(
                thing.position().x(), thing.position().y(), thing.position().z());
        switch (event.kind()) {
            case REACTED -> reacted(thing, at, ((SimEvent.Reacted) event).event());
            case REMOVED -> removed(thing, at, ((SimEvent.Removed) event).cause());
            case BUMPED -> dust(at, Math.min(8, (int) ((SimEvent.Bumped) event).speed() + 1), thing.radius());
            case SPLASHED -> splash(at, thing.tile());
            case ACTED -> acted(at, (SimEvent.Acted) event);
            case CAST -> sprays.cast((SimEvent.Cast) event);
            case DELIVERED -> delivered(thing, ((SimEvent.Delivered) event).hit());
            case SWITCHED -> switched(thing, at, ((SimEvent.Switched) event).on());
            case MADE -> dust(at.addLocal(0, thing.height(), 0), 5, 0.2f);
            case SOUNDED -> {}
            case ENDED -> {
                if (((SimEvent.Ended) event).outcome() == Outcome.WON) {
                    celebrate(at);
                }
            }
            case SPAWNED, HURT, CUSTOM -> {}
        }
    }

    private void reacted(Thing thing, Vector3f at, Event event) {
        if (event instanceof Event.BuffAdded added) {
            gained(thing, at, added.buff());
        }
        Look lost = event instanceof Event.BuffEnded ended ? looks.ofBuff(ended.buff()) : null;
        if (lost != null) {
            lookParticles.burst(lost.loses(), thing, at, thing.radius());
        }
    }

    /** A blast is shown by the buff that set it off. */
    private void delivered(Thing thing, Hit hit) {
        if (!sprays.lookOf(hit).burstsToReach()) {
            sprays.hit(hit, thing.position(), 32);
        }
    }

    private void switched(Thing thing, Vector3f at, boolean on) {
        if (thing.type().behaviours().stream().noneMatch(Behaviour::isPlant)) {
            particles
                    .add(Kind.RING, at, 0.1f, 0, on ? 0.9f : 0.6f, 0.45f)
                    .coloured(0xffffff, 0x7af0d9, on ? 0.9f : 0.35f);
            dust(at, thing.type().has(Behaviour.Sinking.class) ? 6 : 0, 0.45f);
        }
    }

    private void gained(Thing thing, Vector3f at, String buff) {
        for (Effect effect : thing.type().effects(Trigger.GAINS, buff)) {
            if (effect instanceof Effect.Offer offer && offer.reach() > 0) {
                Look offered = looks.ofBuff(offer.buff());
                int colour = offered == null ? 0xffffff : offered.colour();
                particles.add(Kind.RING, at, 0.06f, 0, offer.reach(), 0.7f).coloured(colour, colour, 0.9f);
                sparks(at, 0.3f, 26, 1.6f * offer.reach(), colour, colour);
            }
        }
        Look look = looks.ofBuff(buff);
        if (look != null) {
            lookParticles.burst(look.gains(), thing, at, reachOf(thing, buff));
        }
    }

    private static float reachOf(Thing thing, String buff) {
        return thing.type().effects(Trigger.GAINS, buff).stream()
                .flatMap(effect -> effect instanceof Effect.Deliver deliver
                        ? Stream.of(deliver.hit().shape().reach())
                        : Stream.empty())
                .findFirst()
                .orElse(DEFAULT_BLAST_REACH);
    }

    private void removed(Thing thing, Vector3f at, SimEvent.RemovalCause cause) {
        thing.type()
                .find(Behaviour.Flier.class)
                .map(Behaviour.Flier::burst)
                .ifPresent(burst -> sprays.hit(burst, thing.position(), 20));
        RenderModel renderModel = renderModels.of(thing);
        if (renderModel == null || cause == SimEvent.RemovalCause.FALLEN || renderModel.model.opacity() < 1) {
            return;
        }
        if (cause == SimEvent.RemovalCause.FADED) {
            dissolve(at, renderModel);
            return;
        }
        float bulk = Math.min(1, renderModel.height * renderModel.radius * 2.4f)
                * (thing.type().body() == null ? 0.3f : 1);
        boolean broken = cause == SimEvent.RemovalCause.BROKEN;
        float speed = broken ? 1.6f + 1.6f * bulk : 0.7f;
        for (int i = 0; i < (broken ? 12 + 10 * bulk : 7); i++) {
            int colour = Colours.mix(
                    renderModel.colour(particles.randomBetween(0, 1)),
                    0x2b2228,
                    broken || thing.type().traits().isEmpty() || thing.type().has(Behaviour.Pickup.class) ? 0 : 0.9f);
            particles
                    .add(
                            Kind.CHIP,
                            at,
                            particles.randomBetween(0.1f, renderModel.height),
                            renderModel.radius * 0.7f,
                            particles.randomBetween(0.6f, 1.2f) * (0.05f + (broken ? 0.17f : 0.04f) * bulk),
                            particles.randomBetween(0.9f, 1.7f))
                    .moving(
                            particles.randomSpread(speed),
                            particles.randomBetween(0.6f, 1.7f) * speed,
                            particles.randomSpread(speed))
                    .falling(13, 1.1f)
                    .coloured(colour, colour, 1);
        }
        dust(at, broken ? (int) (9 * bulk) : 0, renderModel.radius * 1.5f);
    }

    private void dissolve(Vector3f at, RenderModel renderModel) {
        for (int i = 0; i < 14; i++) {
            int colour = renderModel.colour(particles.randomBetween(0, 1));
            particles
                    .add(
                            Kind.WISP,
                            at,
                            particles.randomBetween(0.1f, renderModel.height),
                            renderModel.radius,
                            0.14f,
                            particles.randomBetween(0.7f, 1.2f))
                    .moving(0, 0.7f, 0)
                    .coloured(colour, 0xffffff, 0.6f);
        }
    }

    private void acted(Vector3f at, SimEvent.Acted acted) {
        if (acted.activity() == HeroActivity.PUSH) {
            dust(at, 4, 0.3f);
        } else if (acted.activity() == HeroActivity.STRIKE) {
            Vector3f aim =
                    new Vector3f(acted.aim().x(), acted.aim().y(), acted.aim().z());
            particles
                    .add(Kind.RING, aim, 0.07f, 0, 0.55f, 0.3f)
                    .coloured(0xffffff, 0xfff0c0, 0.8f)
                    .delayed(0.1f);
            for (int i = 0; i < 8; i++) {
                Vector3f along = at.clone().interpolateLocal(aim, 0.25f + 0.75f * i / 7);
                particles
                        .add(
                                Kind.SPARK,
                                along,
                                0.15f + 1.05f * FastMath.cos(i / 7f * FastMath.HALF_PI),
                                0,
                                0.04f + 0.007f * i,
                                0.2f)
                        .coloured(0xffffff, 0xffe08a, 1)
                        .delayed(0.05f + 0.01f * i);
            }
        }
    }

    private void splash(Vector3f at, Tile tile) {
        at.y = Math.max(at.y, sim.level().terrain().waterSurface(tile.x(), tile.y()));
        particles.add(Kind.RING, at, 0.02f, 0, 0.7f, 0.7f).coloured(0xffffff, 0xd6f6ff, 0.8f);
        sparks(at, 0.05f, 12, 1.5f, 0xffffff, 0x8fe0ee);
    }

    public void celebrate(Vector3f at) {
        particles.add(Kind.RING, at, 0.1f, 0, 2.4f, 1).coloured(0xffffff, 0x8af5dc, 0.8f);
        for (int i = 0; i < 36; i++) {
            particles
                    .add(
                            Kind.SPARK,
                            at,
                            0.6f,
                            0.2f,
                            particles.randomBetween(0.04f, 0.08f),
                            particles.randomBetween(0.9f, 1.6f))
                    .moving(particles.randomSpread(2.4f), particles.randomBetween(1, 4), particles.randomSpread(2.4f))
                    .falling(1.5f, 2)
                    .coloured(0xffffff, i % 2 == 0 ? 0x8af5dc : 0xffd66e, 1)
                    .delayed(i * 0.02f);
        }
    }

    public void sparks(Vector3f at, float up, int count, float speed, int startColour, int endColour) {
        for (int i = 0; i < count; i++) {
            particles
                    .add(
                            Kind.SPARK,
                            at,
                            up,
                            0.12f,
                            particles.randomBetween(0.03f, 0.06f),
                            particles.randomBetween(0.45f, 0.9f))
                    .moving(
                            particles.randomSpread(speed),
                            particles.randomBetween(0.6f, 1.6f) * speed + 0.8f,
                            particles.randomSpread(speed))
                    .falling(8, 1)
                    .coloured(startColour, endColour, 1);
        }
    }

    private void dust(Vector3f at, int count, float radius) {
        for (int i = 0; i < count; i++) {
            particles
                    .add(
                            Kind.PUFF,
                            at,
                            0.08f,
                            radius,
                            0.08f + radius * particles.randomBetween(0.15f, 0.35f),
                            particles.randomBetween(0.45f, 0.8f))
                    .moving(particles.randomSpread(1), 0.5f, particles.randomSpread(1))
                    .falling(0, 3)
                    .coloured(DUST, DUST, 0.7f);
        }
    }
}
