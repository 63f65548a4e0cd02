package dev.emberfen.game.client.ui.picture;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.texture.Texture2D;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.ModelMesher;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.pack.Theme;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A model painted in one pose, from the game camera's angle. Lengths are in tiles, rightward and upward on the screen.
 *
 * @param mask the same in white, to be tinted
 * @param x where its middle is from the model's origin, with {@code y}
 * @param colours a few of its own, for debris
 */
public record ModelSprite(
        Texture2D picture, Texture2D mask, float x, float y, float width, float height, List<Integer> colours) {
    private static final int COLOURS = 7;
    /** A pack's model may be huge, and is then painted coarsely. */
    private static final int MOST_PIXELS = 512;

    /**
     * How a model stands.
     *
     * @param yaw 0 faces south
     * @param on how far a machine's parts have shifted; above 0 its lamps are lit
     * @param spin the angle of its parts that spin
     */
    public record Pose(float yaw, float on, float spin) {}

    public static ModelSprite of(Model model, Pose pose, float pixelsPerTile) {
        Triangles shape = new Triangles(IsoCamera.towardViewer());
        for (Model.ModelPart part : model.parts()) {
            Model.MachineAnimation works = part.animation();
            // A part that repeats reaches down to the ground, and here a model stands on it.
            if ((pose.on() > 0 || !works.lamp()) && works.repeat() == 0) {
                Vec3 moved = works.shift().times(pose.on());
                Vec3 spun = works.spin().unit().times(pose.spin());
                Affine frame = new Affine()
                        .yaw(pose.yaw())
                        .scale(model.size())
                        .move(moved.x(), moved.y(), moved.z())
                        .bend(part.pivot(), spun.x(), spun.y(), spun.z());
                shape.add(ModelMesher.of(part), corner -> {
                    Vector3f at = frame.point(corner.at());
                    // There is no ground to hide what sinks.
                    return new Triangles.Corner(
                            moved.y() < 0 ? at.setY(Math.max(0.01f, at.y)) : at, corner.colour(), corner.extra());
                });
            }
        }
        return of(shape, pixelsPerTile);
    }

    /** An oval scrap of a theme's land to stand things on, with its top at the origin. */
    public static ModelSprite ground(Theme theme, float radius, float pixelsPerTile) {
        Triangles shape = new Triangles(IsoCamera.towardViewer());
        Affine oval = new Affine()
                .yaw(FastMath.QUARTER_PI)
                .scale(radius, 1, radius / 2)
                .yaw(0.2f);
        int grass = Colours.shade(theme.colour(Theme.Tint.GRASS_DARK), 0.85f);
        UnaryOperator<Triangles.Corner> place =
                corner -> new Triangles.Corner(oval.point(corner.at()), corner.colour(), 0);
        shape.add(
                disc(
                        0.8f,
                        -0.3f,
                        0.97f,
                        -0.08f,
                        theme.colour(Theme.Tint.CLIFF_LOW),
                        theme.colour(Theme.Tint.CLIFF_TOP)),
                place);
        shape.add(disc(1, -0.08f, 0.98f, 0, grass, grass), place);
        return of(shape, pixelsPerTile);
    }

    private static Triangles disc(float lowRadius, float low, float highRadius, float high, int bottom, int top) {
        List<Vec3> outline = List.of(new Vec3(lowRadius, low, 0), new Vec3(highRadius, high, 0), new Vec3(0, high, 0));
        return ModelMesher.of(new Model.Solid.Lathe(outline, 13), bottom, top);
    }

    private static ModelSprite of(Triangles shape, float pixelsPerTile) {
        Rasteriser view = new Rasteriser(shape);
        Vector3f size = view.high.subtract(view.low);
        float scale = Math.min(pixelsPerTile, MOST_PIXELS / Math.max(size.x, size.y));
        int width = (int) (size.x * scale) + 3;
        int height = (int) (size.y * scale) + 3;
        BufferedImage image = view.paint(width, height, scale);
        List<Triangles.Corner> corners = shape.corners();
        return new ModelSprite(
                TexturePainter.texture(image, true),
                TexturePainter.texture(image, false),
                (view.low.x + view.high.x) / 2,
                -(view.low.y + view.high.y) / 2,
                width / scale,
                height / scale,
                IntStream.range(0, COLOURS)
                        .mapToObj(i -> corners.isEmpty()
                                ? 0xffffff
                                : corners.get(i * corners.size() / COLOURS).colour())
                        .toList());
    }

    /** How far it rises above the model's origin. */
    public float top() {
        return y + height / 2;
    }
}
