package dev.emberfen.game.client.ui;

import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.flow.Progress;
import dev.emberfen.game.session.save.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The row that shows a level's wisp and a yard's ways: bright if found, and faint and small if not. */
record PrizeMarks(UiStyle style, Progress progress) {
    static final int WISP_COLOUR = 0x9cf58a;

    /** Empty for a level that has neither. */
    Optional<Panel> of(Level level, float size) {
        List<Panel> marks = new ArrayList<>();
        if (level.hasWisp()) {
            marks.add(mark(Icon.WISP, WISP_COLOUR, progress.has(Mark.wisp(level)), size));
        }
        if (level.isYard()) {
            level.wins()
                    .forEach(way ->
                            marks.add(mark(Icon.DIAMOND, UiStyle.EMBER, progress.has(Mark.way(level, way)), size)));
        }
        return marks.isEmpty() ? Optional.empty() : Optional.of(style.layouts().row(0, marks));
    }

    private Panel mark(Icon icon, int colour, boolean found, float size) {
        return style.layouts()
                .cell(
                        size,
                        size,
                        Align.CENTRE,
                        found ? style.icon(icon, size, colour, 1) : style.icon(icon, size * 0.7f, UiStyle.MIST, 0.45f));
    }
}
