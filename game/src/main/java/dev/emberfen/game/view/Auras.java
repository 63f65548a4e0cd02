package dev.emberfen.game.view;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Effect;
import dev.emberfen.game.content.Essence;
import dev.emberfen.game.content.Hits;
import dev.emberfen.game.content.Model;
import dev.emberfen.game.content.Show;
import dev.emberfen.game.content.Trigger;
import dev.emberfen.game.sim.Mind;
import dev.emberfen.game.sim.Motion;
import dev.emberfen.game.sim.Plane;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.view.Motes.Sort;
import dev.emberfen.game.view.draw.Finish;
import dev.emberfen.game.view.draw.IsoCamera;
import dev.emberfen.game.view.draw.LightMap;
import dev.emberfen.game.view.mesh.Affine;
import dev.emberfen.game.view.mesh.Ease;
import dev.emberfen.game.view.mesh.Noise;
import java.util.List;

/** Shows what state a thing is in, for as long as it lasts: rims, flames, drips, bubbles, steam and ice. */
final class Auras {
    private static final float BAND = 100;
    /** What burns is blackened over its last seconds. */
    private static final float CHARRING = 4;

    private final Simulation sim;
    private final Brushes brushes;
    private final Motes motes;
    private final LightMap light;
    private final Coats coats;
    private final Sprays sprays;
    private final Vector3f towardViewer = IsoCamera.towardViewer();
    private final Vector3f point = new Vector3f();
    private final Affine frame = new Affine();

    Auras(Simulation sim, Brushes brushes, Motes motes, Sprays sprays, LightMap light) {
        this.sprays = sprays;
        coats = new Coats(sim, brushes, motes);
        this.sim = sim;
        this.brushes = brushes;
        this.motes = motes;
        this.light = light;
    }

    /** Eases the figure's surface toward what its sensors and buffs say. Call before it is drawn. */
    void sense(Figure figure, float seconds) {
        Finish finish = figure.finish;
        float fuel = Float.POSITIVE_INFINITY;
        float heat = 0;
        boolean fuming = false;
        boolean coated = false;
        figure.shows.clear();
        if (sim.has(figure.thing)) {
            figure.meltLeft = Float.POSITIVE_INFINITY;
            for (Buff state : sim.states(figure.thing)) {
                Show show = sim.level().rules().shows().get(state.name());
                Integer tint = sim.level().rules().tints().get(state.name());
                if (tint != null) {
                    finish.tint = tint;
                    coated = true;
                }
                if (show != null) {
                    figure.shows.add(show);
                    fuel = show == Show.FLAMES ? sim.secondsLeft(figure.thing, state) : fuel;
                    figure.iceLeft = show == Show.ICE ? sim.secondsLeft(figure.thing, state) : figure.iceLeft;
                    fuming |= show == Show.BUBBLES
                            && does(figure, Trigger.WHILE, state, Effect.Emit.class);
                }
                if (show != Show.FLAMES
                        && does(figure, Trigger.EXPIRES, state, Effect.Remove.class)) {
                    figure.meltLeft = Math.min(figure.meltLeft, sim.secondsLeft(figure.thing, state));
                }
            }
            figure.blow(sim.wind(figure.thing));
            heat = Math.max(-1, Math.min(1, sim.sensed(figure.thing, Elements.TEMPERATURE) / BAND));
        }
        boolean burning = figure.shows.contains(Show.FLAMES);
        boolean alive = figure.thing.motion() instanceof Motion.Walking;
        boolean seeThrough = figure.puppet != null && figure.puppet.model.opacity() < 1;
        boolean cloud = figure.puppet != null && figure.puppet.model.rig() == Model.Rig.CLOUD;
        float charred = alive ? 0.3f : 0.92f;
        figure.fire =
                Ease.follow(figure.fire, burning ? Math.min(1, 0.25f + fuel * 0.22f) : 0, burning ? 7 : 12, seconds);
        finish.heat = Ease.follow(
                finish.heat, burning ? Math.min(Float.isFinite(fuel) ? 0.42f : 0.1f, fuel * 0.2f) : heat, 14, seconds);
        if (burning && Float.isFinite(fuel)) {
            finish.soot =
                    Ease.follow(finish.soot, seeThrough ? 0 : charred * Ease.out(1 - fuel / CHARRING), 10, seconds);
        } else if (figure.sinceEnd < 0) {
            finish.soot = Ease.follow(finish.soot, 0, alive || seconds < 0 ? 3 : 0.1f, seconds);
        }
        finish.tinted = Ease.follow(finish.tinted, coated ? 1 : 0, 6, seconds);
        finish.wet = Ease.follow(finish.wet, figure.shows.contains(Show.DRIPS) ? 1 : 0, 5, seconds);
        finish.poison = Ease.follow(
                finish.poison,
                figure.shows.contains(Show.BUBBLES) && !cloud ? (seeThrough ? 1.7f : fuming ? 0.3f : 1) : 0,
                8,
                seconds);
        figure.cloak = Ease.follow(figure.cloak, fuming && figure.thing.type().body() != null ? 1 : 0, 5, seconds);
        finish.ice = Ease.follow(finish.ice, figure.shows.contains(Show.ICE) ? 1 : 0, 8, seconds);
        finish.flash = Ease.follow(finish.flash, 0, 7, seconds);
        if (figure.puppet != null) {
            finish.opacity = figure.puppet.model.opacity();
            finish.sway = figure.puppet.model.sway() * (1 - finish.ice);
        }
    }

    private static boolean does(Figure figure, Trigger trigger, Buff state, Class<? extends Effect> sort) {
for (Effect effect : figure.thing.type().effects(trigger, state.name())) {
if (sort.isInstance(effect)) {
return true;
}
}
return false;
}

/** Call after the figure is drawn, so that flames sit where it has moved to. */
    void draw(Figure figure, float seconds) {
        Vector3f at = figure.at;
        float height = figure.height();
        float spread = figure.radius() * 0.7f;
        float heat = figure.finish.heat;
        boolean visible = figure.puppet != null;
        if (figure.fire > 0.02f) {
            burn(figure, seconds);
        } else if (motes.happens(Math.max(0, heat) * 9 + (figure.shows.contains(Show.SMOKE) ? 2.5f : 0), seconds)) {
            motes.add(Sort.WISP, at, height * 0.8f, spread, 0.1f, 1)
                    .moving(0.1f, 0.7f, -0.1f)
                    .coloured(0xe8e0dc, 0x9a94a0, 0.7f);
        }
        if (motes.happens(Math.max(0, -heat) * 9 + figure.finish.ice * 2, seconds)) {
            motes.add(Sort.SPARK, at, height + 0.2f, spread + 0.1f, 0.03f, 1.2f)
                    .moving(0, -0.35f, 0)
                    .coloured(0xffffff, 0xbfe6fa, 1);
        }
        if (visible && figure.shows.contains(Show.DRIPS)) {
            drip(figure, seconds);
        }
        boolean solid = figure.thing.type().body() != null;
        if (figure.shows.contains(Show.BUBBLES) && motes.happens(solid ? 7 : 2.6f, seconds)) {
            motes.add(
                            Sort.SPARK,
                            at,
                            height * (solid ? 0.95f : 0.45f),
                            spread,
                            motes.between(0.04f, 0.065f) * (solid ? 1.5f : 1),
                            1.7f)
                    .moving(motes.about(0.06f), 0.42f, motes.about(0.06f))
                    .coloured(0xb8f25a, 0xe8ffa0, 1);
        }
        coats.draw(figure, seconds);
        if (figure.sinceEnd < 0 && figure.thing.type().behaviour() instanceof Behaviour.Fly fly && !visible) {
            sprays.missile(figure, fly, seconds);
        }
        if (figure.thing.type().behaviour() instanceof Behaviour.Spout spout
                && figure.thing.mind() instanceof Mind.Machine machine
                && machine.on()) {
            sprays.spray(
                    Hits.aimed(spout.hit(), Plane.heading(figure.facing)),
                    figure.thing.position(),
                    motes.times(Essence.of(spout.hit().doses()) == Essence.WIND ? 22 : 55, seconds),
                    0);
        }
        if (figure.puppet != null
                && figure.puppet.model.rig() == Model.Rig.PORTAL
                && sim.goal().isOpen(figure.thing)) {
            beckon(figure, seconds);
        }
    }

    /** Down the two sides that are seen, and into rings at its foot. */
    private void drip(Figure figure, float seconds) {
        if (motes.happens(11, seconds)) {
            float out = figure.radius() + 0.04f;
            float along = motes.about(out);
            boolean east = motes.about(1) > 0;
            point.set(figure.at).addLocal(east ? out : along, 0, east ? along : out);
            motes.add(Sort.STREAK, point, figure.height() * 0.8f, 0, 0.13f, 0.25f + 0.25f * figure.height())
                    .moving(0, -0.6f, 0)
                    .falling(3.5f, 0)
                    .coloured(0xffffff, 0xd6f6ff, 1);
        }
        if (motes.happens(1.3f, seconds)) {
            motes.add(Sort.RING, figure.at, 0.04f, 0.05f, figure.radius() + 0.3f, 0.9f)
                    .coloured(0xd6f6ff, 0x6fd0e8, 0.6f);
        }
    }

    private void burn(Figure figure, float seconds) {
        List<Model.Flame> flames =
                figure.puppet == null ? List.of(new Model.Flame(Vec3.ZERO, 0.8f)) : figure.puppet.flames;
        float biggest = 0;
        float trailing = figure.thing.motion() instanceof Motion.Walking ? figure.pace : 0;
        for (int i = 0; i < flames.size(); i++) {
            Model.Flame flame = flames.get(i);
            float phase = figure.seed * 50 + i * 2.1f;
            float size = flame.size() * figure.fire;
            float tall = size * (0.72f + 0.55f * Noise.smooth(figure.age * 6.5f, phase));
            biggest = Math.max(biggest, size);
            figure.frame.point(flame.at().x(), flame.at().y(), flame.at().z(), point);
            brushes.flame.add(frame.at(point.x, point.y, point.z).scale(size, tall, size), 0xffffff, 1, phase);
            // The core is moved toward the viewer, which a parallel camera cannot see, to bring it to the front.
            float forward = size * 0.24f;
            frame.at(
                    point.x + towardViewer.x * forward,
                    point.y + towardViewer.y * forward + 0.02f * size,
                    point.z + towardViewer.z * forward);
            brushes.flameCore.add(frame.scale(size * 0.6f, tall * 0.58f, size * 0.6f), 0xffffff, 1, phase);
            if (motes.happens(3 * size + trailing * 4, seconds)) {
                motes.add(Sort.SPARK, point, tall * 0.6f, 0.1f, motes.between(0.02f, 0.045f), motes.between(0.6f, 1.3f))
                        .moving(0.2f + motes.about(0.3f), motes.between(0.7f, 1.4f), motes.about(0.3f))
                        .coloured(0xfff0a0, 0xff7a2b, 1);
            }
            if (motes.happens(1.1f * size + trailing * 1.5f, seconds)) {
                motes.add(Sort.WISP, point, tall, 0.05f, 0.08f + 0.08f * size, 1.5f)
                        .moving(0.15f, 0.7f, -0.1f)
                        .coloured(0x6b5552, 0x8f8aa3, 0.35f);
            }
        }
        float flicker = 0.85f + 0.15f * Noise.smooth(figure.age * 8, figure.seed * 30);
        light.glow(
                figure.at,
                (0.9f + 1.4f * biggest) * flicker,
                (figure.thing.type().body() == null ? 0.5f : 0.9f) * figure.fire);
        brushes.halo.add(
                IsoCamera.facingViewer(frame.at(
                                point.x + towardViewer.x,
                                figure.at.y + figure.height() * 0.4f + 0.25f + towardViewer.y,
                                point.z + towardViewer.z))
                        .scale(biggest * 1.05f * flicker + 1e-3f),
                0xff8a2b,
                0.22f,
                0);
    }

    private void beckon(Figure portal, float seconds) {
        Vector3f at = portal.at;
        frame.at(at.x + towardViewer.x, at.y + portal.height() * 0.42f + towardViewer.y, at.z + towardViewer.z);
        brushes.halo.add(
                IsoCamera.facingViewer(frame).scale(1.15f + 0.08f * FastMath.sin(portal.age * 2)), 0x8af5dc, 0.2f, 0);
        if (motes.happens(5, seconds)) {
            motes.add(Sort.SPARK, at, motes.between(0.1f, 0.9f), 0.45f, 0.035f, 1.8f)
                    .moving(0, 0.45f, 0)
                    .coloured(0xffffff, 0x8af5dc, 1);
        }
    }
}
