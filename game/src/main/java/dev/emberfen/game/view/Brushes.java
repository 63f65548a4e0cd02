package dev.emberfen.game.view;

import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Model;
import dev.emberfen.game.view.draw.Batch;
import dev.emberfen.game.view.draw.Canvas;
import dev.emberfen.game.view.draw.Layer;
import dev.emberfen.game.view.draw.Materials;
import dev.emberfen.game.view.mesh.Sculptor;
import dev.emberfen.game.view.mesh.Triangles;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The plain shapes that effects and markers are drawn with. Each is about one unit in size. */
final class Brushes {
    private static final int WHITE = 0xffffff;

    final Batch puff;
    final Batch blaze;
    final Batch chip;
    final Batch spark;
    final Batch icicle;
    final Batch flame;
    final Batch flameCore;
    final Batch ring;
    final Batch halo;

    Brushes(Canvas canvas) {
        Materials materials = canvas.materials();
        Material plain = materials.mote(Materials.Style.PLAIN);
        Material sunlit = materials.mote(Materials.Style.SUNLIT);
        Material fire = materials.mote(Materials.Style.FLAME);
        Model.Solid tongue = lathe(6, 0, 0, 0.17f, 0.06f, 0.25f, 0.22f, 0.2f, 0.42f, 0.1f, 0.68f, 0, 1);
        puff = canvas.batch(
                Sculptor.of(new Model.Solid.Ball(1, 1), WHITE, WHITE),
                materials.mote(Materials.Style.SOFT),
                Layer.PUFFS);
        blaze = canvas.batch(
                Sculptor.of(new Model.Solid.Ball(1, 1), WHITE, WHITE),
                materials.mote(Materials.Style.EMBER),
                Layer.SOLID);
        chip = canvas.batch(
                Sculptor.of(new Model.Solid.Box(new Vec3(1.5f, 0.7f, 1), 0), WHITE, WHITE), sunlit, Layer.SOLID);
        spark = canvas.batch(Sculptor.of(new Model.Solid.Ball(1, 0), WHITE, WHITE), plain, Layer.GLOWS);
        icicle = canvas.batch(Sculptor.of(lathe(4, 0, -1, 0.2f, 0, 0, 0.1f), WHITE, 0xbfe6fa), sunlit, Layer.SOLID);
        flame = canvas.batch(Sculptor.of(tongue, 0xffb638, 0xf2382b), fire, Layer.SOLID);
        flameCore = canvas.batch(Sculptor.of(tongue, 0xfffbd0, 0xffc23d), fire, Layer.SOLID);
        ring = canvas.batch(
                disc(36, new float[] {0.62f, 0.88f, 0.9f, 1}, new float[] {0, 0.35f, 1, 1}), plain, Layer.MARKS);
        halo = canvas.batch(
                disc(14, new float[] {0, 0.45f, 1}, new float[] {1, 0.35f, 0}),
                materials.mote(Materials.Style.GLOWING),
                Layer.GLOWS);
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
