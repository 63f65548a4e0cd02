package dev.emberfen.game.session.history;

import dev.emberfen.game.sim.state.Ticks;

/** Turns frame time into ticks: at a fixed rate going forward, and faster the longer a rewind lasts. */
public final class TickClock {
    /** After a stall the game slows down, and does not rush to catch up. */
    public static final float MAX_FRAME_SECONDS = 0.2f;

    private static final float FIRST_REWIND_SPEED = 1.25f;
    private static final float DOUBLING_SECONDS = 1.1f;
    private static final float FASTEST_REWIND = 300;
    /** Rewinding pauses at a restart for this many seconds, so that it is not overshot. */
    private static final float RESTART_PAUSE = 0.35f;

    private float accumulator;
    private float rewindSeconds;

    /** How many ticks are due after a frame. */
    public int forward(float seconds) {
        rewindSeconds = 0;
        return spend(Math.min(seconds, MAX_FRAME_SECONDS));
    }

    public int backward(float seconds) {
        rewindSeconds += Math.min(seconds, MAX_FRAME_SECONDS);
        return rewindSeconds < 0 ? 0 : spend(Math.min(seconds, MAX_FRAME_SECONDS) * rewindSpeed());
    }

    public float rewindSpeed() {
        return Math.min(
                FASTEST_REWIND,
                FIRST_REWIND_SPEED * (float) Math.pow(2, Math.max(0, rewindSeconds) / DOUBLING_SECONDS));
    }

    public void pauseRewind() {
        rewindSeconds = -RESTART_PAUSE;
    }

    private int spend(float seconds) {
        accumulator += seconds;
        int ticks = (int) (accumulator / Ticks.SECONDS);
        accumulator -= ticks * Ticks.SECONDS;
        return ticks;
    }

    /** How far it is between the last tick and the next, from 0 to 1. */
    public float tickFraction() {
        return Math.max(0, Math.min(1, accumulator / Ticks.SECONDS));
    }
}
