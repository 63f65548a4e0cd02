package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A gamepad at one moment. Each stick's parts run from -1 to 1, and y is positive toward the player. */
public record GamepadState(Set<Input> down, float leftX, float leftY, float rightX, float rightY) {
    /** In the order of GLFW's standard mapping, and then the triggers. */
    static final List<Input> BUTTONS = Stream.of(
                    "a", "b", "x", "y", "lb", "rb", "back", "start", "guide", "ls", "rs", "up", "right", "down", "left",
                    "lt", "rt")
            .map(name -> new Input("pad-" + name))
            .toList();

    /** Whether a button is down, or the stick that moves is pushed more than halfway. */
    public boolean isTouched() {
        return !down.isEmpty() || Math.hypot(leftX, leftY) > 0.5;
    }

    /** A stick on the screen's plane, as x and z. Within the dead zone it is zero, and from there it rises smoothly. */
    static Vec3 stick(float x, float y, float deadZone) {
        Vec3 raw = new Vec3(x, 0, y);
        return raw.unit().times(Math.max(0, Math.min(1, (raw.length() - deadZone) / (0.95f - deadZone))));
    }
}
