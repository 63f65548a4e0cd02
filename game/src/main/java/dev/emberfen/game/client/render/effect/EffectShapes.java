package dev.emberfen.game.client.render.effect;

import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.draw.Batch;
import dev.emberfen.game.client.render.draw.Canvas;
import dev.emberfen.game.client.render.draw.DrawLayer;
import dev.emberfen.game.client.render.draw.Materials;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.ModelMesher;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.content.model.Model;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The plain shapes that effects and markers are drawn with. Each is about one unit in size. */
public final class EffectShapes {
    private static final int WHITE = 0xffffff;

    final Batch puff;
    final Batch blaze;
    public final Batch chip;
    public final Batch spark;
    final Batch icicle;
    final Batch flame;
    final Batch flameCore;
    public final Batch ring;
    final Batch halo;
    /** As {@link #halo}, but however many overlap they come to their own colour, and not to white. */
    final Batch pool;

    final Batch star;

    /** As {@link #rod}, but over water, clouds and smoke. */
    final Batch bolt;
    /** Flat, from the origin to z = 1, and there 1 to each side. */
    public final Batch wedge;
    /** Flat, from z = 0 to 1, and 1 to each side. */
    public final Batch strip;
    /** Flat, with its corners at the origin, at z = 1 and at x = 1. */
    public final Batch triangle;
    /** A square bar from z = 0 to 1. */
    public final Batch rod;

    public final Batch heart;
    final Batch floe;
    final Batch shell;

    private final Affine stroke = new Affine();

    public EffectShapes(Canvas canvas) {
        Materials materials = canvas.materials();
        Material plain = materials.particle(Materials.Style.PLAIN);
        Material sunlit = materials.particle(Materials.Style.SUNLIT);
        Material fire = materials.particle(Materials.Style.FLAME);
        Model.Solid tongue = lathe(6, 0, 0, 0.17f, 0.06f, 0.25f, 0.22f, 0.2f, 0.42f, 0.1f, 0.68f, 0, 1);
        puff = canvas.batch(
                ModelMesher.of(new Model.Solid.BallSolid(1, 1), WHITE, WHITE).smoothed(),
                materials.particle(Materials.Style.SOFT),
                DrawLayer.PUFFS);
        blaze = canvas.batch(
                ModelMesher.of(new Model.Solid.BallSolid(1, 1), WHITE, WHITE),
                materials.particle(Materials.Style.EMBER),
                DrawLayer.SOLID);
        chip = canvas.batch(
                ModelMesher.of(new Model.Solid.BoxSolid(new Vec3(1.5f, 0.7f, 1), 0), WHITE, WHITE),
                sunlit,
                DrawLayer.SOLID);
        spark = canvas.batch(
                ModelMesher.of(new Model.Solid.BallSolid(1, 0), WHITE, WHITE).smoothed(), plain, DrawLayer.GLOWS);
        icicle = canvas.batch(
                ModelMesher.of(lathe(4, 0, -1, 0.2f, 0, 0, 0.1f), WHITE, 0xbfe6fa), sunlit, DrawLayer.SOLID);
        flame = canvas.batch(ModelMesher.of(tongue, 0, WHITE).smoothed(), fire, DrawLayer.SOLID);
        flameCore = canvas.batch(ModelMesher.of(tongue, 0, WHITE).smoothed(), fire, DrawLayer.SOLID);
        ring = canvas.batch(
                disc(36, new float[] {0.62f, 0.88f, 0.9f, 1}, new float[] {0, 0.35f, 1, 1}), plain, DrawLayer.MARKS);
        Triangles softDisc = disc(14, new float[] {0, 0.45f, 1}, new float[] {1, 0.35f, 0});
        halo = canvas.batch(softDisc, materials.particle(Materials.Style.GLOWING), DrawLayer.GLOWS);
        pool = canvas.batch(softDisc, plain, DrawLayer.GLOWS);
        wedge = canvas.batch(wedge(), plain, DrawLayer.MARKS);
        triangle = canvas.batch(flat(0, 0, 0, 1, 1, 0), plain, DrawLayer.MARKS);
        strip = canvas.batch(flat(-1, 0, -1, 1, 1, 1, 1, 0), plain, DrawLayer.MARKS);
        heart = canvas.batch(
                flat(
                        0, 1, 0.9f, 0, 1, -0.45f, 0.8f, -0.85f, 0.35f, -0.9f, 0, -0.5f, -0.35f, -0.9f, -0.8f, -0.85f,
                        -1, -0.45f, -0.9f, 0),
                plain,
                DrawLayer.GLOWS);
        rod = canvas.batch(box(new Vec3(0, 0, 0.5f), new Vec3(1, 1, 1), 0, WHITE, true), plain, DrawLayer.MARKS);
        bolt = canvas.batch(box(new Vec3(0, 0, 0.5f), new Vec3(1, 1, 1), 0, WHITE, true), plain, DrawLayer.GLOWS);
        star = canvas.batch(
                flat(0, 0, 0, 1, 0.3f, 0.3f, 1, 0, 0.3f, -0.3f, 0, -1, -0.3f, -0.3f, -1, 0, -0.3f, 0.3f, 0, 1),
                plain,
                DrawLayer.GLOWS);
        floe = canvas.batch(
                box(new Vec3(0, -0.1f, 0), new Vec3(1, 0.3f, 1), 0.05f, 0x6fb8e0, false),
                materials.figure(false),
                DrawLayer.SOLID);
        shell = canvas.batch(
                box(new Vec3(0, 0.5f, 0), new Vec3(1, 1, 1), 0.13f, 0x8fd2f5, true),
                materials.particle(Materials.Style.GLASS),
                DrawLayer.CLOUDS);
    }

    /** A chevron with a shaft. Seen along the grid, a bare one looks like the letter L. */
    public void arrow(Affine frame, float size, int colour, float opacity) {
        chevron(frame, size, colour, opacity);
        strip.add(
                stroke.set(frame).move(0, 0, size / 2).yaw(FastMath.PI).scale(size * 0.16f, 1, size * 2.3f),
                colour,
                opacity,
                0);
    }

    /** A flat arrowhead that points along the frame's z axis. */
    public void chevron(Affine frame, float size, int colour, float opacity) {
        for (int side = -1; side <= 1; side += 2) {
            strip.add(
                    stroke.set(frame)
                            .move(0, 0, size / 2)
                            .yaw(side * FastMath.PI * 0.75f)
                            .move(0, 0, side * size * 0.16f)
                            .scale(size * 0.16f, 1, size * (1.3f - side * 0.16f)),
                    colour,
                    opacity,
                    0);
        }
    }

    /** The particle shader reads a vertex's glow value as its opacity. */
    private static Triangles box(Vec3 at, Vec3 size, float bevel, int bottom, boolean glows) {
        Model.PlacedShape piece = new Model.PlacedShape(
                new Model.Solid.BoxSolid(size, bevel),
                at,
                Vec3.ZERO,
                new Vec3(1, 1, 1),
                bottom,
                glows ? WHITE : bottom,
                0,
                glows,
                new Model.Copies.One());
        return ModelMesher.of(new Model.ModelPart("brush", Vec3.ZERO, Model.MachineAnimation.NONE, List.of(piece)));
    }

    /** A fan of triangles from the first of these pairs of x and z. */
    private static Triangles flat(float... pairs) {
        Triangles shape = new Triangles();
        IntFunction<Triangles.Corner> corner =
                i -> new Triangles.Corner(new Vector3f(pairs[2 * i], 0, pairs[2 * i + 1]), WHITE, 1);
        for (int i = 1; i + 1 < pairs.length / 2; i++) {
            shape.add(corner.apply(0), corner.apply(i), corner.apply(i + 1));
        }
        return shape;
    }

    /** Strongest at its root, with a bright far edge. */
    private static Triangles wedge() {
        float[] lengths = {0.05f, 0.97f, 0.975f, 1};
        float[] opacities = {1, 0.4f, 1, 1};
        Triangles shape = new Triangles();
        BiFunction<Integer, Integer, Triangles.Corner> corner =
                (side, i) -> new Triangles.Corner(new Vector3f(side * lengths[i], 0, lengths[i]), WHITE, opacities[i]);
        for (int i = 0; i + 1 < lengths.length; i++) {
            shape.add(corner.apply(-1, i), corner.apply(-1, i + 1), corner.apply(1, i + 1), corner.apply(1, i));
        }
        return shape;
    }

    /** From pairs of radius and height. */
    private static Model.Solid lathe(int sides, float... pairs) {
        return new Model.Solid.Lathe(
                IntStream.range(0, pairs.length / 2)
                        .mapToObj(i -> new Vec3(pairs[2 * i], pairs[2 * i + 1], 0))
                        .toList(),
                sides);
    }

    /** Flat and white, with an opacity at each radius. */
    private static Triangles disc(int sides, float[] radii, float[] opacities) {
        Triangles disc = new Triangles();
        BiFunction<Integer, Integer, Triangles.Corner> corner = (side, ring) -> {
            float angle = FastMath.TWO_PI * side / sides;
            return new Triangles.Corner(
                    new Vector3f(FastMath.sin(angle), 0, FastMath.cos(angle)).multLocal(radii[ring]),
                    WHITE,
                    opacities[ring]);
        };
        for (int side = 0; side < sides; side++) {
            for (int ring = 0; ring + 1 < radii.length; ring++) {
                disc.add(
                        corner.apply(side, ring),
                        corner.apply(side, ring + 1),
                        corner.apply(side + 1, ring + 1),
                        corner.apply(side + 1, ring));
            }
        }
        return disc;
    }
}
