package dev.emberfen.game.proof;

/** Seeded chance for the tools, apart from the simulation's own. */
final class Dice {
    private long state;

    Dice(long seed) {
        state = seed * 0x9e3779b97f4a7c15L;
    }

    /** From 0 up to but not including {@code bound}. */
    int roll(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) ((state >>> 33) % bound);
    }
}
