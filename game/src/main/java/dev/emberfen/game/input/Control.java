package dev.emberfen.game.input;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import java.util.Optional;

/** What a key or a button means during play. */
public enum Control {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    /** Lifts, or puts down, what is ahead. */
    HANDS,
    /** Strikes, or holds out, ahead. */
    STRIKE,
    /** Shows the arc while held, and throws when let go. */
    THROW,
    /** Strikes, or holds out, toward the pointer. */
    POINTER_STRIKE,
    /** Lifts what is pointed at. While carrying: puts it down there, or throws it if that is too far. */
    POINTER_HANDS;

    static Optional<Control> ofKey(int code) {
        return Optional.ofNullable(
                switch (code) {
                    case KeyInput.KEY_W, KeyInput.KEY_UP -> UP;
                    case KeyInput.KEY_S, KeyInput.KEY_DOWN -> DOWN;
                    case KeyInput.KEY_A, KeyInput.KEY_LEFT -> LEFT;
                    case KeyInput.KEY_D, KeyInput.KEY_RIGHT -> RIGHT;
                    case KeyInput.KEY_E -> HANDS;
                    case KeyInput.KEY_SPACE -> STRIKE;
                    case KeyInput.KEY_F -> THROW;
                    default -> null;
                });
    }

    static Optional<Control> ofButton(int button) {
        return Optional.ofNullable(
                switch (button) {
                    case MouseInput.BUTTON_LEFT -> POINTER_STRIKE;
                    case MouseInput.BUTTON_RIGHT -> POINTER_HANDS;
                    default -> null;
                });
    }
}
