package dev.emberfen.game.client.input;

/** The menus, as the input router needs them. They get each input before the hero does. */
public interface MenuInput {
    /** For screens that handle their own input. */
    record NoMenus() implements MenuInput {
        @Override
        public boolean capture(Input input) {
            return false;
        }

        @Override
        public void navigate(Nav nav) {}

        @Override
        public void pointAt(float x, float y) {}

        @Override
        public boolean click(boolean down) {
            return false;
        }
    }

    /** What a key or a button means in a menu. */
    enum Nav {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        ACCEPT,
        BACK,
        NEXT_TAB,
        PREVIOUS_TAB
    }

    /** Returns whether a screen was waiting for any input, to bind it, and has taken this one. */
    boolean capture(Input input);

    void navigate(Nav nav);

    /** In pixels from the window's bottom left. */
    void pointAt(float x, float y);

    /** The left button. Returns whether a screen has taken it. */
    boolean click(boolean down);
}
