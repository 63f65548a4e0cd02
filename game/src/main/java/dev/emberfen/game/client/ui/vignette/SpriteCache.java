package dev.emberfen.game.client.ui.vignette;

import com.jme3.texture.Texture2D;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.ui.picture.BuffPictures;
import dev.emberfen.game.client.ui.picture.ModelSprite;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.content.thing.ElementStyle;
import dev.emberfen.game.content.thing.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Paints each sprite for vignettes of one size, when it is first wanted. */
public final class SpriteCache {
    private record Posed(String model, ModelSprite.Pose pose, float size) {}

    private final UiStyle style;
    private final Rules rules;
    private final Theme theme;
    private final float pointsPerTile;
    private final Map<Posed, ModelSprite> models = new HashMap<>();
    /** For each picture, its textures by the power of two of their side. */
    private final Map<String, @Nullable Texture2D[]> flat = new HashMap<>();

    private final Map<String, List<BuffPictures.Picture>> buffs = new HashMap<>();
    private final Map<String, List<BuffPictures.Picture>> bands = new HashMap<>();
    private final Map<String, Float> sizes = new HashMap<>();
    private @Nullable ModelSprite ground;

    /** For frames of this width in points. */
    public SpriteCache(UiStyle style, Rules rules, Theme theme, float frameWidth) {
        this.style = style;
        this.rules = rules;
        this.theme = theme;
        pointsPerTile = frameWidth / Stage.WIDTH;
    }

    UiStyle style() {
        return style;
    }

    Rules rules() {
        return rules;
    }

    float pointsPerTile() {
        return pointsPerTile;
    }

    float pixelsPerTile() {
        return pointsPerTile * style.scale();
    }

    ModelSprite ground() {
        if (ground == null) {
            ground = ModelSprite.ground(theme, Stage.WIDTH / 2 - 0.07f, pixelsPerTile());
        }
        return ground;
    }

    /** Its lengths are the model's own, whatever {@link #sizeOf} it is painted for. */
    ModelSprite model(String name, ModelSprite.Pose pose) {
        return model(new Posed(name, pose, sizeOf(name)));
    }

    private ModelSprite model(Posed posed) {
        ModelSprite known = models.get(posed);
        return known != null
                ? known
                : models.computeIfAbsent(
                        posed,
                        key -> ModelSprite.of(
                                rules.models().get(key.model()), key.pose(), pixelsPerTile() * key.size()));
    }

    /** What to scale a model by, so that a small one can be seen and a large one fits. */
    float sizeOf(String name) {
        // Asked several times for each actor in each frame, and the lambda would be garbage.
        Float known = sizes.get(name);
        return known != null
                ? known
                : sizes.computeIfAbsent(name, key -> {
                    ModelSprite rough = ModelSprite.of(rules.models().get(key), new ModelSprite.Pose(0, 0, 0), 24);
                    float fitting = Math.min(1.3f / rough.width(), 1.2f / Math.max(rough.top(), rough.height() * 0.8f));
                    return Math.min(
                            fitting, Math.min(1.7f, Math.max(1.05f, 1 / Math.max(rough.width(), rough.height()))));
                });
    }

    /** A texture whose side is the next power of two, so that a sprite that grows is painted only a few times. */
    Texture2D flat(String key, IntFunction<Texture2D> painter, float tiles) {
        int pixels = Math.max(16, Math.min(256, (int) (tiles * pixelsPerTile())));
        int power = Integer.SIZE - Integer.numberOfLeadingZeros(pixels - 1);
        @Nullable Texture2D[] textures = flat.computeIfAbsent(key, name -> new Texture2D[9]);
        Texture2D texture = textures[power];
        if (texture == null) {
            texture = style.pictures().get(key + " " + (1 << power), () -> painter.apply(1 << power));
            textures[power] = texture;
        }
        return texture;
    }

    List<BuffPictures.Picture> emblem(Buff buff) {
        return buffs.computeIfAbsent(buff.name(), name -> new BuffPictures(rules, UiStyle.CREAM).of(buff));
    }

    List<BuffPictures.Picture> emblem(ElementStyle band) {
        return bands.computeIfAbsent(
                band.band().band().name(), name -> List.of(new BuffPictures(rules, UiStyle.CREAM).of(band)));
    }
}
