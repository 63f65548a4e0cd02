package dev.emberfen.game.client.ui;

import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.input.Bindings;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.Layouts;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The options' tab for rebinding keys. Each control has three slots, and clicking one waits for an input to put there. */
record KeysPage(Sheet sheet, ScreenContext context, Page page) {
    private static final int ROWS = 15;
    private static final float HEIGHT = 24;
    private static final float SLOT_WIDTH = 84;

    void build() {
        UiStyle style = sheet.style();
        List<Control> controls = List.of(Control.values());
        page.setDefaultFocus(id(controls.get(0), 0));
        sheet.put(
                style.layouts()
                        .twoColumns(
                                ROWS, 28, 3, controls.stream().map(this::row).toList()),
                28,
                92);
        sheet.put(
                sheet.buttons()
                        .text("reset", context.texts().get("reset"), 150, HEIGHT)
                        .onClick(context.bindings()::reset),
                UiStyle.SHEET_WIDTH - 28 - 150,
                UiStyle.SHEET_HEIGHT - 50);
        String note = context.positions()
                .binding()
                .map(slot -> slot.place() == Bindings.PAD_SLOT ? "press-a-button" : "press-a-key")
                .orElse("note.keys");
        style.putLeft(
                style.label(
                        context.texts().get(note),
                        15,
                        context.positions().binding().isPresent() ? UiStyle.EMBER : UiStyle.MIST,
                        670),
                28,
                UiStyle.SHEET_HEIGHT - 36,
                page.node());
    }

    private Panel row(Control control) {
        Layouts layouts = sheet.style().layouts();
        Label name = sheet.style().label(context.texts().get(control.key()), 15, UiStyle.CREAM, 140);
        List<Panel> cells = new ArrayList<>(List.of(layouts.stack(141, HEIGHT).add(name, Align.LEFT, 0, 1)));
        for (int place = 0; place < Bindings.SLOTS; place++) {
            ScreenPositions.Slot slot = new ScreenPositions.Slot(control, place);
            boolean waiting = context.positions().binding().equals(Optional.of(slot));
            String bound = waiting
                    ? "…"
                    : context.bindings()
                            .at(control, place)
                            .map(input ->
                                    (input.isPad() ? context.texts().get("pad") + " " : "") + context.nameOf(input))
                            .orElse("–");
            cells.add(sheet.buttons()
                    .text(id(control, place), bound, SLOT_WIDTH, HEIGHT)
                    .onClick(() -> context.positions().bind(slot)));
        }
        return layouts.row(5, cells);
    }

    private static String id(Control control, int place) {
        return control.key() + "." + place;
    }
}
