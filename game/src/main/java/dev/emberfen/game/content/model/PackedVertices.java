package dev.emberfen.game.content.model;

import dev.emberfen.elements.core.Vec3;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.UnaryOperator;

/** The corners of an imported mesh, in a third of the memory of a list of them. A two-sided one lists each triangle again, turned over. */
final class PackedVertices extends AbstractList<Model.Vertex> implements RandomAccess {
    private static final int FLOATS = 8;
    private static final int INTS = 3;

    private final float[] floats;
    private final int[] ints;
    private final int count;
    private final boolean twoSided;

    PackedVertices(List<Model.Vertex> vertices, UnaryOperator<Vec3> fit, boolean twoSided) {
        this.twoSided = twoSided;
        count = vertices.size();
        floats = new float[FLOATS * count];
        ints = new int[INTS * count];
        for (int index = 0; index < count; index++) {
            Model.Vertex each = vertices.get(index);
            Vec3 at = fit.apply(each.at());
            Vec3 normal = each.normal();
            float[] own = {at.x(), at.y(), at.z(), normal.x(), normal.y(), normal.z(), each.u(), each.v()};
            System.arraycopy(own, 0, floats, FLOATS * index, FLOATS);
            System.arraycopy(new int[] {each.colour(), each.bones(), each.weights()}, 0, ints, INTS * index, INTS);
        }
    }

    @Override
    public Model.Vertex get(int index) {
        boolean back = Objects.checkIndex(index, size()) >= count;
        int corner = back ? 2 * count - 1 - index : index;
        int at = FLOATS * corner;
        return new Model.Vertex(
                new Vec3(floats[at], floats[at + 1], floats[at + 2]),
                new Vec3(floats[at + 3], floats[at + 4], floats[at + 5]).times(back ? -1 : 1),
                floats[at + 6],
                floats[at + 7],
                ints[INTS * corner],
                ints[INTS * corner + 1],
                ints[INTS * corner + 2]);
    }

    @Override
    public int size() {
        return twoSided ? 2 * count : count;
    }

    long bytes() {
        return (long) Float.BYTES * floats.length + (long) Integer.BYTES * ints.length;
    }
}
