package dev.emberfen.game.feature.lift.view;

import com.jme3.math.FastMath;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.Simulation;

/** Shows where each lift goes, by four lines of light up to an outline of its deck, so that none is taken for a plate. */
public record LiftView(Simulation sim, EffectShapes shapes, Affine frame) {
    private static final int LIGHT = 0x7af0d9;
    private static final float HALF = 0.45f;
    private static final float THICK = 0.035f;

    public void draw(Figure figure) {
        if (!(figure.thing.type().behaviour() instanceof Behaviour.Lift)
                || figure.thing.id() >= sim.level().placements().size()) {
            return;
        }
        Placement placement = sim.level().placements().get(figure.thing.id());
        float own = sim.level().terrain().drawn(placement.tile());
        float top = Math.max(own, placement.wiring().to().orElse(own + Terrain.STEP));
        for (int side = 0; side < 4 && top > figure.at.y + 0.1f; side++) {
            frame.at(figure.at.x, top, figure.at.z).yaw(side * FastMath.HALF_PI).move(HALF, 0, -HALF);
            shapes.rod.add(frame.scale(THICK, THICK, 2 * HALF), LIGHT, 0.7f, 0);
            frame.at(figure.at.x + (side < 2 ? HALF : -HALF), figure.at.y, figure.at.z + (side % 2 == 0 ? HALF : -HALF))
                    .along(0, 1, 0);
            shapes.rod.add(frame.scale(THICK, THICK, top - figure.at.y), LIGHT, 0.5f, 0);
        }
    }
}
