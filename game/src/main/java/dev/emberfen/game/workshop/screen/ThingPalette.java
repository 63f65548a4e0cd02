package dev.emberfen.game.workshop.screen;

import dev.emberfen.game.client.ui.picture.ModelThumbnails;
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

/** A pack's things as pictures to choose from. */
final class ThingPalette {
    private final WorkshopContext context;
    private final Map<String, String> keys = new HashMap<>();
    private @Nullable ModelLibrary keyed;

    ThingPalette(WorkshopContext context) {
        this.context = context;
    }

    /** Returns the name of the one that is pointed at, or else of the chosen one. */
    String add(Form form, Rules rules, Predicate<ThingType> offered, String chosen, Consumer<String> choose) {
        String named = chosen;
        for (ThingType type : rules.things().values().stream().filter(offered).toList()) {
            String id = "thing." + type.name();
            named = context.easel.isHovered(id) ? type.name() : named;
            form.tile(id, type.name().equals(chosen), () -> choose.accept(type.name()), at -> {
                if (type.models().isEmpty()) {
                    context.easel.text(
                            context.easel.style().clipped(type.name(), 11, at.width() - 7),
                            11,
                            UiStyle.CREAM,
                            at.x() + 4,
                            at.middle());
                } else {
                    Model model = rules.models().get(type.models().get(0));
                    context.easel.picture(
                            keyOf(model, rules.models()),
                            at.width() - 8,
                            side -> ModelThumbnails.of(model, side, false),
                            at.x() + 4,
                            at.middle());
                }
            });
        }
        return named;
    }

    /** By what the model is, so that a reload paints only those that have changed. */
    private String keyOf(Model model, ModelLibrary models) {
        if (keyed != models) {
            keyed = models;
            keys.clear();
        }
        return keys.computeIfAbsent(model.name(), name -> "model " + name + " " + model.hashCode());
    }
}
