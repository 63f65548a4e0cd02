package dev.emberfen.game.feature.grower.view;

import com.jme3.math.FastMath;
import dev.emberfen.game.client.render.FeatureView;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.feature.grower.Grower;
import dev.emberfen.game.feature.grower.GrowerState;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.Optional;

/** Draws a grower's countdown: a ring of spores that creeps out to its reach, and gets there as it grows. */
public record GrowerView(SimView sim, EffectShapes shapes, Affine transform) implements FeatureView.Painter {
    private static final int SPORE = 0xe2b8ff;
    private static final float SPORES_PER_TILE = 14;

    /** Its entry in the list of features. */
    public record Factory() implements FeatureView {
        @Override
        public Optional<Painter> painterFor(Tools tools) {
            return tools.sim().level().placements().stream()
                            .anyMatch(placement -> placement.type().has(Grower.class))
                    ? Optional.of(new GrowerView(tools.sim(), tools.shapes(), new Affine()))
                    : Optional.empty();
        }
    }

    @Override
    public void drawFigure(Figure figure, float seconds) {
        Thing thing = figure.thing;
        if (!thing.type().has(Grower.class) || thing.state(GrowerState.class).due() == 0) {
            return;
        }
        Grower grower = thing.type().find(Grower.class).orElseThrow();
        float left = (thing.state(GrowerState.class).due() - sim.tick()) / (float) Ticks.of(grower.every());
        float reach = grower.reach() + 0.4f;
        int count = (int) (reach * SPORES_PER_TILE);
        for (int spore = 0; spore < count; spore++) {
            transform
                    .at(figure.at.x, figure.at.y + 0.15f, figure.at.z)
                    .yaw(spore * FastMath.TWO_PI / count + left)
                    .move(reach * Ease.clamp(1 - left), 0, 0);
            shapes.spark.add(transform.scale(0.055f), SPORE, 1, 0);
        }
    }
}
