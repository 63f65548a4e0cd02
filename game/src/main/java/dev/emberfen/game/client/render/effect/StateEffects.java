package dev.emberfen.game.client.render.effect;

import static java.util.Objects.requireNonNull;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.draw.LightMap;
import dev.emberfen.game.client.render.effect.Particles.Kind;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.Figures;
import dev.emberfen.game.client.render.figure.WornLooks;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Motion;
import java.util.List;

/** Draws the lasting effects of a thing's looks: flames, particles, arcs and light. */
public final class StateEffects {
    /** The squares of the radii of one frame's lights add up to no more than this. */
    private static final float MAX_LIGHT_AREA = 300;

    private final SimView sim;
    private final EffectShapes shapes;
    private final Particles particles;
    private final LightMap light;
    private final Bolts bolts;
    private final StateSurfaces surfaces;
    private final StateShells shells;
    private final LookParticles lookParticles;
    private final RelayFlow flow;
    private final ElementSprays sprays;
    private final Vector3f towardViewer = IsoCamera.towardViewer();
    private final Vector3f point = new Vector3f();
    private final Vector3f end = new Vector3f();
    private final Affine frame = new Affine();
    private float lightLeft;

    public StateEffects(
            SimView sim, EffectShapes shapes, Particles particles, ElementSprays sprays, Bolts bolts, LightMap light) {
        this.sim = sim;
        this.shapes = shapes;
        this.particles = particles;
        this.sprays = sprays;
        this.bolts = bolts;
        this.light = light;
        surfaces = new StateSurfaces(sim);
        shells = new StateShells(shapes);
        lookParticles = new LookParticles(sim, particles);
        flow = new RelayFlow(sim, shapes, bolts);
    }

    /** Call once a frame, before any figure is drawn. */
    public void begin() {
        bolts.begin();
        lightLeft = MAX_LIGHT_AREA;
    }

    /** Eases the figure's surface toward what its sensors and buffs say. Call before it is drawn. */
    public void updateLook(Figure figure, float seconds) {
        flow.update(figure);
        surfaces.update(figure, seconds);
    }

    /** Call after the figure is drawn, so that flames sit where it has moved to. */
    public void draw(Figure figure, Figures figures, float seconds) {
        WornLooks worn = figure.worn;
        if (figure.fire > 0.02f && worn.flaming != null) {
            burn(figure, requireNonNull(worn.flaming.flames()), seconds);
        } else if (worn.sensed != null && worn.relayed == null) {
            lookParticles.steady(worn.sensed.particles(), figure, worn.sensedShare, seconds);
        }
        for (int index = 0; index < worn.all.size(); index++) {
            Look look = worn.all.get(index);
            float strength = worn.strength(index);
            lookParticles.steady(look.particles(), figure, strength * strength, seconds);
            if (look.arcs() != null) {
                crawl(figure, look.arcs(), strength);
            }
            if (look.light() > 0 && lightLeft > 0) {
                shine(figure, look, strength);
            }
        }
        flow.draw(figure, figures);
        shells.draw(figure);
        if (figure.sinceEnd < 0 && figure.thing.type().has(Behaviour.Flier.class) && figure.renderModel == null) {
            sprays.missile(
                    figure, figure.thing.type().find(Behaviour.Flier.class).orElseThrow(), seconds);
        }
        if (figure.thing.isOn(Behaviour.Emitter.class)) {
            sprays.spout(
                    figure,
                    figure.thing
                            .type()
                            .find(Behaviour.Emitter.class)
                            .orElseThrow()
                            .hit(),
                    seconds);
        }
        if (figure.renderModel != null
                && figure.renderModel.model.rig() == Model.RigType.PORTAL
                && sim.isOpen(figure.thing)) {
            drawPortalGlow(figure, seconds);
        }
    }

    /** Short arcs over the side of a thing that is seen, or across a tile's face. Each stays put for a few flickers. */
    private void crawl(Figure figure, Look.Arcs arcs, float strength) {
        int flicker = bolts.flicker(figure.age + figure.seed);
        for (int arc = 0; arc < arcs.count(); arc++) {
            int place = figure.thing.id() * 31 + arc + 7919 * Math.floorDiv(flicker + arc, 3);
            boolean flat = figure.renderModel == null;
            if (HashNoise.at(place, 0, 3) < (flat ? 0.25f : 0.75f) * strength) {
                float angle = FastMath.QUARTER_PI + 1.7f * HashNoise.signed(place, 1, 3);
                onSurface(figure, flat ? angle * 4 : angle, HashNoise.at(place, 2, 3), point);
                onSurface(
                        figure,
                        flat ? angle * 4 + 2.2f : angle + 0.9f * HashNoise.signed(place, 3, 3),
                        HashNoise.at(place, 4, 3),
                        end);
                bolts.draw(point, end, 0.05f, place + flicker, arcs.width() * 0.75f, arcs.core(), arcs.edge());
            }
        }
    }

    private static void onSurface(Figure figure, float angle, float heightShare, Vector3f into) {
        float x = FastMath.sin(angle);
        float z = FastMath.cos(angle);
        boolean square = figure.thing.type().hasShape(Body.BodyShape.BOX);
        float out = (figure.radius() + 0.07f) / (square ? Math.max(Math.abs(x), Math.abs(z)) : 1);
        into.set(figure.at).addLocal(x * out, 0.06f + figure.height() * heightShare, z * out);
    }

    /** A pool of the look's colour on the ground, and a halo round the thing. */
    private void shine(Figure figure, Look look, float strength) {
        lightLeft -= look.light() * look.light();
        float radius = look.light() * strength * (0.92f + 0.08f * HashNoise.smooth(figure.age * 3, figure.seed * 30));
        Vector3f at = figure.at;
        shapes.pool.add(frame.at(at.x, at.y + 0.05f, at.z).scale(radius), look.colour(), 0.55f, 0);
        if (figure.renderModel != null) {
            frame.at(at.x + towardViewer.x, at.y + figure.height() * 0.6f + towardViewer.y, at.z + towardViewer.z);
            shapes.pool.add(IsoCamera.facingViewer(frame).scale(radius * 0.8f), look.colour(), 0.12f, 0);
        }
    }

    private void burn(Figure figure, Look.Flames colours, float seconds) {
        List<Model.Flame> flames =
                figure.renderModel == null ? List.of(new Model.Flame(Vec3.ZERO, 0.8f)) : figure.renderModel.flames;
        float biggest = 0;
        float trailing = figure.thing.motion() instanceof Motion.Walking ? figure.walkSpeed : 0;
        for (int i = 0; i < flames.size(); i++) {
            Model.Flame flame = flames.get(i);
            float phase = figure.seed * 50 + i * 2.1f;
            float size = flame.size() * figure.fire;
            float tall = size * (0.72f + 0.55f * HashNoise.smooth(figure.age * 6.5f, phase));
            biggest = Math.max(biggest, size);
            figure.frame.point(flame.at().x(), flame.at().y(), flame.at().z(), point);
            shapes.flame.add(
                    frame.at(point.x, point.y, point.z).scale(size, tall, size),
                    colours.colour().from(),
                    colours.colour().to(),
                    1,
                    phase);
            // The core is moved toward the viewer, which a parallel camera cannot see, to bring it to the front.
            float forward = size * 0.24f;
            frame.at(
                    point.x + towardViewer.x * forward,
                    point.y + towardViewer.y * forward + 0.02f * size,
                    point.z + towardViewer.z * forward);
            shapes.flameCore.add(
                    frame.scale(size * 0.6f, tall * 0.58f, size * 0.6f),
                    colours.core().from(),
                    colours.core().to(),
                    1,
                    phase);
            if (particles.chance(3 * size + trailing * 4, seconds)) {
                particles
                        .add(
                                Kind.SPARK,
                                point,
                                tall * 0.6f,
                                0.1f,
                                particles.randomBetween(0.02f, 0.045f),
                                particles.randomBetween(0.6f, 1.3f))
                        .moving(
                                0.2f + particles.randomSpread(0.3f),
                                particles.randomBetween(0.7f, 1.4f),
                                particles.randomSpread(0.3f))
                        .coloured(colours.embers().from(), colours.embers().to(), 1);
            }
            if (particles.chance(1.1f * size + trailing * 1.5f, seconds)) {
                particles
                        .add(Kind.WISP, point, tall, 0.05f, 0.08f + 0.08f * size, 1.5f)
                        .moving(0.15f, 0.7f, -0.1f)
                        .coloured(0x6b5552, 0x8f8aa3, 0.35f);
            }
        }
        float flicker = 0.85f + 0.15f * HashNoise.smooth(figure.age * 8, figure.seed * 30);
        if (Colours.isWarm(colours.glow())) {
            light.glow(
                    figure.at,
                    (0.9f + 1.4f * biggest) * flicker,
                    (figure.thing.type().body() == null ? 0.5f : 0.9f) * figure.fire);
        }
        shapes.halo.add(
                IsoCamera.facingViewer(frame.at(
                                point.x + towardViewer.x,
                                figure.at.y + figure.height() * 0.4f + 0.25f + towardViewer.y,
                                point.z + towardViewer.z))
                        .scale(biggest * 1.05f * flicker + 1e-3f),
                colours.glow(),
                0.22f,
                0);
    }

    private void drawPortalGlow(Figure portal, float seconds) {
        Vector3f at = portal.at;
        frame.at(at.x + towardViewer.x, at.y + portal.height() * 0.42f + towardViewer.y, at.z + towardViewer.z);
        shapes.halo.add(
                IsoCamera.facingViewer(frame).scale(1.15f + 0.08f * FastMath.sin(portal.age * 2)), 0x8af5dc, 0.2f, 0);
        if (particles.chance(5, seconds)) {
            particles
                    .add(Kind.SPARK, at, particles.randomBetween(0.1f, 0.9f), 0.45f, 0.035f, 1.8f)
                    .moving(0, 0.45f, 0)
                    .coloured(0xffffff, 0x8af5dc, 1);
        }
    }
}
