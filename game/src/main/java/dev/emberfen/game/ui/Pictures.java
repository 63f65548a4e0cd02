package dev.emberfen.game.ui;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** White, smooth-edged shapes as textures, drawn at the very size that they are shown. A tint gives them colour. */
final class Pictures {
    private Pictures() {}

    static Texture2D paint(int width, int height, Consumer<Graphics2D> painter) {
        BufferedImage image = new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setColor(Color.WHITE);
        painter.accept(graphics);
        graphics.dispose();
        ByteBuffer pixels = BufferUtils.createByteBuffer(image.getWidth() * image.getHeight() * 4);
        for (int y = image.getHeight() - 1; y >= 0; y--) {
            for (int x = 0; x < image.getWidth(); x++) {
                pixels.put((byte) -1).put((byte) -1).put((byte) -1).put((byte) (image.getRGB(x, y) >>> 24));
            }
        }
        Texture2D texture = new Texture2D(
                new Image(Image.Format.RGBA8, image.getWidth(), image.getHeight(), pixels.flip(), ColorSpace.Linear));
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        return texture;
    }

    static Texture2D rounded(int width, int height, float radius) {
        return paint(
                width,
                height,
                graphics -> graphics.fill(
                        new RoundRectangle2D.Float(0, 0, (float) width, (float) height, radius * 2, radius * 2)));
    }

    static Texture2D heart(int size) {
        Path2D heart = new Path2D.Float();
        heart.moveTo(0.5, 0.94);
        heart.curveTo(-0.3, 0.42, 0.16, -0.16, 0.5, 0.25);
        heart.curveTo(0.84, -0.16, 1.3, 0.42, 0.5, 0.94);
        return filled(heart, size);
    }

    /** The game's emblem. */
    static Texture2D flame(int size) {
        Path2D flame = new Path2D.Float();
        flame.moveTo(0.52, 0.02);
        flame.curveTo(0.56, 0.3, 0.86, 0.38, 0.86, 0.66);
        flame.curveTo(0.86, 1.08, 0.14, 1.08, 0.14, 0.66);
        flame.curveTo(0.14, 0.52, 0.22, 0.42, 0.27, 0.34);
        flame.curveTo(0.29, 0.42, 0.33, 0.46, 0.37, 0.47);
        flame.curveTo(0.34, 0.3, 0.4, 0.14, 0.52, 0.02);
        return filled(flame, size);
    }

    private static Texture2D filled(Path2D unitShape, int size) {
        return paint(size, size, graphics -> {
            graphics.scale(size, size);
            graphics.fill(unitShape);
        });
    }
}
