package dev.emberfen.game.sim.state;

import dev.emberfen.elements.core.Beats;

/** Constants and conversions for the tick, the simulation's fixed time step. */
public final class Ticks {
    public static final int PER_SECOND = 60;
    public static final float SECONDS = 1f / PER_SECOND;
    public static final int PER_BEAT = PER_SECOND / Beats.PER_SECOND;
    public static final int PER_KEYFRAME = 30;

    private Ticks() {}

    public static int of(double seconds) {
        return (int) Math.round(seconds * PER_SECOND);
    }
}
