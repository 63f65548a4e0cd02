package dev.emberfen.game.client.ui.widget;

import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Fills a scrolling panel from the top with headings, text, buttons, table rows and text fields. Buttons share a row for
 * as long as they fit.
 */
public final class Form {
    public static final float TEXT_SIZE = 13;
    public static final float BUTTON_HEIGHT = 26;
    public static final float TILE_SIZE = 43;
    public static final float NAMED_TILE_SIZE = 56;
    public static final float GAP = 4;

    private static final float LINE_HEIGHT = 17;
    private static final float TABLE_ROW_HEIGHT = 21;
    private static final float LABEL_WIDTH = 72;
    private static final float NARROW_FIELD = 90;

    private final LivePage page;
    private final UiStyle style;
    private final ScrollPanel panel;
    private final float width;
    private final List<Supplier<Widget>> buttons = new ArrayList<>();
    private float buttonsWidth;
    private float buttonsHeight;

    Form(LivePage page, ScrollPanel panel, float width) {
        this.page = page;
        this.panel = panel;
        this.width = width;
        style = page.style();
    }

    /** Ends the row of buttons, if one has been begun. */
    public void newLine() {
        if (!buttons.isEmpty()) {
            List<Supplier<Widget>> row = List.copyOf(buttons);
            panel.addRow(
                    buttonsHeight,
                    () -> page.row(GAP, row.stream().map(Supplier::get).toList()));
            panel.addGap(GAP);
            buttons.clear();
            buttonsWidth = 0;
            buttonsHeight = 0;
        }
    }

    private void addRow(float height, float gapBelow, Supplier<Panel> content) {
        newLine();
        panel.addRow(height, content);
        panel.addGap(gapBelow);
    }

    /** The maker is given the width as it falls on whole pixels, so that full rows end at the same edge. */
    private void addButton(float wanted, float height, Function<Float, Widget> maker) {
        if (buttonsWidth + wanted > width + 0.5f) {
            newLine();
        }
        float snapped = style.snappedLength(buttonsWidth, buttonsWidth + wanted + GAP) - style.snappedLength(0, GAP);
        buttons.add(() -> maker.apply(snapped));
        buttonsWidth += wanted + GAP;
        buttonsHeight = Math.max(buttonsHeight, height);
    }

    public void heading(String text) {
        newLine();
        panel.addGap(9);
        addRow(20, 3, () -> page.text(text, 15, UiStyle.EMBER, width, 20));
    }

    /** A paragraph, wrapped to the panel's width. */
    public void text(String text, int colour) {
        for (String line : style.wrapped(text, TEXT_SIZE, width)) {
            addRow(LINE_HEIGHT, 0, () -> page.text(line, TEXT_SIZE, colour, width, LINE_HEIGHT));
        }
        panel.addGap(GAP);
    }

    /** A paragraph in a quieter colour. */
    public void note(String text) {
        text(text, UiStyle.MIST);
    }

    /** As wide as its text. */
    public void button(String id, String text, Runnable action) {
        toggle(id, text, false, action);
    }

    /** A button that is lit while it is {@code on}. */
    public void toggle(String id, String text, boolean on, Runnable action) {
        textButton(id, text, Math.min(width, style.widthOf(text, TEXT_SIZE) + 18), on, action);
    }

    /** A button of which {@code perRow} fill a row, and that is lit while it is {@code on}. */
    public void gridButton(int perRow, String id, String text, boolean on, Runnable action) {
        textButton(id, text, (width + GAP) / perRow - GAP, on, action);
    }

    private void textButton(String id, String text, float wanted, boolean on, Runnable action) {
        ButtonColours colours = ButtonColours.toggle(on, UiStyle.CREAM);
        addButton(
                wanted,
                BUTTON_HEIGHT,
                snapped ->
                        page.button(id, text, snapped, BUTTON_HEIGHT, colours).onClick(action));
    }

    /** A square button with a picture in its middle. The picture is made again only when {@code pictureKey} changes. */
    public void tile(String id, boolean on, Runnable action, Object pictureKey, Supplier<Panel> picture) {
        ButtonColours colours = ButtonColours.toggle(on, UiStyle.CREAM);
        addButton(
                TILE_SIZE,
                TILE_SIZE,
                snapped -> page.reuseWidget(
                                List.of("tile", id, snapped, on, pictureKey),
                                () -> page.newWidget(id, snapped, TILE_SIZE, colours)
                                        .add(picture.get(), Align.CENTRE, 0, 0))
                        .onClick(action));
    }

    /** A larger one, with a name under its picture. */
    public void namedTile(
            String id, String name, boolean on, Runnable action, Object pictureKey, Supplier<Panel> picture) {
        ButtonColours colours = ButtonColours.toggle(on, UiStyle.CREAM);
        addButton(
                NAMED_TILE_SIZE,
                NAMED_TILE_SIZE,
                snapped -> page.reuseWidget(
                                List.of("named tile", id, name, snapped, on, pictureKey),
                                () -> page.newWidget(id, snapped, NAMED_TILE_SIZE, colours)
                                        .add(picture.get(), Align.TOP, 0, 2)
                                        .add(
                                                style.label(name, 10.5f, colours.content(), snapped - 3),
                                                Align.CENTRE,
                                                0,
                                                NAMED_TILE_SIZE / 2 - 8))
                        .onClick(action));
    }

    /** A labelled button that shows a value, and opens a way to choose it. */
    public void picker(String id, String label, String value, Runnable open) {
        addRow(
                BUTTON_HEIGHT,
                GAP,
                () -> labelled(
                        label,
                        page.button(
                                        id,
                                        value.isEmpty() ? "…" : value,
                                        width - LABEL_WIDTH,
                                        BUTTON_HEIGHT,
                                        ButtonColours.toggle(false, UiStyle.CREAM))
                                .onClick(open)));
    }

    private Panel labelled(String label, Panel content) {
        return page.row(3, List.of(page.text(label, TEXT_SIZE, UiStyle.MIST, LABEL_WIDTH - 3, BUTTON_HEIGHT), content));
    }

    /** A {@link #tableRow} that can be clicked. */
    public void tableButton(
            String id, List<String> cells, List<Float> shares, int background, int colour, Runnable action) {
        addRow(
                TABLE_ROW_HEIGHT,
                1,
                () -> page.reuseWidget(
                                List.of("table button", id, cells, shares, background, colour, width),
                                () -> page.newWidget(
                                                id,
                                                width,
                                                TABLE_ROW_HEIGHT,
                                                ButtonColours.inset(UiStyle.SLATE)
                                                        .filled(background))
                                        .add(newTableRow(cells, shares, UiStyle.INK, colour), Align.LEFT, 0, 0))
                        .onClick(action));
    }

    /** The columns have these shares of the width. A background of {@link UiStyle#INK} is the panel's own. */
    public void tableRow(List<String> cells, List<Float> shares, int background, int colour) {
        addRow(
                TABLE_ROW_HEIGHT,
                1,
                () -> page.reuse(
                        List.of("table row", cells, shares, background, colour, width),
                        () -> newTableRow(cells, shares, background, colour)));
    }

    private Panel newTableRow(List<String> cells, List<Float> shares, int background, int colour) {
        Layouts layouts = style.layouts();
        List<Panel> columns = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            float room = shares.get(i) * width;
            Label label = style.label(style.clipped(cells.get(i), TEXT_SIZE, room - 4), TEXT_SIZE, colour);
            columns.add(layouts.cell(room, TABLE_ROW_HEIGHT, Align.LEFT, label));
        }
        StackPanel row = layouts.stack(width, TABLE_ROW_HEIGHT);
        if (background != UiStyle.INK) {
            row.add(style.card(width + 8, TABLE_ROW_HEIGHT, 5, background, 1), Align.CENTRE);
        }
        return row.add(layouts.row(0, columns), Align.LEFT);
    }

    /** Scrolls so that what is added next is in view. */
    public void revealNext() {
        newLine();
        panel.revealNextRow();
    }

    /** A text field, whose changed text is handed over on Enter, on Tab or on a click elsewhere. The label may be empty. */
    public void field(String id, String label, String value, Consumer<String> onCommit) {
        field(id, label, value, "", onCommit);
    }

    /** A short field after a long label, as for a number. */
    public void narrowField(String id, String label, String value, Consumer<String> onCommit) {
        addRow(
                BUTTON_HEIGHT,
                GAP,
                () -> page.row(
                        3,
                        List.of(
                                page.text(label, TEXT_SIZE, UiStyle.MIST, width - NARROW_FIELD - 3, BUTTON_HEIGHT),
                                new TextBox(page, id, NARROW_FIELD).build(value, "", onCommit))));
    }

    /** A text field with faint text to show while it is empty. */
    public void field(String id, String label, String value, String placeholder, Consumer<String> onCommit) {
        addRow(BUTTON_HEIGHT, GAP, () -> {
            Panel box = new TextBox(page, id, label.isEmpty() ? width : width - LABEL_WIDTH)
                    .build(value, placeholder, onCommit);
            return label.isEmpty() ? box : labelled(label, box);
        });
    }
}
