package dev.emberfen.game.client.input;

import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import java.util.EnumSet;
import java.util.Set;

/** The controls that act on time and the camera, and not on the hero: undo, rewind, speed up, look and zoom. */
public final class ViewControls {
    /** How many times as fast time runs while it is sped up. */
    private static final float FAST_SPEED = 4;

    /** A shorter press of rewind is an undo. It must last some frames too, so that one slow frame does not make it a hold. */
    private static final float TAP_SECONDS = 0.25f;

    private static final int TAP_FRAMES = 3;
    private static final float ZOOM_STEPS_PER_SECOND = 6;

    private final Settings settings;
    private final Set<Control> on = EnumSet.noneOf(Control.class);
    private float rewindSeconds;
    private int rewindFrames;
    private int undos;
    private float zoom;

    ViewControls(Settings settings) {
        this.settings = settings;
    }

    /** Returns whether the control is one of these. */
    boolean set(Control control, boolean down) {
        switch (control) {
            case REWIND -> {
                undos += !down && on.contains(control) && !isRewinding() ? 1 : 0;
                rewindSeconds = 0;
                rewindFrames = 0;
                hold(control, down, isToggling());
            }
            case FAST, LOOK -> hold(control, down, isToggling());
            case UNDO -> undos += down ? 1 : 0;
            case ZOOM_IN, ZOOM_OUT -> {
                zoom += down ? (control == Control.ZOOM_IN ? 1 : -1) : 0;
                hold(control, down, false);
            }
            default -> {
                if (down && isToggling()) {
                    on.remove(Control.REWIND);
                }
                return false;
            }
        }
        return true;
    }

    private void hold(Control control, boolean down, boolean toggles) {
        if (toggles ? down && !on.contains(control) : down) {
            on.add(control);
        } else if (down || !toggles) {
            on.remove(control);
        }
    }

    private boolean isToggling() {
        return settings.is(Option.HOLDING, "toggle");
    }

    /** Call once a frame. While the player looks, the second stick zooms. */
    void update(float seconds, float stickUp) {
        if (on.contains(Control.REWIND)) {
            rewindSeconds += seconds;
            rewindFrames++;
        }
        float keys = (on.contains(Control.ZOOM_IN) ? 1 : 0) - (on.contains(Control.ZOOM_OUT) ? 1 : 0);
        zoom += (keys + (isLooking() ? stickUp : 0)) * ZOOM_STEPS_PER_SECOND * seconds;
    }

    public boolean isRewinding() {
        return on.contains(Control.REWIND)
                && (isToggling() || (rewindSeconds > TAP_SECONDS && rewindFrames >= TAP_FRAMES));
    }

    public boolean isLooking() {
        return on.contains(Control.LOOK);
    }

    public boolean isFast() {
        return on.contains(Control.FAST) && !isLooking();
    }

    /** What the speed of time is multiplied by. */
    public float speed() {
        return isLooking() ? 0 : isFast() ? FAST_SPEED : 1;
    }

    public void askForUndo() {
        undos++;
    }

    /** How many undos have been asked for since the last call. */
    public int takeUndos() {
        int asked = undos;
        undos = 0;
        return asked;
    }

    void zoomBy(float steps) {
        zoom += steps;
    }

    /** By how many steps to zoom in since the last call. */
    public float takeZoom() {
        float asked = zoom;
        zoom = 0;
        return asked;
    }

    void releaseAll() {
        on.clear();
    }
}
