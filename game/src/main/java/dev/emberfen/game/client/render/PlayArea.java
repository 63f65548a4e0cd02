package dev.emberfen.game.client.render;

import dev.emberfen.game.client.render.figure.Usable;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayDeque;
import java.util.Arrays;

/**
 * The ground that the hero could come to stand on, worked out from a level's start. It errs on the large side: gates
 * are taken as open, water as frozen, and a gap of one tile as jammed with a box.
 */
final class PlayArea {
    private final SimView start;
    private final Terrain terrain;
    /** The greatest height at which the hero could leave each tile, or NaN where the hero cannot be. */
    private final float[] reached;

    private final ArrayDeque<Tile> open = new ArrayDeque<>();

    PlayArea(SimView start) {
        this(start, start.hero());
    }

    /** The same for another thing that moves. */
    PlayArea(SimView start, Thing mover) {
        this.start = start;
        terrain = start.level().terrain();
        reached = new float[terrain.width() * terrain.depth()];
        Arrays.fill(reached, Float.NaN);
        enter(mover.tile(), mover.position().y());
        while (!open.isEmpty()) {
            Tile tile = open.remove();
            float height = reached[index(tile)];
            for (Direction way : Direction.ALL) {
                Tile next = tile.next(way);
                enter(next, height);
                if (terrain.ground(tile) != Ground.NOTHING && terrain.ground(next) == Ground.NOTHING) {
                    enter(next.next(way), height);
                }
            }
        }
    }

    boolean contains(Tile tile) {
        return terrain.contains(tile.x(), tile.y()) && !Float.isNaN(reached[index(tile)]);
    }

    /** The highest that the hero could stand on one of its tiles. */
    float height(Tile tile) {
        return reached[index(tile)];
    }

    private void enter(Tile tile, float from) {
        if (!terrain.contains(tile.x(), tile.y()) || terrain.ground(tile) == Ground.WALL) {
            return;
        }
        float ground =
                terrain.ground(tile) == Ground.NOTHING ? Float.POSITIVE_INFINITY : terrain.surface(tile.x(), tile.y());
        float height = ground <= from + Footing.STEP_UP ? ground : Float.NEGATIVE_INFINITY;
        for (Thing thing : start.thingsOn(tile)) {
            if (thing.type().has(Behaviour.Elevator.class)) {
                float at = thing.position().y();
                float to = thing.type().travelsTo().orElse(at + Terrain.STEP);
                height = Math.min(at, to) <= from + Footing.STEP_UP ? Math.max(at, to) : height;
            } else if (thing.type().hasShape(Body.BodyShape.STAIRS)
                    || thing.type().hasShape(Body.BodyShape.DECK)) {
                height = thing.position().y() <= from + Footing.STEP_UP ? Math.max(height, thing.top()) : height;
            } else if (Usable.isBackdrop(thing.type())) {
                return;
            }
        }
        if (Float.isFinite(height) && (!contains(tile) || height > height(tile))) {
            reached[index(tile)] = height;
            open.add(tile);
        }
    }

    private int index(Tile tile) {
        return tile.y() * terrain.width() + tile.x();
    }
}
