package dev.emberfen.game.client.ui.widget;

/** The colours of a widget's background and content, at rest and when it is highlighted. */
public record ButtonColours(int fill, float opacity, int highlightFill, int content, int highlightContent) {
    /** For the game's menus, where the focused button turns orange. */
    public static ButtonColours menu(int fill, float opacity) {
        return new ButtonColours(fill, opacity, UiStyle.EMBER, UiStyle.CREAM, UiStyle.INK);
    }

    /** For forms, where orange means switched on, and the pointer only lightens a button. */
    public static ButtonColours toggle(boolean on, int content) {
        return on
                ? new ButtonColours(UiStyle.EMBER, 1, UiStyle.EMBER, UiStyle.INK, UiStyle.INK)
                : new ButtonColours(UiStyle.SLATE, 1, UiStyle.HOVER, content, content);
    }

    ButtonColours filled(int colour) {
        return new ButtonColours(colour, opacity, highlightFill, content, highlightContent);
    }

    /** For the dark background of a text field or a slider. */
    static ButtonColours inset(int highlightFill) {
        return new ButtonColours(UiStyle.INSET, 1, highlightFill, UiStyle.CREAM, UiStyle.CREAM);
    }
}
