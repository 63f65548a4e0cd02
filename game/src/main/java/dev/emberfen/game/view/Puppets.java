package dev.emberfen.game.view;

import com.jme3.material.Material;
import dev.emberfen.game.content.Model;
import dev.emberfen.game.content.Models;
import dev.emberfen.game.content.Theme;
import dev.emberfen.game.sim.Thing;
import dev.emberfen.game.view.draw.Canvas;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes each model's puppet once. */
final class Puppets {
    private final Models models;
    private final Theme theme;
    private final Material silhouette;
    private final Canvas canvas;
    private final Material solid;
    private final Material seeThrough;
    private final Map<String, Puppet> ghosts = new HashMap<>();
    private final Map<String, Puppet> made = new HashMap<>();

    Puppets(Models models, Theme theme, Canvas canvas) {
        this.theme = theme;
        silhouette = canvas.materials().silhouette();
        this.models = models;
        this.canvas = canvas;
        solid = canvas.materials().figure(false);
        seeThrough = canvas.materials().figure(true);
    }

    /** Null for a thing with no model. */
    @Nullable
    Puppet of(Thing thing) {
        return thing.model().isEmpty() ? null : named(thing.model());
    }

    /** The same model, to be seen through. */
    @Nullable
    Puppet ghostOf(Thing thing) {
        return thing.model().isEmpty() ? null : ghostNamed(thing.model());
    }

    Puppet ghostNamed(String modelName) {
        return ghosts.computeIfAbsent(
                modelName,
                name -> new Puppet(models.get(theme.swaps().getOrDefault(name, name)), canvas, seeThrough, silhouette));
    }

    Puppet named(String modelName) {
        return made.computeIfAbsent(modelName, name -> {
            Model model = models.get(theme.swaps().getOrDefault(name, name));
            return new Puppet(model, canvas, model.opacity() < 1 ? seeThrough : solid, silhouette);
        });
    }
}
