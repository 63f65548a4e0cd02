package dev.emberfen.game.sim.grid;

import org.jspecify.annotations.Nullable;

/** What one path search knows of each tile. It is used again for the next, without being cleared. */
final class TileMarks {
    private final int[] closedIn;
    private final int[] queuedIn;
    private final int[] queuedCosts;
    private final float[] queuedHeights;
    private final int[] judgedIn;
    private final float[] judgedHeights;
    private final Danger[] dangers;
    private int search;

    TileMarks(int tiles) {
        closedIn = new int[tiles];
        queuedIn = new int[tiles];
        queuedCosts = new int[tiles];
        queuedHeights = new float[tiles];
        judgedIn = new int[tiles];
        judgedHeights = new float[tiles];
        dangers = new Danger[tiles];
    }

    void beginSearch() {
        search++;
    }

    boolean isClosed(int cell) {
        return closedIn[cell] == search;
    }

    void close(int cell) {
        closedIn[cell] = search;
    }

    /** Whether a way to that spot is queued that costs no more. */
    boolean isQueuedWithin(int cell, float height, int cost) {
        return queuedIn[cell] == search && queuedHeights[cell] == height && queuedCosts[cell] <= cost;
    }

    void noteQueued(int cell, float height, int cost) {
        queuedIn[cell] = search;
        queuedHeights[cell] = height;
        queuedCosts[cell] = cost;
    }

    /** Null if it is not yet known. */
    @Nullable
    Danger danger(int cell, float height) {
        return judgedIn[cell] == search && judgedHeights[cell] == height ? dangers[cell] : null;
    }

    void noteDanger(int cell, float height, Danger danger) {
        judgedIn[cell] = search;
        judgedHeights[cell] = height;
        dangers[cell] = danger;
    }
}
