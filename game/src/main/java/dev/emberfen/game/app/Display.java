package dev.emberfen.game.app;

import dev.emberfen.game.platform.MachineException;
import java.util.regex.Pattern;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;

/**
 * The screen's size and OpenGL support, probed before the engine starts because the engine fails without saying why.
 *
 * @param software whether OpenGL runs on the processor, where anti-aliasing would halve the frame rate
 */
record Display(int width, int height, boolean software) {
    private static final Pattern SOFTWARE = Pattern.compile("(?i)llvmpipe|softpipe|swiftshader|software|basic render");

    /** Throws a {@link MachineException} that says what is missing. */
    static Display probe() {
        try {
            if (prefersX11() && GLFW.glfwPlatformSupported(GLFW.GLFW_PLATFORM_X11)) {
                GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
            }
            // Otherwise, in a macOS bundle, GLFW changes the working directory and so breaks relative paths.
            GLFW.glfwInitHint(GLFW.GLFW_COCOA_CHDIR_RESOURCES, GLFW.GLFW_FALSE);
            if (!hasDesktop() || !GLFW.glfwInit()) {
                throw new MachineException(
                        "the game needs a display, and none could be opened. Start it from a desktop, or"
                                + " on a server under xvfb-run. The commands that only check or convert need none.");
            }
            return withOpenGl();
        } catch (LinkageError | IllegalStateException e) {
            throw new MachineException(
                    "the game needs GLFW and OpenGL, which could not be loaded: " + e.getMessage(), e);
        }
    }

    static boolean prefersX11() {
        return !System.getenv().getOrDefault("DISPLAY", "").isEmpty();
    }

    private static boolean hasDesktop() {
        return !System.getProperty("os.name").equals("Linux")
                || prefersX11()
                || System.getenv("WAYLAND_DISPLAY") != null;
    }

    private static Display withOpenGl() {
        try {
            GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
            GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
            GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
            GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
            GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
            long window = GLFW.glfwCreateWindow(16, 16, "", 0, 0);
            if (window == 0) {
                throw new MachineException(
                        "the game needs OpenGL 3.3, which this display does not offer. Update the graphics"
                                + " driver; on Linux, Mesa (libgl1, libgl1-mesa-dri, libglx-mesa0) is enough.");
            }
            GLFW.glfwMakeContextCurrent(window);
            GL.createCapabilities();
            boolean software = SOFTWARE.matcher(String.valueOf(GL11.glGetString(GL11.GL_RENDERER)))
                    .find();
            GL.setCapabilities(null);
            GLFW.glfwMakeContextCurrent(0);
            GLFW.glfwDestroyWindow(window);
            long monitor = GLFW.glfwGetPrimaryMonitor();
            GLFWVidMode mode = monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
            return mode == null ? new Display(1280, 720, software) : new Display(mode.width(), mode.height(), software);
        } finally {
            GLFW.glfwTerminate();
        }
    }
}
