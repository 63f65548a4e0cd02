package dev.emberfen.game.client.ui.widget;

import com.jme3.texture.Texture2D;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.TexturePainter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Builds a still panel from cards and pictures, which is one draw call and not one for each. Places are middles, in points. */
public final class Collage {
    private final UiStyle style;
    private final List<SpritePanel.Sprite> sprites = new ArrayList<>();

    public Collage(UiStyle style) {
        this.style = style;
    }

    public Collage card(float x, float y, float width, float height, float radius, int colour, float opacity) {
        int wide = style.pixels(width);
        int high = style.pixels(height);
        int corner = style.pixels(radius);
        Texture2D shape = style.pictures()
                .get("card " + List.of(wide, high, corner), () -> TexturePainter.rounded(wide, high, (float) corner));
        return add(shape, x, y, colour, opacity);
    }

    public Collage picture(float x, float y, String key, float size, IntFunction<Texture2D> painter, int colour) {
        int side = Math.max(1, style.pixels(size));
        return add(style.pictures().get(key + " " + side, () -> painter.apply(side)), x, y, colour, 1);
    }

    public Collage icon(float x, float y, Icon icon, float size, int colour) {
        return picture(x, y, icon.name(), size, icon::paint, colour);
    }

    /** On whole pixels, so that it stays sharp. */
    private Collage add(Texture2D texture, float x, float y, int colour, float opacity) {
        float wide = (float) texture.getImage().getWidth();
        float high = (float) texture.getImage().getHeight();
        float left = (float) Math.round(x * style.scale() - wide / 2);
        float top = (float) Math.round(y * style.scale() - high / 2);
        sprites.add(new SpritePanel.Sprite(texture, left + wide / 2, -top - high / 2, wide, high, 0, colour, opacity));
        return this;
    }

    public Panel panel(float width, float height) {
        return new SpritePanel(style, width, height, sprites);
    }
}
