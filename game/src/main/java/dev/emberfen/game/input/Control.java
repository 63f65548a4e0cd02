package dev.emberfen.game.input;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import java.util.List;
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
    POINTER_HANDS,
    /** Shows the chosen skill's aim while held, and casts it when let go. */
    CAST,
    /** Chooses the next skill. */
    NEXT_SKILL,
    /** Each chooses the skill in that place, and then works as {@link #CAST}. */
    SKILL_1,
    SKILL_2,
    SKILL_3,
    SKILL_4,
    SKILL_5,
    REWIND;

    static final List<Control> SKILLS = List.of(SKILL_1, SKILL_2, SKILL_3, SKILL_4, SKILL_5);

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
                    case KeyInput.KEY_Q -> CAST;
                    case KeyInput.KEY_TAB -> NEXT_SKILL;
                    case KeyInput.KEY_1 -> SKILL_1;
                    case KeyInput.KEY_2 -> SKILL_2;
                    case KeyInput.KEY_3 -> SKILL_3;
                    case KeyInput.KEY_4 -> SKILL_4;
                    case KeyInput.KEY_5 -> SKILL_5;
                    case KeyInput.KEY_Z, KeyInput.KEY_BACK -> REWIND;
                    default -> null;
                });
    }

    static Optional<Control> ofButton(int button) {
        return Optional.ofNullable(
                switch (button) {
                    case MouseInput.BUTTON_LEFT -> POINTER_STRIKE;
                    case MouseInput.BUTTON_RIGHT -> POINTER_HANDS;
                    case MouseInput.BUTTON_MIDDLE -> CAST;
                    default -> null;
                });
    }
}
