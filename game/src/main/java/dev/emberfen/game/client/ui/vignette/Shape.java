package dev.emberfen.game.client.ui.vignette;

import com.jme3.texture.Texture2D;
import dev.emberfen.game.client.ui.picture.TexturePainter;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.stream.IntStream;

/** The plain white shapes that effects are made of. Each fills a unit square, with y running down. */
public enum Shape {
    DISC,
    RING,
    BOX,
    FLAME,
    DROP,
    CHIP,
    STAR,
    /** Points right. */
    HEAD,
    /** Opens to the left. */
    WEDGE,
    /** Thick at the right, and thin at the left. */
    STREAK;

    Texture2D paint(int side) {
        return TexturePainter.paint(side, side, graphics -> {
            // A clear margin keeps the edge smooth when the sprite is turned.
            graphics.translate(1, 1);
            graphics.scale(side - 2, side - 2);
            graphics.fill(outline());
        });
    }

    private java.awt.Shape outline() {
        Path2D path = new Path2D.Float(Path2D.WIND_EVEN_ODD);
        switch (this) {
            case DISC -> path.append(new Ellipse2D.Float(0, 0, 1, 1), false);
            case RING -> {
                path.append(new Ellipse2D.Float(0, 0, 1, 1), false);
                path.append(new Ellipse2D.Float(0.06f, 0.06f, 0.88f, 0.88f), false);
            }
            case BOX -> path.append(new RoundRectangle2D.Float(0, 0, 1, 1, 0.25f, 0.25f), false);
            case FLAME -> {
                path.moveTo(0.56, 0);
                path.curveTo(0.54, 0.3, 1, 0.42, 1, 0.7);
                path.curveTo(1, 1.1, 0, 1.1, 0, 0.7);
                path.curveTo(0, 0.55, 0.1, 0.44, 0.16, 0.33);
                path.lineTo(0.28, 0.46);
                path.curveTo(0.26, 0.25, 0.38, 0.1, 0.56, 0);
            }
            case DROP -> {
                path.moveTo(0.5, 0);
                path.curveTo(0.65, 0.3, 1, 0.45, 1, 0.68);
                path.curveTo(1, 1.1, 0, 1.1, 0, 0.68);
                path.curveTo(0, 0.45, 0.35, 0.3, 0.5, 0);
            }
            case CHIP -> polygon(path, 0.1, 0.15, 0.75, 0, 1, 0.65, 0.35, 1);
            case STAR ->
                polygon(
                        path,
                        IntStream.range(0, 40)
                                .mapToDouble(i -> {
                                    int corner = i / 2;
                                    double radius = corner % 2 == 1 ? 0.27 : corner % 4 == 0 ? 0.5 : 0.43;
                                    return 0.5 + radius * Math.sin(corner * Math.PI / 10 + i % 2 * Math.PI / 2);
                                })
                                .toArray());
            case HEAD -> polygon(path, 0, 0, 1, 0.5, 0, 1, 0.2, 0.5);
            case WEDGE -> {
                path.moveTo(1, 0.5);
                path.lineTo(0.1, 0);
                path.quadTo(-0.1, 0.5, 0.1, 1);
            }
            case STREAK -> polygon(path, 0, 0.4, 0.85, 0, 1, 0.5, 0.85, 1, 0, 0.6);
        }
        return path;
    }

    private static void polygon(Path2D path, double... corners) {
        path.moveTo(corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            path.lineTo(corners[i], corners[i + 1]);
        }
    }
}
