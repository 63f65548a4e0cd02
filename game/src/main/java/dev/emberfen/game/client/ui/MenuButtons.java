package dev.emberfen.game.client.ui;

import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.ButtonColours;
import dev.emberfen.game.client.ui.widget.Layouts;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import java.util.List;

/**
 * Makes the buttons of the game's menus, and the columns that they stand in.
 *
 * @param fill their colour at rest: darker over the sky than on a card
 */
public record MenuButtons(UiStyle style, Translations texts, int fill) {
    public static final float WIDTH = 250;
    public static final float HEIGHT = 43;
    /** From the top of one button of a column to the top of the next. */
    public static final float PITCH = 52;

    private static final float OPACITY = 0.85f;

    /** A button's id, its key in the text files, and what it does. */
    public record Item(String id, String key, Runnable action) {
        public Item(String key, Runnable action) {
            this(key, key, action);
        }
    }

    public Widget text(String id, String text, float width, float height) {
        Label label = style.label(text, Math.min(19, height * 0.5f), UiStyle.CREAM, width - height * 0.4f);
        return new Widget(style, id, width, height, height / 2, ButtonColours.menu(fill, OPACITY))
                .addContent(label, Align.CENTRE, 0);
    }

    public Widget icon(String id, Icon icon, float size) {
        return new Widget(style, id, size, size, size * 0.3f, ButtonColours.menu(fill, OPACITY))
                .addContent(style.icon(icon, size * 0.56f, UiStyle.CREAM, 1), Align.CENTRE, 0);
    }

    /** Full-size buttons, for a {@link #column}. */
    public List<Widget> of(List<Item> items) {
        return of(items, WIDTH, HEIGHT);
    }

    private List<Widget> of(List<Item> items, float width, float height) {
        return items.stream()
                .map(item ->
                        text(item.id(), texts.get(item.key()), width, height).onClick(item.action()))
                .toList();
    }

    public Panel column(List<Widget> buttons) {
        return style.layouts().column(PITCH - HEIGHT, buttons);
    }

    /** A column of main buttons, with smaller ones below it, two to a row. */
    public Panel titleMenu(List<Widget> main, List<Item> lesser) {
        Layouts layouts = style.layouts();
        return layouts.column(15, List.of(column(main), layouts.grid(2, 8, 8, of(lesser, WIDTH / 2 - 4, 35))));
    }
}
