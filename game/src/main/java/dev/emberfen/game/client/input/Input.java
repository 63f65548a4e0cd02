package dev.emberfen.game.client.input;

import com.jme3.input.KeyInput;
import dev.emberfen.elements.core.text.Names;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A key, a mouse button or a gamepad's button, by its name in the settings. A key is named for what it says on a US
 * keyboard, and means that place on any other.
 */
public record Input(String name) {
    static final Input ESCAPE = new Input("escape");
    static final Input LEFT_CLICK = new Input("mouse-left");

    private static final List<String> MOUSE =
            List.of("mouse-left", "mouse-right", "mouse-middle", "mouse-4", "mouse-5");
    private static final Map<Integer, String> KEYS = keys();

    private static final Map<String, Integer> CODES =
            KEYS.entrySet().stream().collect(Collectors.toUnmodifiableMap(Map.Entry::getValue, Map.Entry::getKey));

    private static Map<Integer, String> keys() {
        Map<Integer, String> keys = new HashMap<>();
        for (Field field : KeyInput.class.getFields()) {
            try {
                if (field.getName().startsWith("KEY_") && !field.getName().matches("KEY_(UNKNOWN|LAST)")) {
                    keys.merge(
                            field.getInt(null),
                            Names.key(field.getName().substring(4)),
                            (one, other) -> one.compareTo(other) < 0 ? one : other);
                }
            } catch (IllegalAccessException e) {
                throw new LinkageError("an interface's constants are public", e);
            }
        }
        return Map.copyOf(keys);
    }

    public static Optional<Input> ofKey(int code) {
        return Optional.ofNullable(KEYS.get(code)).map(Input::new);
    }

    static Optional<Input> ofButton(int button) {
        return button >= 0 && button < MOUSE.size() ? Optional.of(new Input(MOUSE.get(button))) : Optional.empty();
    }

    static Optional<Input> named(String name) {
        return Optional.of(new Input(name))
                .filter(input -> KEYS.containsValue(name) || input.isMouse() || GamepadState.BUTTONS.contains(input));
    }

    public boolean isPad() {
        return name.startsWith("pad-");
    }

    public boolean isMouse() {
        return MOUSE.contains(name);
    }

    /** The engine's code for it, if it is a key. */
    public Optional<Integer> keyCode() {
        return Optional.ofNullable(CODES.get(name));
    }
}
