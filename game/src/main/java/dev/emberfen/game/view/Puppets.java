package dev.emberfen.game.view;
import dev.emberfen.game.content.Level;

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
    /** So many things with one model are a crowd. */
private static final int CROWD = 500;

private final Map<String, Integer> counts = new HashMap<>();
private final Models models;
    private final Theme theme;
    private final Material silhouette;
    private final Canvas canvas;
    private final Material solid;
    private final Material seeThrough;
    private final Map<String, Puppet> ghosts = new HashMap<>();
    private final Map<String, Puppet> made = new HashMap<>();

    Puppets(Level level, Theme theme, Canvas canvas) {
        this.theme = theme;
        silhouette = canvas.materials().silhouette();
        models = level.rules().models();
level.placements().forEach(placement -> placement.type().models().forEach(name -> counts.merge(name, 1, Integer::sum)));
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
                name -> new Puppet(models.get(theme.swaps().getOrDefault(name, name)), false, canvas, seeThrough, silhouette));
    }

    Puppet named(String modelName) {
        return made.computeIfAbsent(modelName, name -> {
            Model model = models.get(theme.swaps().getOrDefault(name, name));
            return new Puppet(model, counts.getOrDefault(name, 0) >= CROWD, canvas, model.opacity() < 1 ? seeThrough : solid, silhouette);
        });
    }
}
