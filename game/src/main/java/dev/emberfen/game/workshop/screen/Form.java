package dev.emberfen.game.workshop.screen;

import dev.emberfen.game.client.ui.widget.UiStyle;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Lays buttons, fields and text out down a panel, which scrolls. Buttons run on along a line while there is room. */
final class Form {
    static final float SIZE = 13;
    static final float CHIP = 26;
    private static final float PADDING = 12;
    private static final float GAP = 4;
    private static final float LINE = 17;
    private static final float TILE = 43;
    private static final float LABEL = 62;

    private final Easel easel;
    private final UiStyle style;
    private final Typing typing;
    private final String id;
    private final Easel.Box box;
    private final float width;
    private float x;
    private float y;
    private float lineHeight;
    private Optional<Easel.Box> lastField = Optional.empty();

    private Form(WorkshopContext context, String id, Easel.Box box) {
        easel = context.easel;
        style = easel.style();
        typing = context.typing;
        this.id = id;
        this.box = box;
        width = box.width() - 2 * PADDING;
    }

    /** Returns how high a panel would have to be to show all that it holds. */
    static float panel(WorkshopContext context, String id, Easel.Box box, Consumer<Form> content) {
        context.easel.area(id, box, 12, Easel.PANEL, 0.96f);
        Form form = new Form(context, id, box);
        content.accept(form);
        form.finish();
        return form.y + 2 * PADDING;
    }

    private void finish() {
        newLine();
        float room = box.height() - 2 * PADDING;
        easel.scrollTo(id, Math.min(easel.scroll(id), y - GAP - room));
        if (y - GAP > room) {
            easel.card(
                    new Easel.Box(
                            box.x() + box.width() - 7,
                            box.y() + PADDING + room * easel.scroll(id) / y,
                            4,
                            Math.max(12, room * room / y)),
                    2,
                    Easel.FAINT,
                    0.8f);
        }
    }

    float width() {
        return width;
    }

    void newLine() {
        y += lineHeight;
        x = 0;
        lineHeight = 0;
    }

    /** The next place of this size, if all of it can be seen. */
    private Optional<Easel.Box> place(float wide, float high, float gap) {
        if (x + wide > width + 0.5f) {
            newLine();
        }
        Easel.Box place = new Easel.Box(box.x() + PADDING + x, box.y() + PADDING + y - easel.scroll(id), wide, high);
        x += wide + GAP;
        lineHeight = Math.max(lineHeight, high + gap);
        return Optional.of(place)
                .filter(seen -> seen.y() >= box.y() + 2 && seen.y() + high <= box.y() + box.height() - 2);
    }

    void heading(String says) {
        newLine();
        y += y == 0 ? 0 : 9;
        place(width, 20, 3)
                .ifPresent(at -> easel.text(style.clipped(says, 15, width), 15, UiStyle.EMBER, at.x(), at.middle()));
    }

    void text(String says, int colour) {
        for (String line : style.wrapped(says, SIZE, width)) {
            place(width, LINE, 0).ifPresent(at -> easel.text(line, SIZE, colour, at.x(), at.middle()));
        }
        lineHeight += GAP;
    }

    void note(String says) {
        text(says, UiStyle.MIST);
    }

    void button(String name, String label, Runnable action) {
        chip(name, label, false, action);
    }

    void chip(String name, String label, boolean on, Runnable action) {
        chip(name, label, Math.min(width, chipWidth(style, label)), on, action);
    }

    /** One of so many equal ones on a line. */
    void chipOf(int across, String name, String label, boolean on, Runnable action) {
        chip(name, label, (width + GAP) / across - GAP, on, action);
    }

    private void chip(String name, String label, float wide, boolean on, Runnable action) {
        place(wide, CHIP, GAP)
                .ifPresent(at -> chip(easel, new Easel.Hot(name, at, action, null), label, on, UiStyle.CREAM));
    }

    static float chipWidth(UiStyle style, String label) {
        return style.widthOf(label, SIZE) + 18;
    }

    static void chip(Easel easel, Easel.Hot hot, String label, boolean on, int ink) {
        String shown = easel.style().clipped(label, SIZE, hot.box().width() - 6);
        easel.plate(hot, on ? UiStyle.EMBER : UiStyle.SLATE, on ? UiStyle.EMBER : Easel.HOVER);
        easel.text(
                shown,
                SIZE,
                on ? UiStyle.INK : ink,
                hot.box().x() + (hot.box().width() - easel.style().widthOf(shown, SIZE)) / 2,
                hot.box().middle());
    }

    /** A square button, which {@code face} draws on. */
    void tile(String name, boolean on, Runnable action, Consumer<Easel.Box> face) {
        place(TILE, TILE, GAP).ifPresent(at -> {
            easel.plate(
                    new Easel.Hot(name, at, action, null),
                    on ? UiStyle.EMBER : UiStyle.SLATE,
                    on ? UiStyle.EMBER : Easel.HOVER);
            face.accept(at);
        });
    }

    /** A line of a table, whose columns have these shares of the width. */
    void row(List<String> cells, List<Float> shares, int background, int ink) {
        place(width, 21, 1).ifPresent(at -> {
            if (background != Easel.PANEL) {
                easel.card(new Easel.Box(at.x() - 4, at.y(), width + 8, at.height()), 5, background, 1);
            }
            float from = 0;
            for (int column = 0; column < cells.size(); column++) {
                easel.text(
                        style.clipped(cells.get(column), SIZE, shares.get(column) * width - 4),
                        SIZE,
                        ink,
                        at.x() + from * width,
                        at.middle());
                from += shares.get(column);
            }
        });
    }

    /** Scrolls so that what comes next can be seen. */
    void reveal() {
        float top = y + lineHeight;
        easel.scrollTo(id, Math.max(top - box.height() + 110, Math.min(easel.scroll(id), top - 30)));
    }

    /** What is typed is handed over on Enter, or on a click elsewhere. */
    void field(String name, String label, String value, Consumer<String> commit) {
        lastField = Optional.empty();
        place(width, CHIP, GAP).ifPresent(at -> {
            float indent = label.isEmpty() ? 0 : LABEL;
            Easel.Box well = new Easel.Box(at.x() + indent, at.y(), width - indent, CHIP);
            easel.text(style.clipped(label, SIZE, LABEL - 3), SIZE, UiStyle.MIST, at.x(), at.middle());
            typing.field(easel, name, well, value, commit);
            lastField = Optional.of(well);
        });
    }

    /** Faint words in the field that was added last. */
    void placeholder(String says) {
        lastField.ifPresent(well ->
                easel.text(style.clipped(says, 12, well.width() - 14), 12, 0x6a6488, well.x() + 7, well.middle()));
    }
}
