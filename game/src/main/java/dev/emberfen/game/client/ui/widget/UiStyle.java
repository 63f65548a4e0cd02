package dev.emberfen.game.client.ui.widget;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.texture.Texture2D;
import com.simsilica.lemur.Button;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.component.ColoredComponent;
import com.simsilica.lemur.component.QuadBackgroundComponent;
import com.simsilica.lemur.component.TbtQuadBackgroundComponent;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.LruCache;
import dev.emberfen.game.client.ui.picture.TexturePainter;
import dev.emberfen.game.client.ui.text.Fonts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The game's style, for one size of window. Lengths are in points, of which a window has 720 from top to bottom at the
 * usual scale; they are rounded to whole pixels so that text stays sharp.
 *
 * @param left where its own x of 0 is in the window, in points
 */
public record UiStyle(
        Fonts fonts, LruCache<Texture2D> pictures, int pixelsWide, int pixelsHigh, float scale, float left, float top) {
    public static final int CREAM = 0xfff6e0;
    public static final int MIST = 0xc4c2dc;
    public static final int INK = 0x2b2440;
    public static final int SLATE = 0x4a4264;
    public static final int EMBER = 0xffb638;
    public static final int RED = 0xf2482b;

    /** The size that every full screen is laid out in. */
    public static final float SHEET_WIDTH = 900;

    public static final float SHEET_HEIGHT = 560;

    private static final int LONGEST_TEXT = 120;

    /** The player's scale is held to what lets a sheet fit. */
    public static UiStyle of(Fonts fonts, LruCache<Texture2D> pictures, int wide, int high, float playersScale) {
        float usual = Math.min(high / 720f, wide / 1000f);
        float fitting = Math.min(high / (SHEET_HEIGHT + 8), wide / (SHEET_WIDTH + 8));
        return new UiStyle(fonts, pictures, wide, high, Math.max(0.2f, Math.min(usual * playersScale, fitting)), 0, 0);
    }

    /** With its origin at the top left of a box in the middle of the window. */
    public UiStyle centred(float width, float height) {
        return new UiStyle(
                fonts, pictures, pixelsWide, pixelsHigh, scale, (width() - width) / 2, (height() - height) / 2);
    }

    public UiStyle smaller(float share) {
        return new UiStyle(fonts, pictures, pixelsWide, pixelsHigh, scale * share, left, top);
    }

    public float width() {
        return pixelsWide / scale;
    }

    public float height() {
        return pixelsHigh / scale;
    }

    public int pixels(float points) {
        return Math.round(points * scale);
    }

    public float widthOf(Panel panel) {
        return panel.getPreferredSize().x / scale;
    }

    public Label label(String text, float size, int colour) {
        int pixels = Math.max(6, pixels(size));
        Label label = new Label(text);
        label.setFont(fonts.bake(text, pixels));
        label.setFontSize((float) pixels);
        label.setColor(Colours.of(colour, 1));
        return label;
    }

    public float widthOf(String text, float size) {
        return fonts.width(text, Math.max(6, pixels(size))) / scale;
    }

    /** Broken into lines no wider than this: at spaces where it can be, and anywhere where it must. */
    public List<String> wrapped(String text, float size, float widest) {
        List<String> lines = new ArrayList<>();
        String rest = text.replaceAll("\\s+", " ").strip();
        do {
            int fits = fitting(rest, size, widest);
            int space = rest.lastIndexOf(' ', fits);
            int end = fits < rest.length() && space > 0 ? space : fits;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).stripLeading();
        } while (!rest.isEmpty());
        return lines;
    }

    /** Cut short, if it would be wider than this. */
    public String clipped(String text, float size, float widest) {
        return fitting(text, size, widest) == text.length()
                ? text
                : text.substring(0, fitting(text, size, widest - size)) + "…";
    }

    /** How many of its characters fit; at least one, if it has any. */
    private int fitting(String text, float size, float widest) {
        float used = 0;
        for (int count = 0; count < text.length(); count++) {
            used += widthOf(text.substring(count, count + 1), size);
            if (used > widest + 0.01f) {
                return Math.max(1, count);
            }
        }
        return text.length();
    }

    /** Made smaller if it would be wider than this, and past a point cut short. */
    public Label label(String text, float size, int colour, float widest) {
        String shown = text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text;
        Label label = label(shown, size, colour);
        for (float smaller = size - 1; widthOf(label) > widest && smaller >= size * 0.7f; smaller--) {
            label = label(shown, smaller, colour);
        }
        int fitting = (int) (shown.length() * widest / Math.max(1, widthOf(label))) - 2;
        return widthOf(label) <= widest || fitting < 1
                ? label
                : label(shown.substring(0, fitting) + "…", size * 0.7f, colour);
    }

    public Panel card(float width, float height, float radius, int colour, float opacity) {
        return rounded(new Panel(), width, height, radius, colour, opacity);
    }

    /** The plate of something that can be pressed. Its words are a label of their own, so that they sit on whole pixels. */
    public Button plate(String id, float width, float height, float radius) {
        Button plate = rounded(new Button(""), width, height, radius, SLATE, 1);
        plate.setName(id);
        return plate;
    }

    private <T extends Panel> T rounded(T panel, float width, float height, float radius, int colour, float opacity) {
        int corner = Math.max(1, Math.min(pixels(radius), Math.min(pixels(width), pixels(height)) / 2 - 1));
        int side = 2 * corner + 2;
        Texture2D shape = pictures.get("rounded " + corner, () -> TexturePainter.rounded(side, side, (float) corner));
        TbtQuadBackgroundComponent background =
                TbtQuadBackgroundComponent.create(shape, 1, corner, corner, side - corner, side - corner, 0, false);
        background.setMargin(0, 0);
        background.setColor(Colours.of(colour, opacity));
        panel.setBackground(background);
        panel.setPreferredSize(
                new Vector3f((float) Math.max(side, pixels(width)), (float) Math.max(side, pixels(height)), 0));
        return panel;
    }

    /** A square picture, painted once for each key and size. */
    public Panel picture(String key, float size, IntFunction<Texture2D> painter, int colour, float opacity) {
        int side = Math.max(1, pixels(size));
        QuadBackgroundComponent background =
                new QuadBackgroundComponent(pictures.get(key + " " + side, () -> painter.apply(side)));
        background.setColor(Colours.of(colour, opacity));
        Panel panel = new Panel();
        panel.setBackground(background);
        panel.setPreferredSize(new Vector3f((float) side, (float) side, 0));
        return panel;
    }

    public Panel icon(Icon icon, float size, int colour, float opacity) {
        return picture(icon.name(), size, icon::paint, colour, opacity);
    }

    /** A colour over the whole window. */
    public void veil(int colour, float opacity, Node parent) {
        Panel veil = new Panel();
        veil.setBackground(new QuadBackgroundComponent(Colours.of(colour, opacity)));
        // Tall enough to stay over the window while its screen slides in.
        veil.setPreferredSize(new Vector3f((float) pixelsWide, pixelsHigh * 1.2f, 0));
        veil.setLocalTranslation(0, pixelsHigh * 1.1f, parent.getQuantity() * 0.01f);
        parent.attachChild(veil);
    }

    public static void tint(Panel panel, int colour, float opacity) {
        ((ColoredComponent) panel.getBackground()).setColor(Colours.of(colour, opacity));
    }

    /** Colours a label's letters, or any other panel. */
    public static void ink(Panel panel, int colour) {
        if (panel instanceof Label label) {
            label.setColor(Colours.of(colour, 1));
        } else {
            tint(panel, colour, 1);
        }
    }

    /** Puts a panel's top left corner at a point, above all that the parent has so far. */
    public <T extends Panel> T put(T panel, float x, float y, Node parent) {
        panel.setLocalTranslation(
                (float) pixels(left + x), (float) (pixelsHigh - pixels(top + y)), parent.getQuantity() * 0.01f);
        parent.attachChild(panel);
        return panel;
    }

    /** Puts a panel's middle at a point. */
    public <T extends Panel> T centre(T panel, float x, float y, Node parent) {
        return beside(panel, x - widthOf(panel) / 2, y, parent);
    }

    /** Puts the middle of a panel's left edge at a point. */
    public <T extends Panel> T beside(T panel, float x, float y, Node parent) {
        return put(panel, x, y - panel.getPreferredSize().y / scale / 2, parent);
    }

    public float keycapWidth(String name) {
        return Math.max(24, widthOf(label(name, 13, INK)) + 14);
    }

    /** A key's name on a little cap, by the middle of its left edge. Returns its width. */
    public float keycap(String name, float x, float y, Node parent) {
        float width = keycapWidth(name);
        beside(card(width, 24, 6, CREAM, 0.96f), x, y, parent);
        centre(label(name, 13, INK), x + width / 2, y, parent);
        return width;
    }
}
