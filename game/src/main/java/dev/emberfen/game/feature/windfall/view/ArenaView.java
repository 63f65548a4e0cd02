package dev.emberfen.game.feature.windfall.view;

import static java.util.Objects.requireNonNull;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.FeatureView;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.draw.SurfaceLook;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.effect.EventEffects;
import dev.emberfen.game.client.render.effect.Particles;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.Figures;
import dev.emberfen.game.client.render.figure.RenderModel;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.feature.windfall.Arena;
import dev.emberfen.game.feature.windfall.PropForecast;
import dev.emberfen.game.feature.windfall.RoundEvent;
import dev.emberfen.game.feature.windfall.RoundState;
import dev.emberfen.game.feature.windfall.WindfallTables;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Draws Windfall's extras: landing markers, prop badges, the side throwers, gusts, and the hero's power-ups. */
public final class ArenaView implements FeatureView.Painter {
    /** A marker begins to fill this long before its prop lands. */
    private static final float MARKER_FILL_TICKS = Ticks.of(2.4);

    private static final float BLINK_TICKS = Ticks.of(1.5);

    private final SimView sim;
    private final Arena arena;
    private final PropBadges badges;
    private final EffectShapes shapes;
    private final Particles particles;
    private final RenderModel thrower;
    private final Affine transform = new Affine();
    private final SurfaceLook plain = new SurfaceLook();
    private final Vector3f back = IsoCamera.towardViewer().mult(-0.4f);

    private final EventEffects eventEffects;

    /** Its entry in the list of features. */
    public record Factory() implements FeatureView {
        @Override
        public Optional<Painter> painterFor(Tools tools) {
            return Arena.of(tools.sim().level()).map(arena -> new ArenaView(tools, arena));
        }
    }

    private ArenaView(FeatureView.Tools tools, Arena arena) {
        this.arena = arena;
        sim = tools.sim();
        badges = new PropBadges(tools.canvas());
        shapes = tools.shapes();
        particles = tools.particles();
        eventEffects = tools.eventEffects();
        thrower = tools.models().named("launcher");
    }

    @Override
    public List<Vector3f> mustShow() {
        return List.of(
                new Vector3f(arena.low().x() + 1, arena.high().y(), arena.low().z() + 1));
    }

    @Override
    public void show(SimEvent event) {
        if (event instanceof RoundEvent.Caught caught && caught.isHarmless()) {
            eventEffects.sparks(
                    positionOf(caught.thing()),
                    0.3f,
                    6 + Math.min(14, caught.score()),
                    1.6f,
                    0xffffff,
                    caught.health() > 0 ? 0xff8ab0 : 0xffd66e);
        }
        if (event instanceof RoundEvent.TierReached) {
            eventEffects.celebrate(positionOf(sim.hero()));
        }
    }

    private static Vector3f positionOf(Thing thing) {
        return new Vector3f(
                thing.position().x(), thing.position().y(), thing.position().z());
    }

    @Override
    public void drawLevel(Figures figures, float clock, float seconds) {
        for (PropForecast forecast : PropForecast.all(sim, arena)) {
            Optional.ofNullable(figures.find(forecast.thing().id())).ifPresent(figure -> prop(forecast, figure, clock));
        }
        arena.tables().spawners().stream()
                .filter(spawner -> spawner.side() != WindfallTables.Side.OVERHEAD)
                .forEach(this::thrower);
        gust(RoundState.of(sim).gust(), clock, seconds);
        drawPowers(requireNonNull(figures.find(sim.hero().id())), clock, seconds);
    }

    private void prop(PropForecast forecast, Figure figure, float clock) {
        WindfallTables.Category category = forecast.prop().category();
        Vec3 landing = forecast.landing();
        float grown = Ease.out(figure.grown);
        float turn = category == WindfallTables.Category.HARMFUL ? clock * 1.5f : 0;
        // A harmful prop that will pass through the hero has no star, so that the player sees the leaf's power working.
        boolean harmless = category == WindfallTables.Category.HARMFUL
                && sim.tick() + forecast.path().size() < RoundState.of(sim).phasedUntil();
        badges.marker(
                category,
                transform
                        .at(landing.x(), arena.low().y() + 0.05f, landing.z())
                        .yaw(category == WindfallTables.Category.RANDOM ? FastMath.QUARTER_PI : turn)
                        .scale(0.56f * grown * (harmless ? 0.45f : 1)),
                Ease.clamp(1 - forecast.path().size() / MARKER_FILL_TICKS),
                isUnderHero(landing));
        if (!harmless) {
            transform.at(figure.at.x + back.x, figure.at.y + figure.thing.radius() + back.y, figure.at.z + back.z);
            badges.behind(category, IsoCamera.facingViewer(transform).yaw(turn).scale(0.49f * grown));
        }
        // A dotted line along the end of its path joins the prop to its marker.
        for (int tick = forecast.path().size() - 4;
                tick > Math.max(4, forecast.path().size() - 40);
                tick -= 5) {
            Vec3 at = forecast.path().get(tick);
            shapes.spark.add(
                    transform.at(at.x(), at.y() + 0.1f, at.z()).scale(0.03f),
                    category == WindfallTables.Category.HARMFUL ? 0x3a2030 : 0xffffff,
                    0.55f * grown,
                    0);
        }
    }

    /** Whether the hero stands on a point of the floor, or in front of it. */
    private boolean isUnderHero(Vec3 point) {
        Vec3 hero = sim.hero().position();
        return GroundMath.distance(point, hero) < 0.8f
                || GroundMath.distance(IsoCamera.along(point, sim.hero().top() - 0.3f), hero) < 0.8f;
    }

    private void thrower(WindfallTables.Spawner spawner) {
        Vec3 aim = Arena.aim(spawner, sim.tick() * Ticks.SECONDS);
        Vec3 at = arena.originOf(spawner)
                .minus((spawner.side() == WindfallTables.Side.NORTH ? Direction.SOUTH : Direction.EAST)
                        .vector()
                        .times(0.8f));
        transform
                .at(
                        at.x(),
                        Math.max(arena.low().y(), sim.level().terrain().top(Math.round(at.x()), Math.round(at.z()))),
                        at.z())
                .yaw(GroundMath.angle(aim))
                .scale(0.72f * thrower.model.size());
        thrower.limbs().values().forEach(limb -> limb.batch().add(transform, plain));
    }

    /** Arrows sweep the floor from the warning on, and streaks fill the air once it pushes. */
    private void gust(RoundState.Gust gust, float clock, float seconds) {
        int warning = Ticks.of(arena.weather().gusts().warning());
        float shown = Ease.clamp(Math.min(sim.tick() - gust.from() + warning, gust.until() - sim.tick()) / 20f);
        Vec3 way = gust.direction().vector();
        Vec3 size = arena.high().minus(arena.low());
        for (int arrow = 0; shown > 0 && arrow < 9; arrow++) {
            int lane = arrow / 3 - 1;
            float along = (arrow % 3 / 3f + clock * (gust.blowsAt(sim.tick()) ? 0.45f : 0.15f)) % 1;
            Vec3 at = arena.middle()
                    .plus(
                            size.x() * (way.x() * (along - 0.5f) * 0.85f + way.z() * lane * 0.3f),
                            0,
                            size.z() * (way.z() * (along - 0.5f) * 0.85f + way.x() * lane * 0.3f));
            shapes.chevron(
                    transform
                            .at(at.x(), arena.low().y() + 0.04f, at.z())
                            .yaw(gust.direction().angle()),
                    0.45f,
                    0xe6fff4,
                    0.6f * shown * Ease.hump(along));
            // Without a shaft, an arrowhead along the grid looks like a corner from the camera's angle.
            shapes.strip.add(
                    transform.move(0, 0, -0.85f).scale(0.06f, 1, 0.95f), 0xe6fff4, 0.6f * shown * Ease.hump(along), 0);
        }
        if (shown > 0 && particles.chance(gust.blowsAt(sim.tick()) ? 45 : 6, seconds)) {
            Vec3 from = arena.middle().minus(way.times(3));
            particles
                    .add(
                            Particles.Kind.STREAK,
                            new Vector3f(from.x(), arena.low().y(), from.z()),
                            particles.randomBetween(0.4f, size.y() - 1),
                            size.x() * 0.45f,
                            0.5f,
                            0.7f)
                    .moving(way.x() * 7 * gust.force(), 0, way.z() * 7 * gust.force())
                    .coloured(0xffffff, 0xf4fff6, 0.6f);
        }
    }

    /** Draws the hero's power-ups. Each blinks as it runs out. */
    private void drawPowers(Figure hero, float clock, float seconds) {
        IntPredicate shows = until -> until > sim.tick() && (until - sim.tick() > BLINK_TICKS || clock % 0.4f < 0.25f);
        for (int leaf = 0; leaf < 7 && shows.test(RoundState.of(sim).phasedUntil()); leaf++) {
            transform
                    .at(hero.at.x, hero.at.y + 0.55f + 0.3f * FastMath.sin(clock * 3 + leaf * 2), hero.at.z)
                    .yaw(clock * 3 + leaf * FastMath.TWO_PI / 7)
                    .move(0.62f, 0, 0)
                    .roll(clock * 4 + leaf);
            shapes.chip.add(transform.scale(0.1f, 0.03f, 0.22f), 0x3fe06a, 1, 0);
        }
        if (shows.test(RoundState.of(sim).hastenedUntil()) && particles.chance(30, seconds)) {
            particles
                    .add(Particles.Kind.SPARK, hero.at, 0.15f, 0.25f, 0.07f, 0.5f)
                    .moving(0, 0.6f, 0)
                    .coloured(0xffffff, 0x8af5dc, 1);
        }
    }
}
