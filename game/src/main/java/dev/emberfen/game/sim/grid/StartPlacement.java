package dev.emberfen.game.sim.grid;

import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Works out each thing's height at the start of a level, and its facing if the level gives none. */
public record StartPlacement(World world) {
    /** The most decks that are followed to find a bridge's banks. */
    private static final int MAX_BRIDGE_LENGTH = 32;

    private record Span(Direction way, float height) {}

    /** Things on one tile stack, bottom first. What has no body lies on the ground, or on a deck. */
    public float height(Placement placement, Set<Tile> decked) {
        Tile tile = placement.tile();
        ThingType type = placement.type();
        Terrain terrain = world.terrain;
        if (type.hasShape(Body.BodyShape.DECK)) {
            return type.has(Behaviour.Elevator.class)
                    ? terrain.authoredHeight(tile)
                    : span(tile, decked).map(Span::height).orElse(terrain.level(tile.x(), tile.y()));
        }
        float height =
                liesOnWater(type) ? terrain.surface(tile.x(), tile.y()) : terrain.standingHeight(tile.x(), tile.y());
        if (type.hasShape(Body.BodyShape.STAIRS)) {
            // Stairs in a ford must still reach the ledge above.
            height = Math.max(height, terrain.level(tile.x(), tile.y()));
        }
        for (Thing below : world.things.on(tile)) {
            if (below.type().hasShape(Body.BodyShape.DECK) && terrain.ground(tile) == Ground.NOTHING) {
                // With no ground, the height that the level gives the tile may be above the deck.
                height = below.top();
            } else if (below.type().hasShape(Body.BodyShape.DECK)
                    || (type.body() != null && below.type().body() != null)) {
                height = Math.max(height, below.top());
            }
        }
        return height;
    }

    /** Whether a thing lies on the water's surface: one with no body does, unless it is meant to be stepped on. */
    public static boolean liesOnWater(ThingType type) {
        return type.body() == null && !type.has(Behaviour.Underfoot.class);
    }

    /** Whether a loose thing put here has nowhere to fall or roll. */
    public boolean isLevel(Tile tile) {
        return world.things.on(tile).stream().noneMatch(thing -> thing.type().hasShape(Body.BodyShape.STAIRS))
                && (!world.terrain.ground(tile).isGap()
                        || world.things.on(tile).stream()
                                .anyMatch(thing -> thing.type().hasShape(Body.BodyShape.DECK)));
    }

    /**
     * Stairs face the ledge beside them, a bridge runs from bank to bank, a patroller faces its first stop, and
     * anything else lines up with the walls beside it.
     */
    public Direction facing(Placement placement, Set<Tile> decked) {
        Tile tile = placement.tile();
        if (placement.facing() != null) {
            return placement.facing();
        }
        if (placement.type().hasShape(Body.BodyShape.STAIRS)) {
            return Direction.ALL.stream()
                    .filter(way -> stepsUp(tile, way) == 1)
                    .min(Comparator.comparingInt(way -> Math.abs(stepsUp(tile, way.opposite()))))
                    .orElse(Direction.NORTH);
        }
        if (placement.type().hasShape(Body.BodyShape.DECK)) {
            return span(tile, decked).map(Span::way).orElse(Direction.SOUTH);
        }
        Optional<Tile> stop = placement.type().route().stream()
                .filter(each -> !each.equals(tile))
                .findFirst();
        if (stop.isPresent()) {
            return Direction.nearest(
                    (float) (stop.get().x() - tile.x()), (float) (stop.get().y() - tile.y()));
        }
        boolean wallsNorthSouth = isWall(tile, Direction.NORTH) || isWall(tile, Direction.SOUTH);
        boolean wallsEastWest = isWall(tile, Direction.EAST) || isWall(tile, Direction.WEST);
        return wallsNorthSouth && !wallsEastWest ? Direction.EAST : Direction.SOUTH;
    }

    /** The highest line of decks through a tile that has a bank at each end. */
    private Optional<Span> span(Tile tile, Set<Tile> decked) {
        return Stream.of(Direction.SOUTH, Direction.EAST)
                .map(way -> new Span(
                        way, Math.min(bankHeight(tile, way, decked), bankHeight(tile, way.opposite(), decked))))
                .filter(span -> span.height() > world.terrain.top(tile.x(), tile.y()))
                .max(Comparator.comparingDouble(Span::height));
    }

    private float bankHeight(Tile from, Direction way, Set<Tile> decked) {
        Tile tile = from.next(way);
        for (int steps = 0; steps < MAX_BRIDGE_LENGTH && decked.contains(tile); steps++) {
            tile = tile.next(way);
        }
        Ground ground = world.terrain.ground(tile);
        return ground.isGap() || ground == Ground.WALL
                ? Float.NEGATIVE_INFINITY
                : world.terrain.level(tile.x(), tile.y());
    }

    private boolean isWall(Tile tile, Direction way) {
        Tile next = tile.next(way);
        return world.terrain.ground(next) == Ground.WALL;
    }

    /** How many levels higher the next tile is, or {@link Integer#MAX_VALUE} if it cannot be walked on. */
    private int stepsUp(Tile tile, Direction way) {
        Tile next = tile.next(way);
        if (isWall(tile, way) || world.terrain.ground(next).isGap()) {
            return Integer.MAX_VALUE;
        }
        return Math.round(
                (world.terrain.level(next.x(), next.y()) - world.terrain.level(tile.x(), tile.y())) / Terrain.STEP);
    }
}
