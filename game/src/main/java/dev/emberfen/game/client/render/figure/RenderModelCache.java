package dev.emberfen.game.client.render.figure;

import com.jme3.material.Material;
import dev.emberfen.game.client.render.draw.Canvas;
import dev.emberfen.game.client.render.draw.Materials;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.state.Thing;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds each model's {@link RenderModel} once. */
public final class RenderModelCache {
    /** A model that this many things use is drawn with less detail. */
    private static final int CROWD = 500;

    private final Map<String, Integer> counts = new HashMap<>();
    /** The models that something usable may wear. */
    private final Set<String> outlined = new HashSet<>();

    private final ModelLibrary models;
    private final Theme theme;

    private final Canvas canvas;
    private final RenderModel.Finish solid;
    private final RenderModel.Finish seeThrough;
    private final Map<String, RenderModel> ghosts = new HashMap<>();
    private final Map<String, RenderModel> cache = new HashMap<>();

    public RenderModelCache(Level level, Theme theme, Canvas canvas) {
        this.theme = theme;

        models = level.rules().models();
        level.placements()
                .forEach(placement -> placement.type().models().forEach(name -> counts.merge(name, 1, Integer::sum)));
        this.canvas = canvas;
        Materials materials = canvas.materials();
        Material glass = materials.figure(true);
        int haze = theme.colour(Theme.Tint.SKY_TOP);
        solid = new RenderModel.Finish(materials.figure(false), glass, materials.silhouette(), haze);
        seeThrough = new RenderModel.Finish(glass, glass, solid.silhouette(), haze);
        for (ThingType type : level.rules().things().values()) {
            if (Usable.is(type)) {
                outlined.addAll(type.models());
                type.everyEffect()
                        .filter(Effect.Wear.class::isInstance)
                        .forEach(effect -> outlined.add(((Effect.Wear) effect).model()));
            }
        }
        for (Placement placement : level.placements()) {
            if (Usable.is(placement.type())) {
                outlined.addAll(placement.model() == null ? placement.type().models() : List.of(placement.model()));
            }
        }
    }

    /** Null for a thing with no model. */
    public @Nullable RenderModel of(Thing thing) {
        return thing.model().isEmpty() ? null : named(thing.model());
    }

    /** A translucent copy of the thing's model. */
    public @Nullable RenderModel ghostOf(Thing thing) {
        return thing.model().isEmpty() ? null : ghostNamed(thing.model());
    }

    public RenderModel ghostNamed(String modelName) {
        return ghosts.computeIfAbsent(
                modelName,
                name -> new RenderModel(
                        models.get(theme.swaps().getOrDefault(name, name)), false, false, canvas, seeThrough));
    }

    public RenderModel named(String modelName) {
        return cache.computeIfAbsent(modelName, name -> {
            Model model = models.get(theme.swaps().getOrDefault(name, name));
            return new RenderModel(
                    model,
                    counts.getOrDefault(name, 0) >= CROWD,
                    outlined.contains(name),
                    canvas,
                    model.opacity() < 1 ? seeThrough : solid);
        });
    }
}
