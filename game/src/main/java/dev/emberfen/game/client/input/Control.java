package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.text.Names;
import java.util.List;

/**
 * An action that a key or button can be bound to, with its defaults: two for keyboard or mouse, and one for a gamepad.
 */
public enum Control {
    UP("w, up, pad-up"),
    DOWN("s, down, pad-down"),
    LEFT("a, left, pad-left"),
    RIGHT("d, right, pad-right"),
    /** Lifts, or puts down, what is ahead. */
    HANDS("e, none, pad-a"),
    /** Strikes, or holds out, ahead. */
    STRIKE("space, none, pad-x"),
    /** Shows the arc while held, and throws when let go. */
    THROW("f, none, pad-y"),
    /** Does the obvious thing with what is pointed at. Without click to walk, it strikes or holds out toward the pointer. */
    POINTER_STRIKE("mouse-left, none, none"),
    /** Lifts what is pointed at. While carrying: puts it down there, or if held aims a throw. */
    POINTER_HANDS("mouse-right, none, none"),
    /** A tap undoes the last action, and holding it rewinds. */
    REWIND("z, back, pad-lt"),
    /** For a player whose {@link #REWIND} toggles. */
    UNDO("u, none, none"),
    FAST("x, none, pad-b"),
    /** Stops time, and shows tiles, states and reaches. */
    LOOK("c, none, pad-lb"),
    ZOOM_IN("equals, add, none"),
    ZOOM_OUT("minus, subtract, none"),
    RESTART("r, none, pad-ls"),
    /** Shows the chosen skill's aim while held, and casts it when let go. */
    CAST("q, mouse-middle, pad-rt"),
    NEXT_SKILL("tab, none, pad-rb"),
    PREVIOUS_SKILL("none, none, none"),
    /** Each of these chooses the skill in that place, and then works as {@link #CAST}. */
    SKILL_1("1, none, none"),
    SKILL_2("2, none, none"),
    SKILL_3("3, none, none"),
    SKILL_4("4, none, none"),
    SKILL_5("5, none, none"),
    SKILL_6("6, none, none"),
    HINT("h, none, pad-rs"),
    MAP("m, none, none"),
    JOURNAL("j, none, pad-back"),
    PAUSE("escape, p, pad-start");

    public static final List<Control> SKILLS = List.of(SKILL_1, SKILL_2, SKILL_3, SKILL_4, SKILL_5, SKILL_6);

    final String defaults;

    Control(String defaults) {
        this.defaults = defaults;
    }

    /** Its name in the settings file, and in the text files. */
    public String key() {
        return "bind." + Names.key(name()).replace('_', '-');
    }

    boolean isMove() {
        return this == UP || this == DOWN || this == LEFT || this == RIGHT;
    }

    boolean isCast() {
        return this == CAST || SKILLS.contains(this);
    }
}
