package dev.emberfen.game.client.ui.picture;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Paints textures with Java 2D, at the exact size at which they are shown. */
public final class TexturePainter {
    private TexturePainter() {}

    /** White and smooth-edged, for a tint to give colour to. */
    public static Texture2D paint(int width, int height, Consumer<Graphics2D> painter) {
        BufferedImage image = new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setColor(Color.WHITE);
        painter.accept(graphics);
        graphics.dispose();
        return texture(image, false);
    }

    static Texture2D texture(BufferedImage image, boolean inColour) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(image.getWidth() * image.getHeight() * 4);
        for (int y = image.getHeight() - 1; y >= 0; y--) {
            for (int x = 0; x < image.getWidth(); x++) {
                int argb = image.getRGB(x, y) | (inColour ? 0 : 0xffffff);
                pixels.put((byte) (argb >> 16))
                        .put((byte) (argb >> 8))
                        .put((byte) argb)
                        .put((byte) (argb >>> 24));
            }
        }
        Texture2D texture = new Texture2D(
                new Image(Image.Format.RGBA8, image.getWidth(), image.getHeight(), pixels.flip(), ColorSpace.Linear));
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        return texture;
    }

    public static Texture2D rounded(int width, int height, float radius) {
        return paint(
                width,
                height,
                graphics -> graphics.fill(
                        new RoundRectangle2D.Float(0, 0, (float) width, (float) height, radius * 2, radius * 2)));
    }
}
