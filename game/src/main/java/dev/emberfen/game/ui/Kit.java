package dev.emberfen.game.ui;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.texture.Texture2D;
import com.simsilica.lemur.Button;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.component.QuadBackgroundComponent;
import dev.emberfen.game.view.mesh.Colours;

/**
 * The game's style, for one size of window. Lengths are in points, of which a window has at least 720 from top to
 * bottom and 1,000 across; they are rounded to whole pixels so that text stays sharp.
 */
record Kit(Fonts fonts, int pixelsWide, int pixelsHigh) {
    static final int CREAM = 0xfff6e0;
    static final int MIST = 0xd3d3e8;
    static final int INK = 0x2b2440;
    static final int EMBER = 0xffb638;
    static final int RED = 0xf2482b;

    private float scale() {
        return Math.max(0.2f, Math.min(pixelsHigh / 720f, pixelsWide / 1000f));
    }

    float width() {
        return pixelsWide / scale();
    }

    float height() {
        return pixelsHigh / scale();
    }

    int pixels(float points) {
        return Math.round(points * scale());
    }

    float widthOf(Panel panel) {
        return panel.getPreferredSize().x / scale();
    }

    Label label(String text, float size, int colour) {
        return lettered(new Label(text), size, colour);
    }

    Button button(String text, float width, float height) {
        Button button = lettered(new Button(text), height * 0.44f, CREAM);
        button.setShadowColor(null);
        return backed(button, Pictures.rounded(pixels(width), pixels(height), pixels(height) / 2f), INK, 0.5f);
    }

    Panel card(float width, float height, float radius, int colour, float opacity) {
        return picture(Pictures.rounded(pixels(width), pixels(height), (float) pixels(radius)), colour, opacity);
    }

    Panel picture(Texture2D shape, int colour, float opacity) {
        return backed(new Panel(), shape, colour, opacity);
    }

    /** A colour over the whole window. */
    Panel veil(int colour, float opacity) {
        Panel veil = new Panel();
        veil.setBackground(new QuadBackgroundComponent(Colours.of(colour, opacity)));
        veil.setPreferredSize(new Vector3f((float) pixelsWide, (float) pixelsHigh, 0));
        return veil;
    }

    static void tint(Panel panel, int colour, float opacity) {
        ((QuadBackgroundComponent) panel.getBackground()).setColor(Colours.of(colour, opacity));
    }

    /** Puts a panel's top left corner at a point measured from the window's, above all that the parent has so far. */
    <T extends Panel> T put(T panel, float x, float y, Node parent) {
        panel.setLocalTranslation((float) pixels(x), (float) (pixelsHigh - pixels(y)), parent.getQuantity() * 0.1f);
        parent.attachChild(panel);
        return panel;
    }

    <T extends Panel> T centre(T panel, float x, float y, Node parent) {
        return put(panel, x - widthOf(panel) / 2, y, parent);
    }

    /** A key's name on a little cap. */
    Label keycap(String name) {
        Label cap = label(name, 13, INK);

        return backed(
                cap,
                Pictures.rounded(pixels(Math.max(24, widthOf(cap) + 14)), pixels(24), (float) pixels(6)),
                CREAM,
                0.94f);
    }

    private <T extends Label> T lettered(T label, float size, int colour) {
        int pixels = Math.max(6, pixels(size));
        label.setFont(fonts.bake(label.getText(), pixels));
        label.setFontSize((float) pixels);
        label.setColor(Colours.of(colour, 1));
        return label;
    }

    private static <T extends Panel> T backed(T panel, Texture2D shape, int colour, float opacity) {
        QuadBackgroundComponent background = new QuadBackgroundComponent(shape);
        background.setColor(Colours.of(colour, opacity));
        Vector3f size = new Vector3f(
                (float) shape.getImage().getWidth(), (float) shape.getImage().getHeight(), 0);
        if (panel instanceof Label) {
            // Lemur would centre the text on a half pixel, which blurs it.
            Vector3f spare = size.subtract(panel.getPreferredSize()).multLocal(0.5f);
            background.setMargin((float) Math.max(0, Math.floor(spare.x)), (float) Math.max(0, Math.floor(spare.y)));
        }
        panel.setBackground(background);
        panel.setPreferredSize(size);
        return panel;
    }
}
