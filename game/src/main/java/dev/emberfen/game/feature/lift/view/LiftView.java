package dev.emberfen.game.feature.lift.view;

import com.jme3.math.FastMath;
import dev.emberfen.game.client.render.FeatureView;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.feature.lift.Lift;
import dev.emberfen.game.sim.SimView;
import java.util.Optional;

/** Draws four lines of light up to an outline of a lift's top position, so that a lift is not mistaken for a plate. */
public record LiftView(SimView sim, EffectShapes shapes, Affine transform) implements FeatureView.Painter {
    private static final int COLOUR = 0x7af0d9;
    private static final float HALF_WIDTH = 0.45f;
    private static final float THICKNESS = 0.035f;

    /** Its entry in the list of features. */
    public record Factory() implements FeatureView {
        @Override
        public Optional<Painter> painterFor(Tools tools) {
            return Optional.of(new LiftView(tools.sim(), tools.shapes(), new Affine()));
        }
    }

    /** A lift with no signal goes nowhere. */
    @Override
    public void drawFigure(Figure figure, float seconds) {
        int id = figure.thing.id();
        if (!figure.thing.type().has(Lift.class)
                || id >= sim.level().placements().size()
                || sim.level().placements().get(id).wiring().opens().isEmpty()) {
            return;
        }
        Placement placement = sim.level().placements().get(figure.thing.id());
        float own = sim.level().terrain().authoredHeight(placement.tile());
        float top =
                Math.max(own, placement.type().find(Lift.class).orElseThrow().poweredHeight(own));
        for (int side = 0; side < 4 && top > figure.at.y + 0.1f; side++) {
            transform
                    .at(figure.at.x, top, figure.at.z)
                    .yaw(side * FastMath.HALF_PI)
                    .move(HALF_WIDTH, 0, -HALF_WIDTH);
            shapes.rod.add(transform.scale(THICKNESS, THICKNESS, 2 * HALF_WIDTH), COLOUR, 0.7f, 0);
            transform
                    .at(
                            figure.at.x + (side < 2 ? HALF_WIDTH : -HALF_WIDTH),
                            figure.at.y,
                            figure.at.z + (side % 2 == 0 ? HALF_WIDTH : -HALF_WIDTH))
                    .along(0, 1, 0);
            shapes.rod.add(transform.scale(THICKNESS, THICKNESS, top - figure.at.y), COLOUR, 0.5f, 0);
        }
    }
}
