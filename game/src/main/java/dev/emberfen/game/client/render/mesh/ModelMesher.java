package dev.emberfen.game.client.render.mesh;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.model.Model;
import java.util.List;
import java.util.function.IntFunction;

/** Turns a model's pieces into triangles. */
public final class ModelMesher {
    private static final float GOLDEN = 0.618034f;

    private ModelMesher() {}

    public static Triangles of(Model.ModelPart part) {
        return of(part, 1);
    }

    /** With only one in {@code thinning} of the copies that are scattered. */
    public static Triangles of(Model.ModelPart part, int thinning) {
        Triangles triangles = new Triangles();
        int seed = 0;
        for (Model.PlacedShape piece : part.pieces()) {
            add(piece, seed++, thinning, triangles);
        }
        return triangles;
    }

    /** One plain shape, from one colour at the bottom to another at the top, with an alpha of 1. */
    public static Triangles of(Model.Solid solid, int bottom, int top) {
        Triangles triangles = new Triangles();
        add(
                new Model.PlacedShape(
                        solid, Vec3.ZERO, Vec3.ZERO, new Vec3(1, 1, 1), bottom, top, 0, true, new Model.Copies.One()),
                0,
                1,
                triangles);
        return triangles;
    }

    private static void add(Model.PlacedShape piece, int seed, int thinning, Triangles into) {
        if (piece.solid() instanceof Model.Solid.Imported imported) {
            ImportedMeshes.add(imported, into);
            return;
        }
        List<Vector3f> shape = Primitives.of(piece.solid());
        Model.Copies copies = piece.copies();
        switch (copies.kind()) {
            case ONE -> place(piece, shape, new Affine(), seed, false, into);
            case MIRRORED -> {
                place(piece, shape, new Affine(), seed, false, into);
                place(piece, shape, new Affine().scale(-1, 1, 1), seed, true, into);
            }
            case RING -> {
                for (int i = 0; i < copies.count(); i++) {
                    place(
                            piece,
                            shape,
                            new Affine().yaw(FastMath.TWO_PI * i / copies.count()),
                            seed * 97 + i,
                            false,
                            into);
                }
            }
            case SCATTER -> {
                for (int i = 0; i < copies.count(); i += thinning) {
                    place(
                            piece,
                            shape,
                            scatterTransform((Model.Copies.ScatteredCopies) copies, seed, i),
                            seed * 97 + i,
                            false,
                            into);
                }
            }
        }
    }

    /** Even, but not in rows. */
    private static Affine scatterTransform(Model.Copies.ScatteredCopies scatter, int seed, int i) {
        float x = (i + 0.5f) / scatter.count() * 2 - 1;
        float z = (i * GOLDEN + HashNoise.at(seed, 0, 1)) % 1 * 2 - 1;
        return new Affine()
                .at(x * scatter.spread(), 0, z * scatter.spread())
                .yaw(HashNoise.at(seed, i, 2) * FastMath.TWO_PI)
                .pitch(HashNoise.at(seed, i, 3) * scatter.lean() * FastMath.DEG_TO_RAD)
                .scale(1 + 0.3f * HashNoise.signed(seed, i, 4));
    }

    private static void place(
            Model.PlacedShape piece, List<Vector3f> shape, Affine frame, int seed, boolean mirrored, Triangles into) {
        Vec3 turn = piece.turn().times(FastMath.DEG_TO_RAD);
        frame.move(piece.at().x(), piece.at().y(), piece.at().z())
                .bend(Vec3.ZERO, turn.x(), turn.y(), turn.z())
                .scale(piece.scale().x(), piece.scale().y(), piece.scale().z());
        List<Vector3f> placed = shape.stream()
                .map(corner -> frame.point(roughened(corner, piece.rough(), seed)))
                .toList();
        Vector3f low = new Vector3f(Vector3f.POSITIVE_INFINITY);
        Vector3f high = new Vector3f(Vector3f.NEGATIVE_INFINITY);
        for (Vector3f corner : placed) {
            low.minLocal(corner);
            high.maxLocal(corner);
        }
        Vector3f middle = low.add(high).multLocal(0.5f);
        Vector3f size = high.subtract(low).addLocal(0.01f, 0.01f, 0.01f);
        IntFunction<Triangles.Corner> corner = i -> new Triangles.Corner(
                placed.get(i),
                placed.get(i)
                        .subtract(middle)
                        .divideLocal(size)
                        .addLocal(0, 1e-4f, 0)
                        .normalizeLocal(),
                Colours.mix(piece.bottom(), piece.top(), (placed.get(i).y - low.y) / size.y),
                piece.glows() ? 1 : 0);
        for (int i = 0; i < placed.size(); i += 3) {
            into.add(corner.apply(i), corner.apply(mirrored ? i + 2 : i + 1), corner.apply(mirrored ? i + 1 : i + 2));
        }
    }

    /** Corners that meet are nudged alike, so no cracks open. */
    private static Vector3f roughened(Vector3f corner, float rough, int seed) {
        int key = Math.round(corner.x * 509 + 0.21f) * 31
                + Math.round(corner.y * 509 + 0.21f) * 7919
                + Math.round(corner.z * 509 + 0.21f) * 104_729;
        return corner.add(
                rough * HashNoise.signed(key, seed, 1),
                rough * HashNoise.signed(key, seed, 2),
                rough * HashNoise.signed(key, seed, 3));
    }
}
