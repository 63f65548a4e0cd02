package dev.emberfen.game.client.render;

import com.jme3.math.FastMath;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.effect.Particles;
import dev.emberfen.game.client.render.effect.Particles.Kind;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.HeroRig;
import dev.emberfen.game.client.render.figure.RenderModel;
import dev.emberfen.game.client.render.figure.RenderModelCache;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.session.flow.Hints;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Draws the hints: a beacon on each thing that matters, and the ghost with whatever it carries. */
final class HintView {
    private static final int GOLD = 0xffe89a;

    private final RenderModelCache renderModels;
    private final EffectShapes shapes;
    private final Particles particles;
    private final HeroRig rig = new HeroRig();
    private final Affine frame = new Affine();
    private final Map<Integer, Figure> ghosts = new HashMap<>();

    HintView(RenderModelCache renderModels, EffectShapes shapes, Particles particles) {
        this.renderModels = renderModels;
        this.shapes = shapes;
        this.particles = particles;
    }

    void draw(Hints hints, Collection<Figure> figures, float seconds) {
        for (Figure figure : figures) {
            if (hints.glows(figure.thing.id())) {
                drawBeacon(figure, seconds);
            }
        }
        hints.ghost()
                .ifPresentOrElse(
                        world -> {
                            drawGhost(world, world.hero(), seconds);
                            world.thing(world.heroState().carried())
                                    .ifPresent(carried -> drawGhost(world, carried, seconds));
                            world.activeThings().stream()
                                    .filter(thing -> thing.is(Body::isLoose))
                                    .forEach(thing -> drawGhost(world, thing, seconds));
                        },
                        ghosts::clear);
    }

    private void drawBeacon(Figure figure, float seconds) {
        float pulse = 0.5f + 0.5f * FastMath.sin(figure.age * 4);
        figure.look.flash = Math.max(figure.look.flash, 0.12f + 0.25f * pulse);
        shapes.ring.add(
                frame.at(figure.at.x, figure.at.y + 0.08f, figure.at.z).scale(0.58f + 0.1f * pulse), GOLD, 0.95f, 0);
        if (particles.chance(9, seconds)) {
            particles
                    .add(Kind.STREAK, figure.at, 0.2f, 0.45f, 0.22f, 1)
                    .moving(0, 1.4f, 0)
                    .coloured(0xffffff, GOLD, 0.9f);
        }
    }

    private void drawGhost(SimView world, Thing thing, float seconds) {
        Figure figure = ghosts.computeIfAbsent(thing.id(), id -> new Figure(thing, 0));
        RenderModel renderModel = renderModels.ghostOf(thing);
        if (renderModel == null) {
            return;
        }
        float moved = GroundMath.distance(figure.thing.position(), thing.position());
        figure.thing = thing;
        figure.renderModel = renderModel;
        figure.interpolate(0, 1, seconds);
        figure.look.ice = 0.8f;
        figure.look.flash = 0.35f;
        figure.look.opacity = 0.75f * figure.grown;
        figure.frame
                .at(figure.at.x, figure.at.y, figure.at.z)
                .yaw(figure.facing)
                .scale(renderModel.model.size());
        if (thing.id() == world.hero().id() && renderModel.model.rig() == Model.RigType.BIPED) {
            figure.walkSpeed = seconds > 0 ? Math.min(3, moved / seconds) : 0;
            figure.animator.update(
                    thing.stateOf(Behaviour.Walker.class), figure.walkSpeed, Float.POSITIVE_INFINITY, false, seconds);
            rig.draw(figure, Outcome.PLAYING, 1);
        } else {
            renderModel.limbs().keySet().forEach(part -> figure.draw(part, figure.frame));
        }
    }
}
