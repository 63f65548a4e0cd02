package dev.emberfen.game.client.render.figure;

import com.jme3.math.FastMath;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;

/** Draws a fence's post, and its rails toward its neighbours. */
final class FenceRig {
    /** A post or a rail, where it stands. */
    record FencePart(String limb, Affine frame) {}

    private final SimView sim;

    FenceRig(SimView sim) {
        this.sim = sim;
    }

    void draw(Figure fence) {
        // Its neighbours seldom change.
        int now = sim.tick() / Ticks.PER_KEYFRAME;
        if (fence.joinedAt != now || !fence.isSettled()) {
            fence.joinedAt = now;
            fence.joins = joins(fence);
        }
        fence.draw("post", fence.frame);
        for (FencePart piece : fence.joins) {
            fence.draw(piece.limb(), piece.frame());
        }
    }

    /** The fence's rails and end posts, without its own post. */
    List<FencePart> joins(Figure fence) {
        List<FencePart> pieces = new ArrayList<>();
        for (Direction way : sim.rails(fence.thing)) {
            pieces.add(new FencePart("rail", from(fence).yaw(way.angle())));
            if (!sim.joinsFence(fence.thing, way)) {
                pieces.add(new FencePart(
                        "post", from(fence).yaw(way.angle()).move(0, 0, 0.46f).scale(0.85f, 0.95f, 0.85f)));
            }
        }
        // Feet cannot pass between two fences that touch at a corner, so that has to be seen.
        Tile tile = fence.thing.tile();
        for (int corner = 0; corner < 4; corner++) {
            int dx = corner < 2 ? 1 : -1;
            int dy = corner % 2 == 0 ? 1 : -1;
            if (isFence(tile.x() + dx, tile.y() + dy)
                    && !isFence(tile.x() + dx, tile.y())
                    && !isFence(tile.x(), tile.y() + dy)) {
                pieces.add(new FencePart(
                        "rail", from(fence).along((float) dx, 0, (float) dy).scale(1, 1, FastMath.sqrt(2))));
            }
        }
        return pieces;
    }

    private static Affine from(Figure fence) {
        return new Affine().at(fence.at.x, fence.at.y, fence.at.z);
    }

    private boolean isFence(int x, int y) {
        return sim.thingsOn(new Tile(x, y)).stream()
                .anyMatch(thing -> thing.type().hasShape(Body.BodyShape.FENCE));
    }
}
