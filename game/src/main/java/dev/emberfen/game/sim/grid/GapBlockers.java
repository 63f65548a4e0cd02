package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.List;

/**
 * Adds invisible posts between fixed things on neighbouring tiles, diagonals included. A line of such things is closed
 * on the level's grid and to the path finder, so walkers must not squeeze through it either.
 */
public record GapBlockers(World world) {
    private static final float POST_RADIUS = 0.05f;

    /** The posts that close the gaps between these bodies and blocked tiles. */
    public List<Obstacle> between(List<Obstacle> obstacles) {
        // So few that a list is quicker than a set.
        List<Tile> fixtures = new ArrayList<>(0);
        List<Tile> closed = new ArrayList<>();
        for (int index = 0; index < obstacles.size(); index++) {
            Obstacle obstacle = obstacles.get(index);
            Thing thing = world.things.find(obstacle.thing());
            if (thing == null) {
                addIfNew(closed, new Tile(Math.round(obstacle.x()), Math.round(obstacle.z())));
            } else if (thing.motion() instanceof Motion.Fixed) {
                addIfNew(fixtures, thing.tile());
                addIfNew(closed, thing.tile());
            }
        }
        List<Obstacle> posts = new ArrayList<>(0);
        for (Tile from : fixtures) {
            for (Tile to : closed) {
                if (leavesGap(from, to, closed)) {
                    // The other fixture does the same, which makes two posts to a seam.
                    Vec3 at = GroundMath.lerp(from.centre(0), to.centre(0), 1f / 3);
                    posts.add(new Obstacle(at.x(), at.z(), 0, 0, POST_RADIUS, Thing.NONE));
                }
            }
        }
        return posts;
    }

    private static void addIfNew(List<Tile> tiles, Tile tile) {
        if (!tiles.contains(tile)) {
            tiles.add(tile);
        }
    }

    /** The inside of a bend needs no post, and walkers would snag on one. */
    private static boolean leavesGap(Tile from, Tile to, List<Tile> closed) {
        int dx = Math.abs(to.x() - from.x());
        int dy = Math.abs(to.y() - from.y());
        return dx + dy == 1
                || (dx == 1
                        && dy == 1
                        && !closed.contains(new Tile(from.x(), to.y()))
                        && !closed.contains(new Tile(to.x(), from.y())));
    }
}
