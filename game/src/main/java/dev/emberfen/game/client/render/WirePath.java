package dev.emberfen.game.client.render;

import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.sim.state.GroundMath;
import java.util.List;
import java.util.stream.IntStream;

/** The line of a wire: an arc that is raised, where it must be, so that the land neither cuts nor hides it. */
final class WirePath {
    private static final int PIECES_PER_TILE = 5;
    private static final int MAX_PIECES = 120;
    private static final float CLEARANCE = 0.12f;
    /** The most that the whole arc is raised. Beyond that it is drawn taut over what is in the way. */
    private static final float MAX_RISE = 1.8f;
    /** In tiles along each axis: how far toward the camera land is looked for that would hide it. */
    private static final float LOOK_AHEAD = 4;

    private static final float LOOK_STEP = 0.125f;

    private WirePath() {}

    /** Evenly spaced over the ground, ends included. */
    static List<Vec3> between(Vec3 from, Vec3 to, Terrain terrain) {
        float length = to.minus(from).length();
        int pieces = Math.max(4, Math.min(MAX_PIECES, (int) (length * PIECES_PER_TILE)));
        // An end that is itself hidden, as in a pit, must not send the wire up into the sky.
        boolean endsShow = lowestSeen(from, terrain, LOOK_AHEAD) < from.y() + CLEARANCE
                && lowestSeen(to, terrain, LOOK_AHEAD) < to.y() + CLEARANCE;
        float[] heights = new float[pieces + 1];
        float rise = Math.min(1.1f, 0.25f + 0.13f * length);
        for (int index = 1; index < pieces; index++) {
            heights[index] = Float.NEGATIVE_INFINITY;
            for (int near = -2; near <= 2; near++) {
                Vec3 at = GroundMath.lerp(from, to, (index + near / 2f) / pieces);
                heights[index] =
                        Math.max(heights[index], lowestSeen(at, terrain, endsShow ? LOOK_AHEAD : 0) + CLEARANCE);
            }
            float share = (float) index / pieces;
            if (share > 0.15f && share < 0.85f) {
                rise = Math.max(rise, (heights[index] - Ease.mix(from.y(), to.y(), share)) / (4 * share * (1 - share)));
            }
        }
        for (int index = 0; index <= pieces; index++) {
            float share = (float) index / pieces;
            float arc = Ease.mix(from.y(), to.y(), share) + 4 * Math.min(MAX_RISE, rise) * share * (1 - share);
            heights[index] = index == 0 || index == pieces ? arc : Math.max(arc, heights[index]);
        }
        pullTaut(heights);
        return IntStream.rangeClosed(0, pieces)
                .mapToObj(
                        index -> GroundMath.atHeight(GroundMath.lerp(from, to, (float) index / pieces), heights[index]))
                .toList();
    }

    /** The least height at which the camera sees a point over this spot. */
    private static float lowestSeen(Vec3 at, Terrain terrain, float lookAhead) {
        Vector3f toward = IsoCamera.towardViewer();
        float lowest = Float.NEGATIVE_INFINITY;
        for (float ahead = 0; ahead <= lookAhead; ahead += LOOK_STEP) {
            float land = terrain.top(Math.round(at.x() + ahead), Math.round(at.z() + ahead));
            lowest = Math.max(lowest, land - ahead * toward.y / toward.x);
        }
        return lowest;
    }

    /** Raises each height to their upper convex hull, which leaves no dips. */
    private static void pullTaut(float[] heights) {
        for (int from = 0; from < heights.length - 1; from++) {
            float steepest = Float.NEGATIVE_INFINITY;
            for (int to = from + 1; to < heights.length; to++) {
                steepest = Math.max(steepest, (heights[to] - heights[from]) / (to - from));
            }
            heights[from + 1] = heights[from] + steepest;
        }
    }
}
