package dev.emberfen.game.content.model;

import dev.emberfen.elements.core.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A 3D model as data: coloured shapes, grouped into parts that a rig can move. It stands at the origin and faces south.
 *
 * @param size what the whole is scaled by
 * @param sway how far its top leans in the breeze
 * @param opacity below 1 for what can be seen through
 * @param turns whether each instance gets its own rotation and scale, as plants do
 * @param flames where it burns, or empty for all over
 * @param stain the radius of the dark patch that it leaves on the ground
 * @param light the radius of the glow that it casts on the ground
 * @param skeleton what animates it, if it was imported with clips
 */
public record Model(
        String name,
        RigType rig,
        List<ModelPart> parts,
        float size,
        float sway,
        float opacity,
        boolean turns,
        boolean shadow,
        List<Flame> flames,
        float stain,
        float light,
        @Nullable Skeleton skeleton) {
    /** The most that a model of either format may have. */
    static final int MAX_TRIANGLES = 50_000;

    /** How many triangles it is drawn with, at most. */
    public long triangles() {
        return parts.stream()
                .flatMap(part -> part.pieces().stream())
                .mapToLong(PlacedShape::triangles)
                .sum();
    }

    /** How the parts are moved. */
    public enum RigType {
        RIGID,
        BIPED,
        FOLK,
        QUADRUPED,
        FENCE,
        CLOUD,
        PORTAL,
        MACHINE,
        FUNNEL
    }

    /** Shapes that move as one, about a pivot. */
    public record ModelPart(String name, Vec3 pivot, MachineAnimation animation, List<PlacedShape> pieces) {}

    /**
     * How a machine's part is animated while the machine is on.
     *
     * @param spin turns a second about each axis
     * @param shift how far it moves
     * @param kick how far it jumps when the machine makes something
     * @param lamp whether it is visible only while the machine is on
     * @param repeat at what spacing it is drawn again, down to the ground; 0 for once
     */
    public record MachineAnimation(Vec3 spin, Vec3 shift, Vec3 kick, boolean lamp, float repeat) {
        public static final MachineAnimation NONE = new MachineAnimation(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO, false, 0);
    }

    /** Where a flame stands, and how tall it is. */
    public record Flame(Vec3 at, float size) {}

    /**
     * A shape, placed and coloured.
     *
     * @param turn degrees about x, y and z
     * @param bottom the colour at its lowest, as {@code 0xRRGGBB}
     * @param rough how far each corner is nudged at random
     * @param glows whether it gives its own light
     */
    public record PlacedShape(
            Solid solid,
            Vec3 at,
            Vec3 turn,
            Vec3 scale,
            int bottom,
            int top,
            float rough,
            boolean glows,
            Copies copies) {
        long triangles() {
            return (long) solid.triangles() * copies.count();
        }
    }

    /** A piece's geometry: one of the three primitives of a YAML model, or an imported mesh. */
    public sealed interface Solid {
        /** One constant for each record, so that code can use an exhaustive switch. */
        enum Kind {
            BOX,
            BALL,
            LATHE,
            IMPORTED
        }

        Kind kind();

        /** An upper bound on its triangles. */
        int triangles();

        record BoxSolid(Vec3 size, float bevel) implements Solid {
            @Override
            public Kind kind() {
                return Kind.BOX;
            }

            @Override
            public int triangles() {
                return bevel > 0 ? 44 : 12;
            }
        }

        record BallSolid(float radius, int detail) implements Solid {
            @Override
            public Kind kind() {
                return Kind.BALL;
            }

            @Override
            public int triangles() {
                return 20 << (2 * detail);
            }
        }

        /** An outline of radius (x) and height (y), from the bottom up, spun about the upward axis. */
        record Lathe(List<Vec3> outline, int sides) implements Solid {
            @Override
            public Kind kind() {
                return Kind.LATHE;
            }

            @Override
            public int triangles() {
                return 2 * (outline.size() - 1) * sides;
            }
        }

        /** Three vertices to a triangle. If it is {@code twoSided}, the second half are the backs of the first. */
        record Imported(List<Vertex> vertices, @Nullable ModelTexture texture, boolean twoSided) implements Solid {
            @Override
            public Kind kind() {
                return Kind.IMPORTED;
            }

            @Override
            public int triangles() {
                return vertices.size() / 3;
            }
        }
    }

    /**
     * A corner of an imported shape. Its normal is zero if the shape is flat-shaded, and {@code v} runs down the picture.
     *
     * @param bones those that move it, a byte each, with their {@code weights} likewise
     */
    public record Vertex(Vec3 at, Vec3 normal, float u, float v, int colour, int bones, int weights) {
        public static final int BONES = 4;

        public int bone(int slot) {
            return (bones >> (8 * slot)) & 0xff;
        }

        /** A corner's weights come to 1. */
        public float weight(int slot) {
            int sum = 0;
            for (int each = 0; each < BONES; each++) {
                sum += (weights >> (8 * each)) & 0xff;
            }
            return ((weights >> (8 * slot)) & 0xff) / (float) sum;
        }

        /** The same corner of an outline, which has only a colour. */
        public Vertex inked(int ink) {
            return new Vertex(at, Vec3.ZERO, 0, 0, ink, bones, weights);
        }
    }

    /** How a piece is repeated. */
    public sealed interface Copies {
        /** One constant for each record, so that code can use an exhaustive switch. */
        enum Layout {
            ONE,
            MIRRORED,
            RING,
            SCATTER
        }

        Layout kind();

        int count();

        record One() implements Copies {
            @Override
            public Layout kind() {
                return Layout.ONE;
            }

            @Override
            public int count() {
                return 1;
            }
        }

        /** Once more, mirrored left to right. */
        record Mirrored() implements Copies {
            @Override
            public Layout kind() {
                return Layout.MIRRORED;
            }

            @Override
            public int count() {
                return 2;
            }
        }

        /** Evenly around the upward axis. */
        record Ring(int count) implements Copies {
            @Override
            public Layout kind() {
                return Layout.RING;
            }
        }

        /** Scattered over a square of half-width {@code spread}, each leaning up to {@code lean} degrees. */
        record ScatteredCopies(int count, float spread, float lean) implements Copies {
            @Override
            public Layout kind() {
                return Layout.SCATTER;
            }
        }
    }
}
