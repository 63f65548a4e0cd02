package dev.emberfen.game.client.ui.widget;

import com.simsilica.lemur.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A column of rows that the wheel scrolls. Only rows that are wholly in view are made: Lemur cannot clip, and a long
 * list then costs no more panels than a short one.
 */
final class ScrollPanel {
    static final float PADDING = 12;

    private static final float POINTS_PER_NOTCH = 60;
    /** Rows may scroll into the padding, to this far from the edge. */
    private static final float EDGE = 2;

    private static final float REVEAL_ABOVE = 30;
    private static final float REVEAL_BELOW = 110;

    private record Row(float top, float height, Supplier<Panel> content) {}

    private final LivePage page;
    private final List<Row> rows = new ArrayList<>();
    private Optional<Float> toReveal = Optional.empty();
    private float contentHeight;
    private float offset;

    ScrollPanel(LivePage page) {
        this.page = page;
    }

    /** Drops the rows, and keeps the scroll position. */
    void clear() {
        rows.clear();
        contentHeight = 0;
        toReveal = Optional.empty();
    }

    void addRow(float height, Supplier<Panel> content) {
        rows.add(new Row(contentHeight, height, content));
        contentHeight += height;
    }

    /** A gap at the very top is dropped. */
    void addGap(float height) {
        contentHeight += rows.isEmpty() ? 0 : height;
    }

    /** Scrolls so that the next row to be added is in view. */
    void revealNextRow() {
        toReveal = Optional.of(contentHeight);
    }

    /** How high it must be to show every row. */
    float fullHeight() {
        return contentHeight + 2 * PADDING;
    }

    void place(Rect area) {
        float room = area.height() - 2 * PADDING;
        float overflow = contentHeight - Form.GAP - room;
        toReveal.ifPresent(
                top -> offset = Math.max(top - area.height() + REVEAL_BELOW, Math.min(offset, top - REVEAL_ABOVE)));
        offset = Math.max(0, Math.min(offset, overflow));
        List<Row> visible = rows.stream()
                .filter(row -> PADDING + row.top() - offset >= EDGE
                        && PADDING + row.top() - offset + row.height() <= area.height() - EDGE)
                .toList();
        Panel column = column(visible, area.width() - 2 * PADDING);
        float columnTop = visible.isEmpty() ? 0 : PADDING + visible.get(0).top() - offset;
        Optional<Rect> thumb = overflow > 0 && !rows.isEmpty()
                ? Optional.of(new Rect(
                        area.width() - 7,
                        PADDING + room * offset / contentHeight,
                        4,
                        Math.max(12, room * room / contentHeight)))
                : Optional.empty();
        UiStyle style = page.style();
        Panel panel = page.reuse(List.of("scroll", area, column, columnTop, thumb), () -> {
            StackPanel card = style.card(area.width(), area.height(), 12, UiStyle.INK, 0.96f)
                    .add(column, Align.TOP_LEFT, PADDING, columnTop);
            thumb.ifPresent(at -> card.add(
                    style.card(at.width(), at.height(), 2, UiStyle.FAINT, 0.8f), Align.TOP_LEFT, at.x(), at.y()));
            return card;
        });
        page.placeBlocker(
                panel, area.x(), area.y(), notches -> offset = Math.max(0, offset - notches * POINTS_PER_NOTCH));
    }

    private Panel column(List<Row> visible, float width) {
        UiStyle style = page.style();
        List<Panel> cells = new ArrayList<>();
        for (int i = 0; i < visible.size(); i++) {
            Row row = visible.get(i);
            float next = i + 1 < visible.size() ? visible.get(i + 1).top() : row.top() + row.height();
            float height = style.snappedLength(row.top(), next);
            Panel content = row.content().get();
            cells.add(page.reuse(
                    List.of("cell", content, width, height),
                    () -> style.layouts().cell(width, height, Align.TOP_LEFT, content)));
        }
        return page.reuse(List.of("column", cells), () -> style.layouts().column(0, cells));
    }
}
