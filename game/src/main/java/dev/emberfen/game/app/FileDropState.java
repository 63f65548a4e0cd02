package dev.emberfen.game.app;

import com.jme3.app.Application;
import com.jme3.system.lwjgl.LwjglWindow;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWDropCallback;

/** Hands on the files that are dropped on the window. The engine has no call for that. */
final class FileDropState extends FrameState {
    private final Consumer<List<String>> listener;
    private List<String> dropped = List.of();

    FileDropState(Consumer<List<String>> listener) {
        this.listener = listener;
    }

    @Override
    protected void initialize(Application app) {
        GLFW.glfwSetDropCallback(
                ((LwjglWindow) app.getContext()).getWindowHandle(),
                (window, count, names) -> dropped = IntStream.range(0, count)
                        .mapToObj(index -> GLFWDropCallback.getName(names, index))
                        .toList());
    }

    @Override
    public void update(float seconds) {
        if (!dropped.isEmpty()) {
            listener.accept(dropped);
            dropped = List.of();
        }
    }
}
