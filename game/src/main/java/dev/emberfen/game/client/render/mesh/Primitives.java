package dev.emberfen.game.client.render.mesh;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.model.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Builds the three basic shapes (box, ball and lathe) around the origin, as lists of vertices, three to a triangle. */
public final class Primitives {
    private Primitives() {}

    public static List<Vector3f> of(Model.Solid solid) {
        return switch (solid.kind()) {
            case BOX -> {
                Model.Solid.BoxSolid box = (Model.Solid.BoxSolid) solid;
                yield box(box.size().x(), box.size().y(), box.size().z(), box.bevel());
            }
            case BALL -> {
                Model.Solid.BallSolid ball = (Model.Solid.BallSolid) solid;
                yield ball(ball.radius(), ball.detail());
            }
            case LATHE -> {
                Model.Solid.Lathe lathe = (Model.Solid.Lathe) solid;
                yield lathe(lathe.outline(), lathe.sides());
            }
            case IMPORTED -> throw new IllegalArgumentException("an imported mesh is not a primitive");
        };
    }

    static List<Vector3f> box(float width, float height, float depth, float bevel) {
        Vector3f half = new Vector3f(width / 2, height / 2, depth / 2);
        float cut = Math.min(bevel, 0.9f * Math.min(half.x, Math.min(half.y, half.z)));
        List<Vector3f> corners = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            int u = (axis + 1) % 3;
            int v = (axis + 2) % 3;
            for (int side = -1; side <= 1; side += 2) {
                outward(
                        corners,
                        boxCorner(half, cut, axis, axis, side, -1, -1),
                        boxCorner(half, cut, axis, axis, side, 1, -1),
                        boxCorner(half, cut, axis, axis, side, 1, 1),
                        boxCorner(half, cut, axis, axis, side, -1, 1));
            }
            for (int edge = 0; edge < 4 && cut > 0; edge++) {
                int alongU = edge % 2 * 2 - 1;
                int alongV = edge / 2 * 2 - 1;
                outward(
                        corners,
                        boxCorner(half, cut, u, axis, -1, alongU, alongV),
                        boxCorner(half, cut, u, axis, 1, alongU, alongV),
                        boxCorner(half, cut, v, axis, 1, alongU, alongV),
                        boxCorner(half, cut, v, axis, -1, alongU, alongV));
            }
        }
        for (int tip = 0; tip < 8 && cut > 0; tip++) {
            int x = tip % 2 * 2 - 1;
            int y = tip / 2 % 2 * 2 - 1;
            int z = tip / 4 * 2 - 1;
            outward(
                    corners,
                    boxCorner(half, cut, 0, 0, x, y, z),
                    boxCorner(half, cut, 1, 0, x, y, z),
                    boxCorner(half, cut, 2, 0, x, y, z));
        }
        return corners;
    }

    /** A corner of the face across the axis {@code face}. Its three signs are given starting from the axis {@code first}. */
    private static Vector3f boxCorner(Vector3f half, float cut, int face, int first, int... signs) {
        Vector3f corner = new Vector3f();
        for (int i = 0; i < 3; i++) {
            int axis = (first + i) % 3;
            corner.set(axis, signs[i] * (half.get(axis) - (axis == face ? 0 : cut)));
        }
        return corner;
    }

    /** An icosahedron, each face split in four {@code detail} times. */
    static List<Vector3f> ball(float radius, int detail) {
        List<Vector3f> corners = new ArrayList<>();
        float rise = 1 / FastMath.sqrt(5);
        for (int i = 0; i < 10; i++) {
            float y = i % 2 == 0 ? rise : -rise;
            Vector3f here = around(2 * rise, y, i / 10f);
            Vector3f twoOn = around(2 * rise, y, (i + 2) / 10f);
            outward(corners, here, around(2 * rise, -y, (i + 1) / 10f), twoOn);
            outward(corners, here, new Vector3f(0, Math.signum(y), 0), twoOn);
        }
        for (int split = 0; split < detail; split++) {
            List<Vector3f> finer = new ArrayList<>();
            for (int i = 0; i < corners.size(); i += 3) {
                Vector3f a = corners.get(i);
                Vector3f b = corners.get(i + 1);
                Vector3f c = corners.get(i + 2);
                Vector3f ab = a.add(b).normalizeLocal();
                Vector3f bc = b.add(c).normalizeLocal();
                Vector3f ca = c.add(a).normalizeLocal();
                Collections.addAll(finer, a, ab, ca, b, bc, ab, c, ca, bc, ab, bc, ca);
            }
            corners = finer;
        }
        return corners.stream().map(corner -> corner.mult(radius)).toList();
    }

    static List<Vector3f> lathe(List<Vec3> outline, int sides) {
        List<Vector3f> corners = new ArrayList<>();
        for (int ring = 0; ring + 1 < outline.size(); ring++) {
            Vec3 low = outline.get(ring);
            Vec3 high = outline.get(ring + 1);
            for (int side = 0; side < sides; side++) {
                float from = (float) side / sides;
                float to = (float) ((side + 1) % sides) / sides;
                Vector3f a = around(low.x(), low.y(), from);
                Vector3f c = around(high.x(), high.y(), to);
                Collections.addAll(corners, a, around(low.x(), low.y(), to), c, a, c, around(high.x(), high.y(), from));
            }
        }
        return corners;
    }

    private static Vector3f around(float radius, float y, float turns) {
        return new Vector3f(
                radius * FastMath.sin(turns * FastMath.TWO_PI), y, radius * FastMath.cos(turns * FastMath.TWO_PI));
    }

    /** Adds a face of a convex shape, wound so that it faces away from the origin. */
    private static void outward(List<Vector3f> corners, Vector3f... face) {
        boolean flip =
                face[1].subtract(face[0]).crossLocal(face[2].subtract(face[0])).dot(face[0]) < 0;
        for (int i = 1; i + 1 < face.length; i++) {
            Collections.addAll(corners, face[0], face[flip ? i + 1 : i], face[flip ? i : i + 1]);
        }
    }
}
