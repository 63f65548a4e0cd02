package dev.emberfen.game.workshop.screen;

import dev.emberfen.game.client.ui.picture.ModelThumbnails;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A grid of picture buttons for choosing one of a pack's things. */
final class ThingPalette {
    private final WorkshopContext context;
    private final Map<String, String> keys = new HashMap<>();
    private @Nullable ModelLibrary keysOf;

    ThingPalette(WorkshopContext context) {
        this.context = context;
    }

    /** Returns the name of the one that is pointed at, or else of the chosen one. */
    String add(Form form, Rules rules, Predicate<ThingType> offered, String chosen, Consumer<String> choose) {
        String hoveredName = chosen;
        for (ThingType type : rules.things().values().stream().filter(offered).toList()) {
            String id = "thing." + type.name();
            hoveredName = context.page.isHovered(id) ? type.name() : hoveredName;
            UiStyle style = context.page.style();
            Runnable action = () -> choose.accept(type.name());
            boolean on = type.name().equals(chosen);
            if (type.models().isEmpty()) {
                form.tile(
                        id,
                        on,
                        action,
                        type.name(),
                        () -> style.label(style.clipped(type.name(), 11, Form.TILE_SIZE - 7), 11, UiStyle.CREAM));
            } else {
                Model model = rules.models().get(type.models().get(0));
                String key = keyOf(model, rules.models());
                form.tile(
                        id,
                        on,
                        action,
                        key,
                        () -> style.picture(
                                key, Form.TILE_SIZE - 8, side -> ModelThumbnails.of(model, side, false), 0xffffff, 1));
            }
        }
        return hoveredName;
    }

    /** A cache key from the model's content, so that a reload repaints only the models that have changed. */
    private String keyOf(Model model, ModelLibrary models) {
        if (keysOf != models) {
            keysOf = models;
            keys.clear();
        }
        return keys.computeIfAbsent(model.name(), name -> "model " + name + " " + model.hashCode());
    }
}
