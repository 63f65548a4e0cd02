package dev.emberfen.game.client.input;

import com.jme3.input.event.MouseMotionEvent;

/** Counts a mouse wheel's notches. A trackpad sends many small parts of one, which add up. */
public final class Wheel {
    /** The engine's units in one notch. */
    private static final int NOTCH = 120;

    private int rest;

    /** How far an event turns the wheel, for what can move by any amount. */
    public static float notchesOf(MouseMotionEvent event) {
        return (float) event.getDeltaWheel() / NOTCH;
    }

    /** The whole notches that an event completes. Turning back forgets what was left over. */
    int turn(MouseMotionEvent event) {
        int by = event.getDeltaWheel();
        rest = (Integer.signum(by) == -Integer.signum(rest) ? 0 : rest) + by;
        int whole = rest / NOTCH;
        rest %= NOTCH;
        return whole;
    }
}
