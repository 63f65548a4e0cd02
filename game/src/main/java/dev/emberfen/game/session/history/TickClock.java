package dev.emberfen.game.session.history;

import dev.emberfen.game.sim.state.Ticks;

/** Turns frame time into ticks, forward at a fixed rate and backward ever faster. */
public final class TickClock {
    /** After a stall the game slows down, and does not rush to catch up. */
    public static final float LONGEST_FRAME = 0.2f;

    private static final float FIRST_REWIND_SPEED = 1.25f;
    private static final float DOUBLING_SECONDS = 1.1f;
    private static final float FASTEST_REWIND = 300;
    /** Rewinding dwells on a restart, so that it is not overshot. */
    private static final float DWELL = 0.35f;

    private float unspent;
    private float rewinding;

    /** How many ticks are due after a frame. */
    public int forward(float seconds) {
        rewinding = 0;
        return spend(Math.min(seconds, LONGEST_FRAME));
    }

    public int backward(float seconds) {
        rewinding += Math.min(seconds, LONGEST_FRAME);
        return rewinding < 0 ? 0 : spend(Math.min(seconds, LONGEST_FRAME) * rewindSpeed());
    }

    public float rewindSpeed() {
        return Math.min(
                FASTEST_REWIND, FIRST_REWIND_SPEED * (float) Math.pow(2, Math.max(0, rewinding) / DOUBLING_SECONDS));
    }

    public void dwell() {
        rewinding = -DWELL;
    }

    private int spend(float seconds) {
        unspent += seconds;
        int ticks = (int) (unspent / Ticks.SECONDS);
        unspent -= ticks * Ticks.SECONDS;
        return ticks;
    }

    /** How far it is between the last tick and the next, from 0 to 1. */
    public float between() {
        return Math.max(0, Math.min(1, unspent / Ticks.SECONDS));
    }
}
