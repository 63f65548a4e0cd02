package dev.emberfen.game.client.ui.picture;

import com.jme3.math.Vector3f;
import com.jme3.texture.Texture2D;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.ModelMesher;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.pack.Theme;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;

/** Paints small pictures of 3D models for the screens, from the game camera's angle. */
public final class ModelThumbnails {
    private static final Vector3f SUN = new Vector3f(-0.42f, 0.78f, 0.46f);
    /** Each pixel is the mean of this many samples, across and down. */
    private static final int FINE = 3;

    private ModelThumbnails() {}

    /** If {@code blank} it is all white, to be tinted into a silhouette. */
    public static Texture2D of(Model model, int size, boolean blank) {
        Triangles shape = new Triangles(IsoCamera.towardViewer());
        model.parts().forEach(part -> shape.add(ModelMesher.of(part), corner -> corner));
        return paint(shape, size, blank);
    }

    /** A scrap of a theme's land, with its emblem on it. */
    public static Texture2D island(Theme theme, ModelLibrary models, int size) {
        Triangles shape = new Triangles(IsoCamera.towardViewer());
        int top = theme.colour(Theme.Tint.CLIFF_TOP);
        int low = theme.colour(Theme.Tint.CLIFF_LOW);
        slab(shape, 1.4f, -1.05f, 0.4f, low);
        slab(shape, 1.95f, -0.7f, 0.4f, Colours.mix(low, top, 0.55f));
        slab(shape, 2.2f, -0.33f, 0.4f, top);
        slab(shape, 2.3f, -0.07f, 0.16f, theme.colour(Theme.Tint.GRASS_LIGHT));
        models.get(theme.emblem()).parts().forEach(part -> shape.add(ModelMesher.of(part), corner -> corner));
        return paint(shape, size, false);
    }

    private static void slab(Triangles into, float width, float middle, float height, int colour) {
        into.add(
                ModelMesher.of(new Model.Solid.BoxSolid(new Vec3(width, height, width), 0.05f), colour, colour),
                corner -> new Triangles.Corner(corner.at().add(0, middle, 0), corner.colour(), 0));
    }

    private static Texture2D paint(Triangles shape, int size, boolean blank) {
        int side = size * FINE;
        List<Vector3f> points = onPaper(shape, side);
        float[] depths = new float[side * side];
        int[] colours = new int[side * side];
        Arrays.fill(depths, Float.NEGATIVE_INFINITY);
        for (int i = 0; i < points.size(); i += 3) {
            fill(
                    points.subList(i, i + 3),
                    blank ? 0xffffff : lit(shape.corners().subList(i, i + 3)),
                    side,
                    depths,
                    colours);
        }
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        for (int pixel = 0; pixel < size * size; pixel++) {
            int covered = 0;
            int colour = 0;
            for (int sample = 0; sample < FINE * FINE; sample++) {
                int at = (pixel / size * FINE + sample / FINE) * side + pixel % size * FINE + sample % FINE;
                colour = Float.isFinite(depths[at]) ? Colours.mix(colour, colours[at], 1f / ++covered) : colour;
            }
            image.setRGB(pixel % size, pixel / size, ((covered * 255 / (FINE * FINE)) << 24) | colour);
        }
        return TexturePainter.texture(image, true);
    }

    /** Each corner as x and y within a square that they fill, and z toward the viewer. */
    private static List<Vector3f> onPaper(Triangles shape, int side) {
        Vector3f back = IsoCamera.towardViewer();
        Vector3f right = new Vector3f(1, 0, -1).normalizeLocal();
        Vector3f down = right.cross(back);
        List<Vector3f> points = shape.corners().stream()
                .map(Triangles.Corner::at)
                .map(at -> new Vector3f(at.dot(right), at.dot(down), at.dot(back)))
                .toList();
        Vector3f low = new Vector3f(Vector3f.POSITIVE_INFINITY);
        Vector3f high = new Vector3f(Vector3f.NEGATIVE_INFINITY);
        points.forEach(point -> {
            low.minLocal(point);
            high.maxLocal(point);
        });
        float scale = 0.96f * side / Math.max(high.x - low.x, high.y - low.y);
        return points.stream()
                .map(point -> point.subtract(low.add(high).multLocal(0.5f))
                        .multLocal(scale)
                        .addLocal(side / 2f, side / 2f, 0))
                .toList();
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
        return Colours.shade(colour, Ease.mix(0.58f, 1.1f, Ease.clamp(normal.dot(SUN) * 0.62f + 0.41f)));
    }

    private static void fill(List<Vector3f> three, int colour, int side, float[] depths, int[] colours) {
        Vector3f a = three.get(0);
        Vector3f b = three.get(1).subtract(a);
        Vector3f c = three.get(2).subtract(a);
        float area = b.x * c.y - b.y * c.x;
        int lastRow = Math.min(side - 1, (int) (a.y + Math.max(0, Math.max(b.y, c.y))));
        int lastColumn = Math.min(side - 1, (int) (a.x + Math.max(0, Math.max(b.x, c.x))));
        for (int y = Math.max(0, (int) (a.y + Math.min(0, Math.min(b.y, c.y)))); y <= lastRow; y++) {
            for (int x = Math.max(0, (int) (a.x + Math.min(0, Math.min(b.x, c.x)))); x <= lastColumn; x++) {
                float alongB = ((x + 0.5f - a.x) * c.y - (y + 0.5f - a.y) * c.x) / area;
                float alongC = (b.x * (y + 0.5f - a.y) - b.y * (x + 0.5f - a.x)) / area;
                float depth = a.z + alongB * b.z + alongC * c.z;
                if (alongB >= 0 && alongC >= 0 && alongB + alongC <= 1 && depth > depths[y * side + x]) {
                    depths[y * side + x] = depth;
                    colours[y * side + x] = colour;
                }
            }
        }
    }
}
