package dev.emberfen.game.feature.wisp.view;

import com.jme3.math.FastMath;
import dev.emberfen.game.client.render.FeatureView;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.Figures;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.sim.SimView;
import java.util.Optional;

/** Draws a caught wisp circling the hero, with a tail. */
public record WispView(SimView sim, EffectShapes shapes, Affine transform) implements FeatureView.Painter {
    private static final int CORE = 0xf4fff8;
    private static final int TAIL = 0x9cf58a;
    private static final int TAIL_SPARKS = 6;

    /** Its entry in the list of features. */
    public record Factory() implements FeatureView {
        @Override
        public Optional<Painter> painterFor(Tools tools) {
            return tools.sim().level().hasWisp()
                    ? Optional.of(new WispView(tools.sim(), tools.shapes(), new Affine()))
                    : Optional.empty();
        }
    }

    @Override
    public void drawLevel(Figures figures, float clock, float seconds) {
        Figure hero = figures.find(sim.hero().id());
        if (hero == null || !sim.hasCaughtWisp()) {
            return;
        }
        for (int spark = 0; spark <= TAIL_SPARKS; spark++) {
            float time = clock - 0.09f * spark;
            transform
                    .at(hero.at.x, hero.at.y + 1.25f + 0.1f * FastMath.sin(time * 3), hero.at.z)
                    .yaw(time * 2.2f)
                    .move(0.55f, 0, 0);
            shapes.spark.add(
                    transform.scale(spark == 0 ? 0.15f : 0.11f - 0.013f * spark), spark == 0 ? CORE : TAIL, 1, 0);
        }
    }
}
