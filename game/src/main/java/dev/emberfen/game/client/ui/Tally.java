package dev.emberfen.game.client.ui;

import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.UiStyle;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Makes an icon with a count beside it. */
record Tally(UiStyle style) {
    static final int SECRET_COLOUR = 0xffe27a;

    Panel of(Icon icon, int colour, String count, float size) {
        return style.layouts()
                .row(
                        5,
                        List.of(
                                style.icon(icon, size, colour, 1),
                                style.layouts()
                                        .cell(
                                                style.widthOf(count, size * 0.8f) + 4,
                                                size,
                                                Align.LEFT,
                                                style.label(count, size * 0.8f, UiStyle.CREAM))));
    }

    /** How many of some things have been found; empty if there are none to find. */
    <T> Optional<Panel> share(Icon icon, int colour, List<T> all, Predicate<T> found) {
        return all.isEmpty()
                ? Optional.empty()
                : Optional.of(of(icon, colour, all.stream().filter(found).count() + " / " + all.size(), 20));
    }
}
