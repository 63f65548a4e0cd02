package dev.emberfen.game.content.map;

/** How a tile bears weight. A pack's own {@link GroundType} is like one of these. */
public enum Ground {
    GRASS('g', 0),
    DIRT('d', 0),
    STONE('s', 0),
    ICE('i', 0),
    FORD('f', -0.28f),
    DEEP_WATER('w', -0.9f),
    WALL('#', 1),
    NOTHING('.', Float.NEGATIVE_INFINITY);

    private final char symbol;
    private final float rise;

    Ground(char symbol, float rise) {
        this.symbol = symbol;
        this.rise = rise;
    }

    public char symbol() {
        return symbol;
    }

    /** How far its solid top lies above the tile's level. */
    float rise() {
        return rise;
    }

    public boolean isWater() {
        return this == FORD || this == DEEP_WATER;
    }

    /** Whether there is nothing to stand on unless something fills it. */
    public boolean isGap() {
        return this == DEEP_WATER || this == NOTHING;
    }
}
