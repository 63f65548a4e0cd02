package dev.emberfen.game.client.render;

import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.draw.Canvas;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.effect.EventEffects;
import dev.emberfen.game.client.render.effect.Particles;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.Figures;
import dev.emberfen.game.client.render.figure.RenderModelCache;
import dev.emberfen.game.content.thing.FeaturePart;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.SimEvent;
import java.util.List;
import java.util.Optional;

/** The part of a feature that draws its own graphics in a level. */
public interface FeatureView extends FeaturePart {
    /** What a feature may draw a level with. */
    record Tools(
            SimView sim,
            Canvas canvas,
            EffectShapes shapes,
            Particles particles,
            EventEffects eventEffects,
            RenderModelCache models) {}

    /** The drawing for one level. Seconds are the game's, and are negative while it is rewound. */
    interface Painter {
        /** In each frame, for each figure, even one that is just outside the window. */
        default void drawFigure(Figure figure, float seconds) {}

        /** In each frame, after the figures. */
        default void drawLevel(Figures figures, float clock, float seconds) {}

        /** Shows an event. It must use only the event, so that it can be shown again during a rewind. */
        default void show(SimEvent event) {}

        /** Points that the camera must keep in the window, beside the land and the things. */
        default List<Vector3f> mustShow() {
            return List.of();
        }
    }

    /** Empty for a level in which the feature has nothing to draw. */
    Optional<Painter> painterFor(Tools tools);
}
