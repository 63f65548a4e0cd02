package dev.emberfen.game.workshop.screen;

import dev.emberfen.game.content.Model;
import dev.emberfen.game.content.Models;
import dev.emberfen.game.content.Rules;
import dev.emberfen.game.content.ThingType;
import dev.emberfen.game.ui.Kit;
import dev.emberfen.game.ui.Portraits;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A pack's things as pictures to choose from. */
final class Palette {
    private final Shop shop;
    private final Map<String, String> keys = new HashMap<>();
    private @Nullable Models keyed;

    Palette(Shop shop) {
        this.shop = shop;
    }

    /** Returns the name of the one that is pointed at, or else of the chosen one. */
    String add(Form form, Rules rules, Predicate<ThingType> offered, String chosen, Consumer<String> choose) {
        String named = chosen;
        for (ThingType type : rules.things().values().stream().filter(offered).toList()) {
            String id = "thing." + type.name();
            named = shop.easel.isHovered(id) ? type.name() : named;
            form.tile(id, type.name().equals(chosen), () -> choose.accept(type.name()), at -> {
                if (type.models().isEmpty()) {
                    shop.easel.text(
                            shop.easel.kit().clipped(type.name(), 11, at.width() - 7),
                            11,
                            Kit.CREAM,
                            at.x() + 4,
                            at.middle());
                } else {
                    Model model = rules.models().get(type.models().get(0));
                    shop.easel.picture(
                            keyOf(model, rules.models()),
                            at.width() - 8,
                            side -> Portraits.of(model, side, false),
                            at.x() + 4,
                            at.middle());
                }
            });
        }
        return named;
    }

    /** By what the model is, so that a reload paints only those that have changed. */
    private String keyOf(Model model, Models models) {
        if (keyed != models) {
            keyed = models;
            keys.clear();
        }
        return keys.computeIfAbsent(model.name(), name -> "model " + name + " " + model.hashCode());
    }
}
