package dev.emberfen.game.content.map;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A level's ground and heights. Everything beyond its edge is {@link Ground#NOTHING}. */
public final class Terrain {
    /** The height of one digit of the {@code heights} grid, in tiles. */
    public static final float STEP = 0.8f;

    /** The pitch of the fixed camera, which looks from the south-east. */
    public static final float VIEW_DEGREES = 31.5f;

    /** How far water lies below its banks. */
    public static final float WATER_DROP = 0.13f;

    private static final GroundType BEYOND = GroundType.plain(Ground.NOTHING);

    private final int width;
    private final int depth;
    private final GroundType[] grounds;
    private final int[] heights;
    private final int[] authoredHeight;

    public Terrain(int width, int depth, GroundType[] grounds, int[] heights, int[] authoredHeight) {
        this.authoredHeight = authoredHeight;
        this.width = width;
        this.depth = depth;
        this.grounds = grounds;
        this.heights = heights;
    }

    public int width() {
        return width;
    }

    public int depth() {
        return depth;
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < depth;
    }

    public Ground ground(int x, int y) {
        return contains(x, y) ? grounds[y * width + x].like() : Ground.NOTHING;
    }

    public GroundType type(Tile tile) {
        return contains(tile.x(), tile.y()) ? grounds[tile.y() * width + tile.x()] : BEYOND;
    }

    public Ground ground(Tile tile) {
        return ground(tile.x(), tile.y());
    }

    /** The height that the tile's digit stands for: that of a pond's banks, or of a wall's foot. */
    public float level(int x, int y) {
        return contains(x, y) ? heights[y * width + x] * STEP : STEP;
    }

    /** The height of the tile's solid top: minus infinity where there is nothing. */
    public float top(int x, int y) {
        return level(x, y) + ground(x, y).rise();
    }

    /** The height of the water, or minus infinity on a dry tile. */
    public float waterSurface(int x, int y) {
        return ground(x, y).isWater() ? level(x, y) - WATER_DROP : Float.NEGATIVE_INFINITY;
    }

    /** Where a thing that is put on the tile starts: on its top, at wading depth, or level with a gap's edge. */
    public float standingHeight(int x, int y) {
        return switch (ground(x, y)) {
            case DEEP_WATER -> level(x, y) + Ground.FORD.rise();
            case NOTHING -> level(x, y);
            default -> top(x, y);
        };
    }

    /** The height of a thing with no body, such as gas: on the water, if there is any. */
    public float surface(int x, int y) {
        return Math.max(standingHeight(x, y), waterSurface(x, y));
    }

    /** A copy with each given tile lowered to the given height, if it is higher than that. */
    public Terrain withShafts(List<Map.Entry<Tile, Float>> bottoms) {
        int[] dug = heights.clone();
        for (Map.Entry<Tile, Float> bottom : bottoms) {
            int index = bottom.getKey().y() * width + bottom.getKey().x();
            dug[index] = Math.min(dug[index], Math.round(bottom.getValue() / STEP));
        }
        return new Terrain(width, depth, grounds, dug, heights);
    }

    /** The height that the level's file gives a tile, which differs from its {@link #level} where a lift's shaft is dug. */
    public float authoredHeight(Tile tile) {
        return contains(tile.x(), tile.y()) ? authoredHeight[tile.y() * width + tile.x()] * STEP : STEP;
    }

    /** Every tile, row by row. */
    public List<Tile> tiles() {
        return IntStream.range(0, width * depth)
                .mapToObj(i -> new Tile(i % width, i / width))
                .toList();
    }
}
