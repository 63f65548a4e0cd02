package dev.emberfen.game.client.ui.widget;

import com.jme3.font.BitmapFont;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.texture.Texture2D;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.component.ColoredComponent;
import com.simsilica.lemur.component.QuadBackgroundComponent;
import com.simsilica.lemur.component.TbtQuadBackgroundComponent;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.LruCache;
import dev.emberfen.game.client.ui.picture.TexturePainter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The colours, fonts and scale for one size of window, and the maker of labels, cards and pictures in them. Lengths are
 * in points, of which a window has 720 from top to bottom at the usual scale; they are rounded to whole pixels so that
 * text stays sharp.
 *
 * @param left the origin that {@link #put} measures from, in points from the window's left
 */
public record UiStyle(
        Fonts fonts, LruCache<Texture2D> pictures, int pixelsWide, int pixelsHigh, float scale, float left, float top) {
    public static final int CREAM = 0xfff6e0;
    public static final int MIST = 0xc4c2dc;
    public static final int INK = 0x2b2440;
    public static final int SLATE = 0x4a4264;
    public static final int EMBER = 0xffb638;
    public static final int ORANGE = 0xe8681c;
    public static final int RED = 0xf2482b;
    public static final int INSET = 0x1d182e;
    public static final int HOVER = 0x655b88;
    public static final int FAINT = 0x8a84a8;
    public static final int GOOD = 0x9fe08a;
    public static final int BAD = 0xff8a7a;

    /** The size that every full screen is laid out in. */
    public static final float SHEET_WIDTH = 900;

    public static final float SHEET_HEIGHT = 560;

    private static final int LONGEST_TEXT = 120;

    /** The player's UI scale is capped so that a full screen still fits. */
    public static UiStyle of(Fonts fonts, LruCache<Texture2D> pictures, int wide, int high, float playersScale) {
        float usual = Math.min(high / 720f, wide / 1000f);
        float fitting = Math.min(high / (SHEET_HEIGHT + 8), wide / (SHEET_WIDTH + 8));
        return new UiStyle(fonts, pictures, wide, high, Math.max(0.2f, Math.min(usual * playersScale, fitting)), 0, 0);
    }

    /** The same style with its origin at the top left of a box in the middle of the window. */
    public UiStyle centred(float width, float height) {
        return new UiStyle(
                fonts, pictures, pixelsWide, pixelsHigh, scale, (width() - width) / 2, (height() - height) / 2);
    }

    public UiStyle scaled(float share) {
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

    public float points(int pixels) {
        return pixels / scale;
    }

    /** The length between two places once both are on whole pixels. Lengths in a row then add up without drift. */
    float snappedLength(float from, float to) {
        return points(pixels(to) - pixels(from));
    }

    /** In pixels, and never negative, which Lemur refuses. */
    Vector3f size(float width, float height) {
        return new Vector3f((float) Math.max(0, pixels(width)), (float) Math.max(0, pixels(height)), 0);
    }

    public Layouts layouts() {
        return new Layouts(this);
    }

    BitmapFont font(String text, float size) {
        return fonts.bake(text, fontPixels(size));
    }

    private int fontPixels(float size) {
        return Math.max(6, pixels(size));
    }

    public float widthOf(Panel panel) {
        return panel.getPreferredSize().x / scale;
    }

    public Label label(String text, float size, int colour) {
        Label label = new Label(text);
        label.setFont(font(text, size));
        label.setFontSize((float) fontPixels(size));
        label.setColor(Colours.of(colour, 1));
        return label;
    }

    public float widthOf(String text, float size) {
        return fonts.width(text, fontPixels(size)) / scale;
    }

    /** Breaks text into lines no wider than this: at spaces if possible, and otherwise within a word. */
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

    /** Cuts text short with an ellipsis, if it would be wider than this. */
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

    /** A label that shrinks to fit a width, down to 70% of its size, and is then cut short. */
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

    /** A rounded rectangle, which other panels can be added to. */
    public StackPanel card(float width, float height, float radius, int colour, float opacity) {
        StackPanel card = new StackPanel(this, width, height);
        setRoundedBackground(card, width, height, radius, colour, opacity);
        return card;
    }

    void setRoundedBackground(Panel panel, float width, float height, float radius, int colour, float opacity) {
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

    /** Adds a translucent colour over the whole window. */
    public void tintWindow(int colour, float opacity, Node parent) {
        Panel overlay = new Panel();
        overlay.setBackground(new QuadBackgroundComponent(Colours.of(colour, opacity)));
        // Tall enough to stay over the window while its screen slides in.
        overlay.setPreferredSize(new Vector3f((float) pixelsWide, pixelsHigh * 1.2f, 0));
        overlay.setLocalTranslation(0, pixelsHigh * 1.1f, frontOf(parent));
        parent.attachChild(overlay);
    }

    public static void tint(Panel panel, int colour, float opacity) {
        ((ColoredComponent) panel.getBackground()).setColor(Colours.of(colour, opacity));
    }

    /** Colours a label's letters, or any other panel. */
    static void setColour(Panel panel, int colour) {
        if (panel instanceof Label label) {
            label.setColor(Colours.of(colour, 1));
        } else {
            tint(panel, colour, 1);
        }
    }

    /** Puts a panel's top left corner at a point, above all that the parent has so far. */
    public <T extends Panel> T put(T panel, float x, float y, Node parent) {
        panel.setLocalTranslation((float) pixels(left + x), (float) (pixelsHigh - pixels(top + y)), frontOf(parent));
        parent.attachChild(panel);
        // Lemur would lay it out at the end of the frame, but input may need its widgets' bounds before then.
        Vector3f size = panel.getPreferredSize();
        if (!size.equals(panel.getSize())) {
            panel.setSize(size);
        }
        return panel;
    }

    private static float frontOf(Node parent) {
        if (parent.getQuantity() == 0) {
            return 0;
        }
        Spatial last = parent.getChild(parent.getQuantity() - 1);
        return last.getLocalTranslation().z + StackLayout.depthOf(last);
    }

    /** Puts a panel's middle at a point. */
    public <T extends Panel> T putCentred(T panel, float x, float y, Node parent) {
        return putLeft(panel, x - widthOf(panel) / 2, y, parent);
    }

    /** Puts the middle of a panel's left edge at a point. */
    public <T extends Panel> T putLeft(T panel, float x, float y, Node parent) {
        return put(panel, x, y - panel.getPreferredSize().y / scale / 2, parent);
    }

    /** A key's name on a picture of a key. */
    public Panel keycap(String name) {
        Label label = label(name, 13, INK);
        return card(Math.max(24, widthOf(label) + 14), 24, 6, CREAM, 0.96f).add(label, Align.CENTRE);
    }
}
