package dev.emberfen.game.client.render.mesh;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Vector3f;
import dev.emberfen.game.content.model.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A list of flat-shaded, coloured triangles to build a mesh from. Vertices go anticlockwise, seen from outside. */
public final class Triangles {
    /**
     * One corner.
     *
     * @param smoothNormal the normal that the shape would have here if it were smooth
     * @param extra the colour's alpha, which each shader has its own use for
     * @param imported what the mesh takes its normal, colour and texture coordinates from, if it came from a modelling
     *     tool
     */
    public record Corner(Vector3f at, Vector3f smoothNormal, int colour, float extra, Model.@Nullable Vertex imported) {
        public Corner(Vector3f at, Vector3f smoothNormal, int colour, float extra) {
            this(at, smoothNormal, colour, extra, null);
        }

        public Corner(Vector3f at, int colour, float extra) {
            this(at, Vector3f.UNIT_Y, colour, extra);
        }
    }

    /** Seen at less of an angle than this, a bevel is thinner than a pixel. */
    private static final float EDGE_ON = 0.08f;

    private final List<Corner> corners = new ArrayList<>();
    private final @Nullable Vector3f seenFrom;
    private boolean smooth;

    public Triangles() {
        seenFrom = null;
    }

    /** For what never turns: triangles that face away from this direction are left out. */
    public Triangles(Vector3f seenFrom) {
        this.seenFrom = seenFrom;
    }

    public void add(Corner a, Corner b, Corner c) {
        Vector3f normal = normal(a, b, c);
        if (normal.lengthSquared() > 1e-14f && (seenFrom == null || normal.dot(seenFrom) > EDGE_ON * normal.length())) {
            Collections.addAll(corners, a, b, c);
        }
    }

    public void add(Corner a, Corner b, Corner c, Corner d) {
        add(a, b, c);
        add(a, c, d);
    }

    /** Adds other triangles, each corner changed on the way. */
    public void add(Triangles other, UnaryOperator<Corner> change) {
        for (int i = 0; i < other.corners.size(); i += 3) {
            add(
                    change.apply(other.corners.get(i)),
                    change.apply(other.corners.get(i + 1)),
                    change.apply(other.corners.get(i + 2)));
        }
    }

    /**
     * Drops the triangles whose corners and middle are all hidden, and puts the nearest of the rest first, so that the
     * depth test spares the work of shading what lies behind them.
     */
    public void keepVisible(Predicate<Vector3f> hidden) {
        Vector3f toward = requireNonNull(seenFrom);
        List<Corner> kept = IntStream.range(0, corners.size() / 3)
                .mapToObj(i -> corners.subList(3 * i, 3 * i + 3))
                .filter(three ->
                        !hidden.test(middle(three)) || three.stream().anyMatch(corner -> !hidden.test(corner.at)))
                .sorted(Comparator.comparingDouble(three -> -middle(three).dot(toward)))
                .flatMap(List::stream)
                .toList();
        corners.clear();
        corners.addAll(kept);
    }

    private static Vector3f middle(List<Corner> three) {
        return three.get(0).at.add(three.get(1).at).addLocal(three.get(2).at).divideLocal(3);
    }

    /** Three to a triangle. */
    public List<Corner> corners() {
        return Collections.unmodifiableList(corners);
    }

    /** A copy with smooth shading. Its triangles can share vertices, which is much less work to draw. */
    public Triangles smoothed() {
        Triangles copy = new Triangles();
        copy.corners.addAll(corners);
        copy.smooth = true;
        return copy;
    }

    /**
     * A copy with the same triangles again, inside out, which the figure shader swells into an outline. Their alpha is
     * the outline's width, negated.
     */
    public Triangles outlined(float width, IntUnaryOperator colour) {
        Triangles copy = new Triangles();
        copy.corners.addAll(corners);
        for (int i = corners.size() - 1; i >= 0; i--) {
            Corner corner = corners.get(i);
            int ink = colour.applyAsInt(corner.colour);
            copy.corners.add(new Corner(
                    corner.at,
                    corner.smoothNormal,
                    ink,
                    -width,
                    corner.imported == null ? null : corner.imported.inked(ink)));
        }
        return copy;
    }

    boolean isSmooth() {
        return smooth;
    }

    static Vector3f normal(Corner a, Corner b, Corner c) {
        return b.at.subtract(a.at).crossLocal(c.at.subtract(a.at));
    }
}
