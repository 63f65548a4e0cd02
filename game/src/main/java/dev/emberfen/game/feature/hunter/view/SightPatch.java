package dev.emberfen.game.feature.hunter.view;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.feature.hunter.FieldOfView;
import dev.emberfen.game.feature.hunter.Hunter;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.List;

/**
 * The ground on which a hunter would see the hero, as triangles and their border. It is traced by marching squares over
 * each floor of each tile, asking the hunter's own {@link FieldOfView}.
 */
final class SightPatch {
    private static final int CELLS_PER_TILE = 6;
    private static final int ROW = CELLS_PER_TILE + 1;
    /** How often the gap between a seen point and an unseen one is halved. */
    private static final int BISECTIONS = 3;
    /** Samples keep just inside their tile, as its very edge may round into the next. */
    private static final float HALF_TILE = 0.499f;

    /** Three points for each triangle, anticlockwise from above, at the height of the hero's feet. */
    final List<Vec3> triangles = new ArrayList<>();
    /** Two points for each piece of the border. */
    final List<Vec3> border = new ArrayList<>();

    private final SimView sim;
    private final Footing footing;
    private final Vec3[] points = new Vec3[ROW * ROW];
    private final boolean[] seen = new boolean[ROW * ROW];
    private final int[] square = new int[4];
    private final List<Vec3> polygon = new ArrayList<>();

    SightPatch(SimView sim) {
        this.sim = sim;
        footing = sim.vision().footing();
    }

    void trace(Thing thing, Hunter hunter) {
        triangles.clear();
        border.clear();
        FieldOfView view = new FieldOfView(sim.vision(), thing, hunter);
        int reach = (int) hunter.sight() + 1;
        Tile own = thing.tile();
        for (int y = own.y() - reach; y <= own.y() + reach; y++) {
            for (int x = own.x() - reach; x <= own.x() + reach; x++) {
                Tile tile = new Tile(x, y);
                if (sim.level().terrain().ground(tile) != Ground.WALL && view.mayCoverNear(tile.centre(0), 0.71f)) {
                    traceFloors(tile, view);
                }
            }
        }
    }

    /** The ground, and whatever can be stood on above it. What lies less than a step above a floor replaces it. */
    private void traceFloors(Tile tile, FieldOfView view) {
        float ground = footing.ground(tile, tile.centre(0));
        ground = Float.isFinite(ground) ? footing.floor(tile, tile.centre(ground), sim.hero()) : ground;
        if (Float.isFinite(ground)) {
            traceFloor(tile, ground, view);
        }
        for (Thing thing : sim.thingsOn(tile)) {
            if (thing.top() > ground
                    && footing.floor(tile, tile.centre(thing.top()), sim.hero()) == thing.top()
                    && (!thing.type().hasShape(Body.BodyShape.BOX) || canBeSteppedOnto(thing))) {
                traceFloor(tile, thing.top(), view);
            }
        }
    }

    /** The top of a gate or a thicket is a floor only beside a ledge, a deck or a loose box that is as high. */
    private boolean canBeSteppedOnto(Thing box) {
        for (Direction way : Direction.ALL) {
            Tile next = box.tile().next(way);
            boolean ledge = sim.level().terrain().ground(next) != Ground.WALL
                    && footing.ground(next, box.position()) + Footing.STEP_UP >= box.top();
            if (ledge
                    || sim.thingsOn(next).stream()
                            .anyMatch(other -> footing.isPlatform(other)
                                    && !other.type().hasFixedShape(Body.BodyShape.BOX)
                                    && other.top() + Footing.STEP_UP >= box.top())) {
                return true;
            }
        }
        return sim.hero().tile().equals(box.tile());
    }

    private void traceFloor(Tile tile, float height, FieldOfView view) {
        boolean slopes =
                footing.hasShape(tile, Body.BodyShape.STAIRS) && height == footing.ground(tile, tile.centre(0));
        int count = 0;
        for (int index = 0; index < points.length; index++) {
            int row = index / ROW;
            Vec3 point = tile.centre(height).plus(offset(index % ROW), 0, offset(row));
            points[index] = slopes ? GroundMath.atHeight(point, footing.ground(tile, point)) : point;
            seen[index] = view.covers(points[index]);
            count += seen[index] ? 1 : 0;
        }
        if (count == points.length) {
            traceSquare(0, CELLS_PER_TILE, view);
        } else if (count > 0) {
            for (int row = 0; row < CELLS_PER_TILE; row++) {
                for (int column = 0; column < CELLS_PER_TILE; column++) {
                    traceSquare(row * ROW + column, 1, view);
                }
            }
        }
    }

    private static float offset(int sample) {
        return HALF_TILE * (2f * sample / CELLS_PER_TILE - 1);
    }

    /** Adds the seen part of the square that has its north-west corner at a sample. */
    private void traceSquare(int first, int cells, FieldOfView view) {
        square[0] = first;
        square[1] = first + cells * ROW;
        square[2] = first + cells * ROW + cells;
        square[3] = first + cells;
        polygon.clear();
        int start = 0;
        while (start < square.length && !seen[square[start]]) {
            start++;
        }
        // Starting from a seen corner, the crossings come in pairs: out of sight, and back in.
        for (int side = 0; start < square.length && side < square.length; side++) {
            int from = square[(start + side) % square.length];
            int to = square[(start + side + 1) % square.length];
            if (seen[from]) {
                polygon.add(points[from]);
            }
            if (seen[from] != seen[to]) {
                Vec3 crossing = crossing(points[seen[from] ? from : to], points[seen[from] ? to : from], view);
                polygon.add(crossing);
                border.add(crossing);
            }
        }
        for (int corner = 1; corner + 1 < polygon.size(); corner++) {
            triangles.add(polygon.get(0));
            triangles.add(polygon.get(corner));
            triangles.add(polygon.get(corner + 1));
        }
    }

    private static Vec3 crossing(Vec3 seenPoint, Vec3 unseenPoint, FieldOfView view) {
        float share = 0.5f;
        for (int step = 0; step < BISECTIONS; step++) {
            share += (view.covers(GroundMath.lerp(seenPoint, unseenPoint, share)) ? 0.25f : -0.25f) / (1 << step);
        }
        return GroundMath.lerp(seenPoint, unseenPoint, share);
    }
}
