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

/** Stops drawing frames while the picture cannot change, so that a paused or minimised game uses little CPU. */
final class IdleState extends FrameState {
    /** Time for a screen to slide in and a sound to fade. */
    private static final float SETTLE_SECONDS = 1.5f;
    /** A frame still runs this often, to reload changed files and show notices. */
    private static final long MAX_SLEEP_NANOS = TimeUnit.MILLISECONDS.toNanos(1000);
    /** Gamepads raise no window events, so they are polled this often. */
    private static final double PAD_POLL_SECONDS = 0.025;

    /** Checking whether the window is minimised blocks on the display server, so it is done only this often. */
    private static final float MINIMISED_POLL_SECONDS = 0.5f;

    private final BooleanSupplier idle;
    private final Supplier<List<GamepadState>> pads;
    private float idleSeconds;
    private float sincePoll;
    private boolean minimised;

    /** {@code idle} says whether the picture stays as it is until there is input. */
    IdleState(BooleanSupplier idle, Supplier<List<GamepadState>> pads) {
        this.idle = idle;
        this.pads = pads;
    }

    @Override
    public void update(float seconds) {
        sincePoll += seconds;
        if (sincePoll > MINIMISED_POLL_SECONDS || minimised) {
            sincePoll = 0;
            long window = ((LwjglWindow) getApplication().getContext()).getWindowHandle();
            minimised = GLFW.glfwGetWindowAttrib(window, GLFW.GLFW_ICONIFIED) == GLFW.GLFW_TRUE;
        }
        idleSeconds = minimised || idle.getAsBoolean() ? idleSeconds + seconds : 0;
        if (idleSeconds > SETTLE_SECONDS && sleepUntilInput()) {
            idleSeconds = 0;
        }
    }

    @Override
    protected void initialize(Application app) {
        app.getInputManager().addRawInputListener(new RawInputListenerAdapter() {
            @Override
            public void onKeyEvent(KeyInputEvent event) {
                idleSeconds = 0;
            }

            @Override
            public void onMouseButtonEvent(MouseButtonEvent event) {
                idleSeconds = 0;
            }

            @Override
            public void onMouseMotionEvent(MouseMotionEvent event) {
                idleSeconds = 0;
            }
        });
    }

    /** Sleeps, and returns whether input cut the sleep short. */
    private boolean sleepUntilInput() {
        long began = System.nanoTime();
        for (long now = began; now - began < MAX_SLEEP_NANOS; now = System.nanoTime()) {
            GLFW.glfwWaitEventsTimeout(PAD_POLL_SECONDS);
            if (System.nanoTime() - now < PAD_POLL_SECONDS * 0.9e9
                    || pads.get().stream().anyMatch(GamepadState::isTouched)) {
                return true;
            }
        }
        return false;
    }
}
