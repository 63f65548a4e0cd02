package dev.emberfen.game.feature.hunter.view;

import com.jme3.math.FastMath;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.FeatureView;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.effect.Particles;
import dev.emberfen.game.client.render.effect.Particles.Kind;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.Figures;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.feature.hunter.Hunter;
import dev.emberfen.game.feature.hunter.HunterState;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Ticks;
import java.util.Optional;

/** Draws a hunter's cues: its vision cone, its alert mark, the lane of its charge, and its hearts. */
public final class HunterView implements FeatureView.Painter {

    private static final int CALM_COLOUR = 0xffa84a;

    private static final int ALARM_COLOUR = 0xff5a3c;
    private static final int FRIENDLY_COLOUR = 0xfff6e0;

    /** Dark, so that it shows on sand and snow alike. */
    private static final int BORDER_COLOUR = 0xa8401f;

    private final SimView sim;
    private final EffectShapes shapes;
    private final Particles particles;
    private final VisionCones cones;
    private final Affine transform = new Affine();

    public HunterView(SimView sim, EffectShapes shapes, Particles particles) {
        this.sim = sim;
        this.shapes = shapes;
        this.particles = particles;
        cones = new VisionCones(sim, shapes);
    }

    /** Its entry in the list of features. */
    public record Factory() implements FeatureView {
        @Override
        public Optional<Painter> painterFor(Tools tools) {
            return Optional.of(new HunterView(tools.sim(), tools.shapes(), tools.particles()));
        }
    }

    @Override
    public void drawFigure(Figure figure, float seconds) {
        if (!figure.thing.type().has(Hunter.class) || figure.sinceEnd >= 0) {
            return;
        }
        Hunter hunter = figure.thing.type().find(Hunter.class).orElseThrow();
        HunterState state = figure.thing.state(HunterState.class);
        drawHearts(figure);
        if (sim.has(figure.thing, Effect.Still.class)) {
            return;
        }
        if (!hunter.isHostile()) {
            drawFollower(figure, state, hunter);
            return;
        }
        switch (state.stance()) {
            case PATROLLING, SEARCHING -> cones.draw(figure, hunter, CALM_COLOUR, BORDER_COLOUR, 0.42f);
            case STARTLED, CHASING -> {
                cones.draw(figure, hunter, ALARM_COLOUR, BORDER_COLOUR, 0.45f);
                drawExclamationMark(figure);
            }
            case WINDING_UP -> {
                drawChargeLane(figure, state, hunter);
                drawExclamationMark(figure);
                kickUpDust(figure, 9, seconds);
            }
            case CHARGING -> kickUpDust(figure, 40, seconds);
            case DAZED -> drawDazedStars(figure);
        }
    }

    /** One that does no harm shows its sight in a friendly colour, and a heart while it follows. */
    private void drawFollower(Figure figure, HunterState state, Hunter hunter) {
        cones.draw(figure, hunter, FRIENDLY_COLOUR, FRIENDLY_COLOUR, 0.13f);
        if (state.stance() == HunterState.Stance.STARTLED || state.stance() == HunterState.Stance.CHASING) {
            IsoCamera.facingViewer(transform.at(figure.at.x, figure.at.y + figure.height() + 0.35f, figure.at.z));
            shapes.heart.add(transform.scale(0.18f), 0xff8ab0, 1, 0);
        }
    }

    @Override
    public void drawLevel(Figures figures, float clock, float seconds) {
        cones.endFrame();
    }

    /** Shortens a line so that it is not drawn out into the sky, beyond the edge of the land. */
    private float lengthOverLand(Vec3 from, Vec3 direction, float maxLength) {
        float length = maxLength;
        while (length > 0.1f
                && sim.level().terrain().ground(Tile.at(from.plus(direction.times(length)))) == Ground.NOTHING) {
            length -= 0.05f;
        }
        return length;
    }

    /** The line of the charge, which fills as the time runs out. */
    private void drawChargeLane(Figure figure, HunterState state, Hunter hunter) {
        Vec3 direction = GroundMath.between(figure.thing.position(), state.target());
        Vec3 from = figure.thing.position();
        float length = lengthOverLand(
                from,
                direction.unit(),
                sim.vision().openLength(from, direction.unit(), direction.length() + figure.thing.radius()));
        float done = hunter.charge() == null
                ? 1
                : 1
                        - (state.until() - sim.tick())
                                * Ticks.SECONDS
                                / Math.max(0.01f, hunter.charge().windUp());
        for (int layer = 0; layer < 2; layer++) {
            transform.at(figure.at.x, figure.at.y + 0.04f, figure.at.z).yaw(GroundMath.angle(direction));
            shapes.strip.add(
                    transform.scale(figure.thing.radius(), 1, length * (layer == 0 ? 1 : Ease.clamp(done))),
                    ALARM_COLOUR,
                    0.4f,
                    0);
        }
        for (float along = 1; along < length - 0.2f; along += 0.9f) {
            shapes.chevron(
                    transform
                            .at(figure.at.x, figure.at.y + 0.05f, figure.at.z)
                            .yaw(GroundMath.angle(direction))
                            .move(0, 0, along),
                    0.26f,
                    0xfff0e0,
                    0.85f);
        }
    }

    private void drawExclamationMark(Figure figure) {
        float size = Ease.out(figure.sinceJolt / 0.15f + 0.2f) * (1 + 0.08f * FastMath.sin(figure.age * 14));
        float top = figure.at.y + figure.height() + (figure.thing.type().hearts() > 1 ? 0.5f : 0.18f);
        shapes.spark.add(transform.at(figure.at.x, top, figure.at.z).scale(0.065f * size), ALARM_COLOUR, 1, 0);
        shapes.spark.add(
                transform
                        .at(figure.at.x, top + 0.3f * size, figure.at.z)
                        .scale(0.07f * size, 0.2f * size, 0.07f * size),
                ALARM_COLOUR,
                1,
                0);
    }

    private void drawDazedStars(Figure figure) {
        for (int star = 0; star < 4; star++) {
            transform
                    .at(figure.at.x, figure.at.y + figure.height() * 0.92f, figure.at.z)
                    .yaw(figure.facing)
                    .move(0, 0, 0.35f);
            shapes.spark.add(
                    transform
                            .yaw(figure.age * 5 + star * FastMath.HALF_PI)
                            .move(0.36f, 0.04f * FastMath.sin(figure.age * 9 + star), 0)
                            .scale(0.07f),
                    0xffe070,
                    1,
                    0);
        }
    }

    private void drawHearts(Figure figure) {
        int full = figure.thing.type().hearts();
        for (int heart = 0; full > 1 && heart < full; heart++) {
            boolean kept = heart < figure.thing.health().hearts();
            IsoCamera.facingViewer(transform.at(figure.at.x, figure.at.y + figure.height() + 0.3f, figure.at.z));
            transform.move((heart - (full - 1) / 2f) * 0.44f, 0.5f, 0).scale(0.21f);
            shapes.heart.add(transform, 0xfff6e0, 1, 0);
            shapes.heart.add(transform.move(0, 0.1f, -0.03f).scale(0.76f), kept ? 0xf2482b : 0x2b2440, 1, 0);
        }
    }

    private void kickUpDust(Figure figure, float rate, float seconds) {
        Vec3 back = GroundMath.heading(figure.facing).times(-1.6f);
        for (int i = particles.spawnCount(rate, seconds); i > 0; i--) {
            particles
                    .add(Kind.PUFF, figure.at, 0.1f, 0.3f, particles.randomBetween(0.1f, 0.22f), 0.6f)
                    .moving(back.x(), 0.7f, back.z())
                    .falling(0, 2)
                    .coloured(0xefe3c8, 0xefe3c8, 0.7f);
        }
    }
}
