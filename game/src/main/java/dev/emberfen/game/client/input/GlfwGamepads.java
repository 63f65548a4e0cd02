package dev.emberfen.game.client.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

/**
 * Polls every connected gamepad through GLFW's standard mapping, since the engine reports only raw buttons and axes.
 */
public final class GlfwGamepads implements Supplier<List<GamepadState>> {
    /** A trigger rests at -1. */
    private static final float PULLED = -0.3f;

    private final GLFWGamepadState state = GLFWGamepadState.create();

    @Override
    public List<GamepadState> get() {
        List<GamepadState> pads = new ArrayList<>(0);
        for (int id = GLFW.GLFW_JOYSTICK_1; id <= GLFW.GLFW_JOYSTICK_LAST; id++) {
            if (GLFW.glfwJoystickIsGamepad(id) && GLFW.glfwGetGamepadState(id, state)) {
                Set<Input> down = IntStream.range(0, GamepadState.BUTTONS.size())
                        .filter(this::isDown)
                        .mapToObj(GamepadState.BUTTONS::get)
                        .collect(Collectors.toSet());
                pads.add(new GamepadState(
                        down,
                        state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X),
                        state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y),
                        state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X),
                        state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y)));
            }
        }
        return pads;
    }

    private boolean isDown(int button) {
        int trigger = button - GLFW.GLFW_GAMEPAD_BUTTON_LAST - 1;
        return trigger < 0
                ? state.buttons(button) == GLFW.GLFW_PRESS
                : state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + trigger) > PULLED;
    }
}
