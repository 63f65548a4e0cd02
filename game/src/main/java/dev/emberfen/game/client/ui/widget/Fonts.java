package dev.emberfen.game.client.ui.widget;

import com.jme3.asset.AssetManager;
import com.jme3.font.BitmapCharacter;
import com.jme3.font.BitmapCharacterSet;
import com.jme3.font.BitmapFont;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.texture.Texture2D;
import dev.emberfen.game.client.ui.picture.LruCache;
import dev.emberfen.game.client.ui.picture.TexturePainter;
import dev.emberfen.game.client.ui.text.Typefaces;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Makes the bitmap fonts that Lemur draws with. Each is baked for one text, at the size in pixels at which that is
 * shown, so text is sharp at any window size and no character is missing.
 */
public final class Fonts {

    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);
    private static final int PADDING = 2;
    private static final int COLUMNS = 16;

    /** Small text in these characters alone shares one font, so that changing numbers bake nothing. */
    private static final String COMMON = new String(IntStream.range(' ', 127).toArray(), 0, 95) + "…←·";

    private static final int LARGEST_SHARED = 44;

    private final Map<Integer, Integer> advances = new HashMap<>();
    private final AssetManager assets;
    private final Typefaces typefaces;
    private final LruCache<BitmapFont> baked = new LruCache<>();

    public Fonts(AssetManager assets, Typefaces typefaces) {
        this.assets = assets;
        this.typefaces = typefaces;
    }

    public BitmapFont bake(String text, int pixels) {
        String characters =
                pixels <= LARGEST_SHARED && text.chars().allMatch(each -> COMMON.indexOf(each) >= 0) ? COMMON : text;
        return baked.get(pixels + " " + characters, () -> bakeUncached(characters, pixels));
    }

    /** In pixels. */
    public int width(String text, int pixels) {
        return text.chars()
                .map(character -> advances.computeIfAbsent(
                        (pixels << Character.SIZE) | character,
                        key -> Math.round(glyph((char) character, pixels)
                                .getGlyphMetrics(0)
                                .getAdvance())))
                .sum();
    }

    private GlyphVector glyph(char character, int pixels) {
        return typefaces.of(character).deriveFont((float) pixels).createGlyphVector(SMOOTH, new char[] {character});
    }

    private BitmapFont bakeUncached(String text, int pixels) {
        int[] characters = (text + " ").chars().distinct().toArray();
        int cell = Math.round(pixels * 1.5f) + 2 * PADDING;
        int baseline = Math.round(pixels * 0.97f);
        BitmapCharacterSet set = new BitmapCharacterSet();
        set.setRenderedSize(pixels);
        set.setLineHeight(Math.round(pixels * 1.21f));
        set.setBase(baseline);
        set.setWidth(cell * Math.min(COLUMNS, characters.length));
        set.setHeight(cell * ((characters.length + COLUMNS - 1) / COLUMNS));
        Texture2D atlas = TexturePainter.paint(set.getWidth(), set.getHeight(), graphics -> {
            for (int i = 0; i < characters.length; i++) {
                char character = (char) characters[i];
                GlyphVector glyph = glyph(character, pixels);
                Rectangle2D ink = glyph.getVisualBounds();
                int left = (int) Math.floor(ink.getMinX()) - 1;
                int top = (int) Math.floor(ink.getMinY()) - 1;
                BitmapCharacter entry = new BitmapCharacter(character);
                entry.setX(i % COLUMNS * cell + 1);
                entry.setY(i / COLUMNS * cell + 1);
                entry.setWidth(Math.min(cell - PADDING, (int) Math.ceil(ink.getMaxX()) + 1 - left));
                entry.setHeight(Math.min(cell - PADDING, (int) Math.ceil(ink.getMaxY()) + 1 - top));
                entry.setXOffset(left);
                entry.setYOffset(baseline + top);
                entry.setXAdvance(Math.round(glyph.getGlyphMetrics(0).getAdvance()));
                set.addCharacter(character, entry);
                graphics.fill(glyph.getOutline((float) (entry.getX() - left), (float) (entry.getY() - top)));
            }
        });
        Material page = new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
        page.setTexture("ColorMap", atlas);
        page.setBoolean("VertexColor", true);
        page.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        BitmapFont font = new BitmapFont();
        font.setCharSet(set);
        font.setPages(new Material[] {page});
        return font;
    }
}
