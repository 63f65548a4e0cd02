package dev.emberfen.game.client.ui.picture;

import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.Triangles;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;

/** Fills lit triangles into an image on the processor, as the game's camera would see them. */
final class Rasteriser {
    private static final Vector3f SUN = new Vector3f(-0.42f, 0.78f, 0.46f);
    private static final Vector3f BACK = IsoCamera.towardViewer();
    private static final Vector3f RIGHT = new Vector3f(1, 0, -1).normalizeLocal();
    private static final Vector3f DOWN = RIGHT.cross(BACK);

    /** Each pixel is the mean of this many samples, across and down. */
    private static final int FINE = 3;

    private final List<Triangles.Corner> corners;
    /** Each corner as x rightward, y downward and z toward the viewer, in tiles. */
    private final List<Vector3f> points;

    final Vector3f low = new Vector3f(Vector3f.POSITIVE_INFINITY);
    final Vector3f high = new Vector3f(Vector3f.NEGATIVE_INFINITY);

    Rasteriser(Triangles shape) {
        corners = shape.corners();
        points = corners.stream().map(corner -> seen(corner.at())).toList();
        for (Vector3f point : points.isEmpty() ? List.of(Vector3f.ZERO) : points) {
            low.minLocal(point);
            high.maxLocal(point);
        }
    }

    /** A point as x rightward, y downward and z toward the viewer. */
    static Vector3f seen(Vector3f at) {
        return new Vector3f(at.dot(RIGHT), at.dot(DOWN), at.dot(BACK));
    }

    /** The shape in the middle of an image, at so many pixels to a tile. */
    BufferedImage paint(int width, int height, float scale) {
        int across = width * FINE;
        float[] depths = new float[across * height * FINE];
        int[] colours = new int[depths.length];
        Arrays.fill(depths, Float.NEGATIVE_INFINITY);
        Vector3f middle = low.add(high).multLocal(0.5f);
        List<Vector3f> placed = points.stream()
                .map(point ->
                        point.subtract(middle).multLocal(scale * FINE).addLocal(across / 2f, height * FINE / 2f, 0))
                .toList();
        for (int i = 0; i < placed.size(); i += 3) {
            fill(placed.subList(i, i + 3), lit(corners.subList(i, i + 3)), across, depths, colours);
        }
        int[] pixels = new int[width * height];
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            int covered = 0;
            int red = 0;
            int green = 0;
            int blue = 0;
            for (int sample = 0; sample < FINE * FINE; sample++) {
                int at = (pixel / width * FINE + sample / FINE) * across + pixel % width * FINE + sample % FINE;
                covered += Float.isFinite(depths[at]) ? 1 : 0;
                red += (colours[at] >> 16) & 0xff;
                green += (colours[at] >> 8) & 0xff;
                blue += colours[at] & 0xff;
            }
            if (covered > 0) {
                pixels[pixel] = ((covered * 255 / (FINE * FINE)) << 24)
                        | ((red / covered) << 16)
                        | ((green / covered) << 8)
                        | (blue / covered);
            }
        }
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        return image;
    }

    private static int lit(List<Triangles.Corner> three) {
        Vector3f normal = three.get(1)
                .at()
                .subtract(three.get(0).at())
                .crossLocal(three.get(2).at().subtract(three.get(0).at()))
                .normalizeLocal();
        int colour = Colours.mix(
                Colours.mix(three.get(0).colour(), three.get(1).colour(), 0.5f),
                three.get(2).colour(),
                1 / 3f);
        boolean glows = three.get(0).extra() == 1;
        return glows
                ? colour
                : Colours.shade(colour, Ease.mix(0.58f, 1.1f, Ease.clamp(normal.dot(SUN) * 0.62f + 0.41f)));
    }

    private static void fill(List<Vector3f> three, int colour, int across, float[] depths, int[] colours) {
        Vector3f a = three.get(0);
        Vector3f b = three.get(1).subtract(a);
        Vector3f c = three.get(2).subtract(a);
        float area = b.x * c.y - b.y * c.x;
        int lastRow = Math.min(depths.length / across - 1, (int) (a.y + Math.max(0, Math.max(b.y, c.y))));
        int lastColumn = Math.min(across - 1, (int) (a.x + Math.max(0, Math.max(b.x, c.x))));
        for (int y = Math.max(0, (int) (a.y + Math.min(0, Math.min(b.y, c.y)))); y <= lastRow; y++) {
            for (int x = Math.max(0, (int) (a.x + Math.min(0, Math.min(b.x, c.x)))); x <= lastColumn; x++) {
                float alongB = ((x + 0.5f - a.x) * c.y - (y + 0.5f - a.y) * c.x) / area;
                float alongC = (b.x * (y + 0.5f - a.y) - b.y * (x + 0.5f - a.x)) / area;
                float depth = a.z + alongB * b.z + alongC * c.z;
                if (alongB >= 0 && alongC >= 0 && alongB + alongC <= 1 && depth > depths[y * across + x]) {
                    depths[y * across + x] = depth;
                    colours[y * across + x] = colour;
                }
            }
        }
    }
}
