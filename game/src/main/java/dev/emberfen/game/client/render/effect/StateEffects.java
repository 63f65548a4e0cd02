package dev.emberfen.game.client.render.effect;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.draw.LightMap;
import dev.emberfen.game.client.render.draw.SurfaceLook;
import dev.emberfen.game.client.render.effect.Particles.Kind;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.BuffLook;
import dev.emberfen.game.content.thing.DominantElement;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import java.util.List;

/** Draws the lasting effects of a thing's states: glowing rims, flames, drips, bubbles, steam and ice. */
public final class StateEffects {
    private static final float TEMPERATURE_SCALE = 100;
    /** What burns is blackened over its last seconds. */
    private static final float CHARRING = 4;

    private final SimView sim;
    private final EffectShapes shapes;
    private final Particles particles;
    private final LightMap light;
    private final StateShells shells;
    private final ElementSprays sprays;
    private final Vector3f towardViewer = IsoCamera.towardViewer();
    private final Vector3f point = new Vector3f();
    private final Affine frame = new Affine();

    public StateEffects(SimView sim, EffectShapes shapes, Particles particles, ElementSprays sprays, LightMap light) {
        this.sprays = sprays;
        shells = new StateShells(sim, shapes, particles);
        this.sim = sim;
        this.shapes = shapes;
        this.particles = particles;
        this.light = light;
    }

    /** Eases the figure's surface toward what its sensors and buffs say. Call before it is drawn. */
    public void updateLook(Figure figure, float seconds) {
        SurfaceLook look = figure.look;
        float fuel = Float.POSITIVE_INFINITY;
        float heat = 0;
        boolean fuming = false;
        boolean coated = false;
        figure.buffLooks.clear();
        if (sim.has(figure.thing)) {
            figure.meltLeft = Float.POSITIVE_INFINITY;
            for (Buff state : sim.states(figure.thing)) {
                BuffLook buffLook = BuffLook.of(sim.level().rules().shows().get(state.name()));
                Integer tint = sim.level().rules().tints().get(state.name());
                if (tint != null) {
                    look.tint = tint;
                    coated = true;
                }
                if (buffLook != null) {
                    figure.buffLooks.add(buffLook);
                    fuel = buffLook == BuffLook.FLAMES ? sim.secondsLeft(figure.thing, state) : fuel;
                    figure.iceLeft = buffLook == BuffLook.ICE ? sim.secondsLeft(figure.thing, state) : figure.iceLeft;
                    fuming |=
                            buffLook == BuffLook.BUBBLES && hasEffect(figure, Trigger.WHILE, state, Effect.Emit.class);
                }
                if (buffLook != BuffLook.FLAMES && hasEffect(figure, Trigger.EXPIRES, state, Effect.Remove.class)) {
                    figure.meltLeft = Math.min(figure.meltLeft, sim.secondsLeft(figure.thing, state));
                }
            }
            figure.blow(sim.wind(figure.thing));
            heat = Math.max(-1, Math.min(1, sim.sensed(figure.thing, Elements.TEMPERATURE) / TEMPERATURE_SCALE));
        }
        boolean burning = figure.buffLooks.contains(BuffLook.FLAMES);
        boolean alive = figure.thing.motion() instanceof Motion.Walking;
        boolean seeThrough = figure.renderModel != null && figure.renderModel.model.opacity() < 1;
        boolean cloud = figure.renderModel != null && figure.renderModel.model.rig() == Model.RigType.CLOUD;
        float charred = alive ? 0.3f : 0.92f;
        figure.fire =
                Ease.damp(figure.fire, burning ? Math.min(1, 0.25f + fuel * 0.22f) : 0, burning ? 7 : 12, seconds);
        look.heat = Ease.damp(
                look.heat, burning ? Math.min(Float.isFinite(fuel) ? 0.42f : 0.1f, fuel * 0.2f) : heat, 14, seconds);
        if (burning && Float.isFinite(fuel)) {
            look.soot = Ease.damp(look.soot, seeThrough ? 0 : charred * Ease.out(1 - fuel / CHARRING), 10, seconds);
        } else if (figure.sinceEnd < 0) {
            look.soot = Ease.damp(look.soot, 0, alive || seconds < 0 ? 3 : 0.1f, seconds);
        }
        look.tinted = Ease.damp(look.tinted, coated ? 1 : 0, 6, seconds);
        look.wet = Ease.damp(look.wet, figure.buffLooks.contains(BuffLook.DRIPS) ? 1 : 0, 5, seconds);
        look.poison = Ease.damp(
                look.poison,
                figure.buffLooks.contains(BuffLook.BUBBLES) && !cloud ? (seeThrough ? 1.7f : fuming ? 0.3f : 1) : 0,
                8,
                seconds);
        figure.cloak = Ease.damp(figure.cloak, fuming && figure.thing.type().body() != null ? 1 : 0, 5, seconds);
        look.ice = Ease.damp(look.ice, figure.buffLooks.contains(BuffLook.ICE) ? 1 : 0, 8, seconds);
        look.flash = Ease.damp(look.flash, 0, 7, seconds);
        if (figure.renderModel != null) {
            look.opacity = figure.renderModel.model.opacity();
            look.sway = figure.renderModel.model.sway() * (1 - look.ice);
        }
    }

    private static boolean hasEffect(Figure figure, Trigger trigger, Buff state, Class<? extends Effect> effectType) {
        for (Effect effect : figure.thing.type().effects(trigger, state.name())) {
            if (effectType.isInstance(effect)) {
                return true;
            }
        }
        return false;
    }

    /** Call after the figure is drawn, so that flames sit where it has moved to. */
    public void draw(Figure figure, float seconds) {
        Vector3f at = figure.at;
        float height = figure.height();
        float spread = figure.radius() * 0.7f;
        float heat = figure.look.heat;
        boolean visible = figure.renderModel != null;
        if (figure.fire > 0.02f) {
            burn(figure, seconds);
        } else if (particles.chance(
                Math.max(0, heat) * 9 + (figure.buffLooks.contains(BuffLook.SMOKE) ? 2.5f : 0), seconds)) {
            particles
                    .add(Kind.WISP, at, height * 0.8f, spread, 0.1f, 1)
                    .moving(0.1f, 0.7f, -0.1f)
                    .coloured(0xe8e0dc, 0x9a94a0, 0.7f);
        }
        if (particles.chance(Math.max(0, -heat) * 9 + figure.look.ice * 2, seconds)) {
            particles
                    .add(Kind.SPARK, at, height + 0.2f, spread + 0.1f, 0.03f, 1.2f)
                    .moving(0, -0.35f, 0)
                    .coloured(0xffffff, 0xbfe6fa, 1);
        }
        if (visible && figure.buffLooks.contains(BuffLook.DRIPS)) {
            drip(figure, seconds);
        }
        boolean solid = figure.thing.type().body() != null;
        if (figure.buffLooks.contains(BuffLook.BUBBLES) && particles.chance(solid ? 7 : 2.6f, seconds)) {
            particles
                    .add(
                            Kind.SPARK,
                            at,
                            height * (solid ? 0.95f : 0.45f),
                            spread,
                            particles.randomBetween(0.04f, 0.065f) * (solid ? 1.5f : 1),
                            1.7f)
                    .moving(particles.randomSpread(0.06f), 0.42f, particles.randomSpread(0.06f))
                    .coloured(0xb8f25a, 0xe8ffa0, 1);
        }
        shells.draw(figure, seconds);
        if (figure.sinceEnd < 0 && figure.thing.type().has(Behaviour.Flier.class) && !visible) {
            sprays.missile(
                    figure, figure.thing.type().find(Behaviour.Flier.class).orElseThrow(), seconds);
        }
        if (figure.thing.isOn(Behaviour.Emitter.class)) {
            Behaviour.Emitter emitter =
                    figure.thing.type().find(Behaviour.Emitter.class).orElseThrow();
            sprays.spray(
                    Hits.aimed(emitter.hit(), GroundMath.heading(figure.facing)),
                    figure.thing.position(),
                    particles.spawnCount(
                            DominantElement.of(emitter.hit().doses()) == DominantElement.WIND ? 22 : 55, seconds),
                    0);
        }
        if (figure.renderModel != null
                && figure.renderModel.model.rig() == Model.RigType.PORTAL
                && sim.isOpen(figure.thing)) {
            drawPortalGlow(figure, seconds);
        }
    }

    /** Down the two sides that are seen, and into rings at its foot. */
    private void drip(Figure figure, float seconds) {
        if (particles.chance(11, seconds)) {
            float out = figure.radius() + 0.04f;
            float along = particles.randomSpread(out);
            boolean east = particles.randomSpread(1) > 0;
            point.set(figure.at).addLocal(east ? out : along, 0, east ? along : out);
            particles
                    .add(Kind.STREAK, point, figure.height() * 0.8f, 0, 0.13f, 0.25f + 0.25f * figure.height())
                    .moving(0, -0.6f, 0)
                    .falling(3.5f, 0)
                    .coloured(0xffffff, 0xd6f6ff, 1);
        }
        if (particles.chance(1.3f, seconds)) {
            particles
                    .add(Kind.RING, figure.at, 0.04f, 0.05f, figure.radius() + 0.3f, 0.9f)
                    .coloured(0xd6f6ff, 0x6fd0e8, 0.6f);
        }
    }

    private void burn(Figure figure, float seconds) {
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
            shapes.flame.add(frame.at(point.x, point.y, point.z).scale(size, tall, size), 0xffffff, 1, phase);
            // The core is moved toward the viewer, which a parallel camera cannot see, to bring it to the front.
            float forward = size * 0.24f;
            frame.at(
                    point.x + towardViewer.x * forward,
                    point.y + towardViewer.y * forward + 0.02f * size,
                    point.z + towardViewer.z * forward);
            shapes.flameCore.add(frame.scale(size * 0.6f, tall * 0.58f, size * 0.6f), 0xffffff, 1, phase);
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
                        .coloured(0xfff0a0, 0xff7a2b, 1);
            }
            if (particles.chance(1.1f * size + trailing * 1.5f, seconds)) {
                particles
                        .add(Kind.WISP, point, tall, 0.05f, 0.08f + 0.08f * size, 1.5f)
                        .moving(0.15f, 0.7f, -0.1f)
                        .coloured(0x6b5552, 0x8f8aa3, 0.35f);
            }
        }
        float flicker = 0.85f + 0.15f * HashNoise.smooth(figure.age * 8, figure.seed * 30);
        light.glow(
                figure.at,
                (0.9f + 1.4f * biggest) * flicker,
                (figure.thing.type().body() == null ? 0.5f : 0.9f) * figure.fire);
        shapes.halo.add(
                IsoCamera.facingViewer(frame.at(
                                point.x + towardViewer.x,
                                figure.at.y + figure.height() * 0.4f + 0.25f + towardViewer.y,
                                point.z + towardViewer.z))
                        .scale(biggest * 1.05f * flicker + 1e-3f),
                0xff8a2b,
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
