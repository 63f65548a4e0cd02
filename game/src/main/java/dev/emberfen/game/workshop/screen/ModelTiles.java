package dev.emberfen.game.workshop.screen;

import com.simsilica.lemur.Panel;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.ModelThumbnails;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.LivePage;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.model.ModelLibrary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the buttons that show a model with a name under it. */
final class ModelTiles {
    private static final float PICTURE = Form.NAMED_TILE_SIZE - 17;

    private final LivePage page;
    private final Supplier<ModelLibrary> library;
    private final Map<String, String> keys = new HashMap<>();
    private @Nullable ModelLibrary keysOf;

    ModelTiles(LivePage page, Supplier<ModelLibrary> library) {
        this.page = page;
        this.library = library;
    }

    /** With no model, it has a dotted circle. */
    void tile(Form form, String id, String name, Optional<String> model, boolean on, Runnable action) {
        ModelLibrary models = library.get();
        if (keysOf != models) {
            keysOf = models;
            keys.clear();
        }
        form.namedTile(
                id,
                name,
                on,
                action,
                List.of(models, model),
                () -> model.flatMap(each -> picture(each, models))
                        .orElseGet(() -> page.style().icon(Icon.NOTHING, PICTURE, UiStyle.FAINT, 0.6f)));
    }

    /** Its key comes from the model's content, so that a reload repaints only the models that have changed. */
    private Optional<Panel> picture(String name, ModelLibrary models) {
        try {
            Model model = models.get(name);
            String key = keys.computeIfAbsent(name, same -> "model " + name + " " + model.hashCode());
            return Optional.of(
                    page.style().picture(key, PICTURE, side -> ModelThumbnails.of(model, side, false), 0xffffff, 1));
        } catch (InvalidInputException amongTheChecks) {
            return Optional.empty();
        }
    }
}
