package dev.emberfen.game.client.render;

import com.jme3.math.FastMath;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The marks that the player's aids are drawn with. Each has a dark edge, so that it shows on snow and grass alike. */
final class MarkerPen {
    static final int CREAM = 0xfff8e0;
    static final int WARNING = 0xff5a3c;
    static final int GOLD = 0xffe89a;
    static final int INK = 0x2b2440;

    private static final float ABOVE = 0.06f;

    /** How far the edges of its steps stand out from a flight's slope. */
    private static final float ABOVE_STEPS = 0.22f;

    private final SimView sim;
    private final EffectShapes shapes;
    private final Affine frame = new Affine();

    MarkerPen(SimView sim, EffectShapes shapes) {
        this.sim = sim;
        this.shapes = shapes;
    }

    /** A frame that lies just above a point: on the water that it is in, or along the stairs that would hide it. */
    private Affine on(Vec3 at) {
        Vec3 seen = surface(at);
        frame.at(seen.x(), seen.y(), seen.z());
        Thing stairs = stairsOver(at);
        if (stairs != null) {
            float rise = stairs.height();
            frame.yaw(stairs.facing())
                    .pitch(-FastMath.atan(rise))
                    .scale(1, 1, FastMath.sqrt(1 + rise * rise))
                    .yaw(-stairs.facing());
        }
        return frame;
    }

    Vec3 surface(Vec3 at) {
        Thing stairs = stairsOver(at);
        if (stairs != null) {
            float along = GroundMath.between(stairs.position(), at).dot(GroundMath.heading(stairs.facing()));
            return GroundMath.atHeight(at, stairs.position().y() + stairs.height() * (along + 0.5f) + ABOVE_STEPS);
        }
        Tile tile = Tile.at(at);
        return GroundMath.atHeight(
                at, Math.max(at.y(), sim.level().terrain().waterSurface(tile.x(), tile.y())) + ABOVE);
    }

    private @Nullable Thing stairsOver(Vec3 at) {
        for (Thing thing : sim.thingsOn(Tile.at(at))) {
            if (thing.type().hasShape(Body.BodyShape.STAIRS) && at.y() < thing.top() - ABOVE) {
                return thing;
            }
        }
        return null;
    }

    void ring(Vec3 at, float radius, int colour, float opacity) {
        shapes.ring.add(on(at).scale(radius + 0.03f), INK, opacity * 0.4f, 0);
        shapes.ring.add(on(at).scale(radius), colour, opacity, 0);
    }

    /** A dashed circle, for how far something reaches. */
    void range(Vec3 at, float radius, int colour) {
        range(at, at, radius, colour);
    }

    /** At the height of what is aimed at, or the two could not be compared by eye. */
    void range(Vec3 at, Vec3 aim, float radius, int colour) {
        int dashes = Math.max(16, (int) (radius * 12));
        Vec3 middle = GroundMath.atHeight(at, surface(aim).y());
        for (int dash = 0; dash < dashes; dash++) {
            frame.at(middle.x(), middle.y(), middle.z())
                    .yaw(dash * FastMath.TWO_PI / dashes)
                    .move(radius, 0, 0);
            shapes.strip.add(frame.scale(0.03f, 1, radius * 3.6f / dashes), colour, 0.95f, 0);
        }
    }

    void dot(Vec3 at, float size, int colour) {
        shapes.spark.add(frame.at(at.x(), at.y(), at.z()).scale(size * 1.45f), INK, 0.55f, 0);
        shapes.spark.add(frame.at(at.x(), at.y(), at.z()).scale(size), colour, 1, 0);
    }

    /** Dots that flow along a line of points. */
    void trail(List<Vec3> points, float lift, int colour, float clock) {
        float spacing = 0.33f;
        float next = spacing * (clock * 2 - (float) Math.floor(clock * 2));
        for (int index = 1; index < points.size(); index++) {
            Vec3 from = points.get(index - 1);
            float length = points.get(index).minus(from).length();
            for (; next < length; next += spacing) {
                dot(
                        surface(GroundMath.lerp(from, points.get(index), next / length))
                                .plus(0, lift, 0),
                        0.05f,
                        colour);
            }
            next -= length;
        }
    }

    /** Points of a bow from one place to another. */
    static List<Vec3> bow(Vec3 from, Vec3 to) {
        float rise = Math.min(1.2f, 0.2f + 0.15f * to.minus(from).length());
        return IntStream.rangeClosed(0, 12)
                .mapToObj(step -> GroundMath.lerp(from, to, step / 12f).plus(0, rise * step * (12 - step) / 36f, 0))
                .toList();
    }

    void arrow(Vec3 at, Vec3 way, int colour) {
        on(at).yaw(GroundMath.angle(way)).move(0, 0, 0.15f);
        shapes.arrow(frame, 0.24f, INK, 0.45f);
        shapes.arrow(frame, 0.2f, colour, 1);
    }

    void patch(Vec3 middle, float half, int colour, float opacity) {
        shapes.strip.add(on(middle).move(0, 0, -half).scale(half, 1, 2 * half), colour, opacity, 0);
    }

    /** A band along one edge of a tile, inside it. */
    void edge(Vec3 middle, Direction side, float width, int colour, float opacity) {
        shapes.strip.add(
                on(middle).yaw(side.angle()).move(0, 0, 0.5f - width).scale(0.5f, 1, width), colour, opacity, 0);
    }

    void square(Vec3 middle, int colour) {
        for (Direction side : Direction.ALL) {
            edge(middle, side, 0.1f, INK, 0.4f);
            edge(middle, side, 0.065f, colour, 1);
        }
    }

    /** Fills some tiles, and outlines them as one shape. */
    void area(Collection<Vec3> spots, int colour, float opacity) {
        Set<Vec3> inside = Set.copyOf(spots);
        for (Vec3 spot : spots) {
            patch(spot, 0.5f, colour, opacity);
            for (Direction side : Direction.ALL) {
                if (!inside.contains(Tile.at(spot).next(side).centre(spot.y()))) {
                    edge(spot, side, 0.085f, INK, 0.35f);
                    edge(spot, side, 0.05f, Colours.mix(colour, 0xffffff, 0.25f), 1);
                }
            }
        }
    }

    /** Slanting stripes over a tile, which mean danger in any colour. */
    void hatch(Vec3 middle, int colour, float opacity) {
        for (int stripe = -1; stripe <= 1; stripe++) {
            float length = stripe == 0 ? 1.3f : 0.4f;
            on(middle)
                    .yaw(FastMath.QUARTER_PI)
                    .move(stripe * 0.46f, 0, -length / 2)
                    .scale(0.07f, 1, length);
            shapes.strip.add(frame, INK, opacity * 0.4f, 0);
            shapes.strip.add(frame.scale(0.6f, 1, 1), colour, opacity, 0);
        }
    }

    void cross(Vec3 at, int colour) {
        for (int stroke = 0; stroke < 4; stroke++) {
            on(at).yaw(stroke % 2 * FastMath.HALF_PI).move(0, 0, -0.36f);
            shapes.strip.add(
                    frame.scale(stroke < 2 ? 0.085f : 0.055f, 1, 0.72f),
                    stroke < 2 ? INK : colour,
                    stroke < 2 ? 0.5f : 1,
                    0);
        }
    }
}
