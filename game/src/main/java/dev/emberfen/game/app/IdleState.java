package dev.emberfen.game.app;

import com.jme3.app.Application;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.system.lwjgl.LwjglWindow;
import dev.emberfen.game.client.input.GamepadState;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.lwjgl.glfw.GLFW;

/** Stops drawing frames while nothing could change in them, so that a paused or minimised game leaves the machine alone. */
final class IdleState extends FrameState {
    /** Time for a screen to slide in and a sound to fade. */
    private static final float SETTLING = 1.5f;
    /** Files are still followed, and notices shown, this often. */
    private static final long LONGEST_NAP = TimeUnit.MILLISECONDS.toNanos(1000);
    /** A gamepad wakes nobody, and has to be asked. */
    private static final double PAD_SECONDS = 0.025;

    /** Asking whether the window is minimised waits for the display. */
    private static final float ASK_EVERY = 0.5f;

    private final BooleanSupplier still;
    private final Supplier<List<GamepadState>> pads;
    private float quiet;
    private float sinceAsked;
    private boolean unseen;

    /** {@code still} says whether the picture stays as it is until there is input. */
    IdleState(BooleanSupplier still, Supplier<List<GamepadState>> pads) {
        this.still = still;
        this.pads = pads;
    }

    @Override
    public void update(float seconds) {
        sinceAsked += seconds;
        if (sinceAsked > ASK_EVERY || unseen) {
            sinceAsked = 0;
            long window = ((LwjglWindow) getApplication().getContext()).getWindowHandle();
            unseen = GLFW.glfwGetWindowAttrib(window, GLFW.GLFW_ICONIFIED) == GLFW.GLFW_TRUE;
        }
        quiet = unseen || still.getAsBoolean() ? quiet + seconds : 0;
        if (quiet > SETTLING && isWoken()) {
            quiet = 0;
        }
    }

    @Override
    protected void initialize(Application app) {
        app.getInputManager().addRawInputListener(new RawInputListenerAdapter() {
            @Override
            public void onKeyEvent(KeyInputEvent event) {
                quiet = 0;
            }

            @Override
            public void onMouseButtonEvent(MouseButtonEvent event) {
                quiet = 0;
            }

            @Override
            public void onMouseMotionEvent(MouseMotionEvent event) {
                quiet = 0;
            }
        });
    }

    /** Naps, and returns whether something cut that short. */
    private boolean isWoken() {
        long began = System.nanoTime();
        for (long now = began; now - began < LONGEST_NAP; now = System.nanoTime()) {
            GLFW.glfwWaitEventsTimeout(PAD_SECONDS);
            if (System.nanoTime() - now < PAD_SECONDS * 0.9e9
                    || pads.get().stream().anyMatch(GamepadState::isTouched)) {
                return true;
            }
        }
        return false;
    }
}
