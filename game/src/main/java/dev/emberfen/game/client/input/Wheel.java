package dev.emberfen.game.client.input;

import com.jme3.input.event.MouseMotionEvent;

/** Counts a mouse wheel's notches. A trackpad sends many small parts of one, which add up. */
public final class Wheel {
    /** The engine's units in one notch. */
    private static final int NOTCH = 120;

    private int remainder;

    /** How far an event turns the wheel, for what can move by any amount. */
    public static float notchesOf(MouseMotionEvent event) {
        return (float) event.getDeltaWheel() / NOTCH;
    }

    /** The whole notches that an event completes. Turning back forgets what was left over. */
    int turn(MouseMotionEvent event) {
        int by = event.getDeltaWheel();
        remainder = (Integer.signum(by) == -Integer.signum(remainder) ? 0 : remainder) + by;
        int whole = remainder / NOTCH;
        remainder %= NOTCH;
        return whole;
    }
}
