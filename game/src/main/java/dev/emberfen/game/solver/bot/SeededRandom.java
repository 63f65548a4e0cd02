package dev.emberfen.game.solver.bot;

/** A seeded random number generator for bots and tools, separate from the simulation's own. */
public final class SeededRandom {
    private long state;

    public SeededRandom(long seed) {
        state = seed * 0x9e3779b97f4a7c15L;
    }

    /** From 0 up to but not including {@code bound}. */
    public int nextInt(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) ((state >>> 33) % bound);
    }
}
