package dev.emberfen.game.app;

import com.jme3.app.Application;
import com.jme3.system.lwjgl.LwjglWindow;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.system.Platform;

/**
 * Applies the size, full-screen and vsync settings. It calls GLFW directly, as the engine would recreate the window and
 * context.
 */
final class WindowState extends FrameState {
    private static final int MIN_WIDTH = 320;
    private static final int MIN_HEIGHT = 180;

    private record WindowShape(boolean full, int width, int height) {}

    private final Settings settings;
    private final Display display;
    private WindowShape shape;
    private boolean vsync;
    private int revision = -1;

    WindowState(Settings settings, Display display) {
        this.settings = settings;
        this.display = display;
        // It is always opened as a window, so that it has a size to come back to.
        shape = wanted(false);
        vsync = settings.is(Option.VSYNC, "on");
    }

    /** The width and height of the window. A size that this monitor has no room for counts as "auto". */
    static List<Integer> size(Settings settings, Display display) {
        if (!settings.is(Option.SIZE, "auto")) {
            List<Integer> asked = Stream.of(settings.get(Option.SIZE).split("x", -1))
                    .map(Integer::valueOf)
                    .toList();
            if (asked.get(0) <= display.width() && asked.get(1) <= display.height()) {
                return asked;
            }
        }
        int fitting = Math.min(display.width() * 9 / 16, display.height());
        int height = Math.min(fitting, display.software() ? 720 : Math.max(720, fitting * 3 / 4));
        return List.of(height * 16 / 9, height);
    }

    private WindowShape wanted(boolean full) {
        List<Integer> size = size(settings, display);
        return new WindowShape(full, size.get(0), size.get(1));
    }

    @Override
    protected void initialize(Application app) {
        GLFW.glfwSetWindowSizeLimits(window(), MIN_WIDTH, MIN_HEIGHT, GLFW.GLFW_DONT_CARE, GLFW.GLFW_DONT_CARE);
    }

    private long window() {
        return ((LwjglWindow) getApplication().getContext()).getWindowHandle();
    }

    @Override
    public void update(float seconds) {
        if (vsync != settings.is(Option.VSYNC, "on")) {
            vsync = !vsync;
            GLFW.glfwSwapInterval(vsync ? 1 : 0);
        }
        if (revision == settings.revision()) {
            return;
        }
        revision = settings.revision();
        WindowShape now = wanted(settings.is(Option.SCREEN, "full"));
        if (now.equals(shape)) {
            return;
        }
        shape = now;
        long window = window();
        long monitor = GLFW.glfwGetPrimaryMonitor();
        GLFWVidMode mode = monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
        if (now.full() && mode != null) {
            enterFullScreen(window, monitor, mode);
        } else {
            GLFW.glfwSetWindowAttrib(window, GLFW.GLFW_DECORATED, GLFW.GLFW_TRUE);
            GLFW.glfwSetWindowMonitor(
                    window,
                    0,
                    (display.width() - now.width()) / 2,
                    (display.height() - now.height()) / 2,
                    now.width(),
                    now.height(),
                    GLFW.GLFW_DONT_CARE);
        }
        GLFW.glfwSwapInterval(vsync ? 1 : 0);
    }

    /**
     * On Windows and macOS, GLFW keeps a window that owns a monitor above all others. So on Windows it is minimised when it loses
     * the focus, and on macOS it is an ordinary window with no frame. On Linux the window manager sees to it.
     */
    private static void enterFullScreen(long window, long monitor, GLFWVidMode mode) {
        if (Platform.get() == Platform.MACOSX) {
            // The work area leaves out the menu bar, the notch and the Dock, which would all cover the picture.
            int[] x = {0};
            int[] y = {0};
            int[] width = {0};
            int[] height = {0};
            GLFW.glfwGetMonitorWorkarea(monitor, x, y, width, height);
            GLFW.glfwSetWindowAttrib(window, GLFW.GLFW_DECORATED, GLFW.GLFW_FALSE);
            GLFW.glfwSetWindowMonitor(window, 0, x[0], y[0], width[0], height[0], GLFW.GLFW_DONT_CARE);
        } else {
            GLFW.glfwSetWindowAttrib(
                    window,
                    GLFW.GLFW_AUTO_ICONIFY,
                    Platform.get() == Platform.WINDOWS ? GLFW.GLFW_TRUE : GLFW.GLFW_FALSE);
            GLFW.glfwSetWindowMonitor(window, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        }
    }
}
