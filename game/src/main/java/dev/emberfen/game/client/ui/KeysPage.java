package dev.emberfen.game.client.ui;

import dev.emberfen.game.client.input.Bindings;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import java.util.List;
import java.util.Optional;

/** Every control with its three slots. Choosing one waits for an input to put there. */
record KeysPage(UiStyle style, ScreenContext context, Page page) {
    private static final int ROWS = 11;
    private static final float PITCH = 36;
    private static final float SLOT = 84;

    void build() {
        List<Control> controls = List.of(Control.values());
        page.first = id(controls.get(0), 0);
        for (int i = 0; i < controls.size(); i++) {
            Control control = controls.get(i);
            float x = i < ROWS ? 28 : 464;
            float y = 92 + i % ROWS * PITCH;
            style.beside(style.label(context.texts().get(control.key()), 15, UiStyle.CREAM, 140), x, y + 15, page.node);
            for (int place = 0; place < Bindings.SLOTS; place++) {
                ScreenPositions.Slot slot = new ScreenPositions.Slot(control, place);
                boolean waiting = context.marks().binding().equals(Optional.of(slot));
                String name = waiting
                        ? "…"
                        : context.bindings()
                                .at(control, place)
                                .map(input ->
                                        (input.isPad() ? context.texts().get("pad") + " " : "") + context.nameOf(input))
                                .orElse("–");
                page.button(style, id(control, place), name, x + 146 + place * (SLOT + 5), y, SLOT, 28)
                        .onAccept(() -> context.marks().bind(slot));
            }
        }
        page.button(
                        style,
                        "reset",
                        context.texts().get("reset"),
                        UiStyle.SHEET_WIDTH - 28 - 150,
                        UiStyle.SHEET_HEIGHT - 50,
                        150,
                        28)
                .onAccept(context.bindings()::reset);
        String note = context.marks()
                .binding()
                .map(slot -> slot.place() == Bindings.PAD_SLOT ? "press-a-button" : "press-a-key")
                .orElse("note.keys");
        style.beside(
                style.label(
                        context.texts().get(note),
                        15,
                        context.marks().binding().isPresent() ? UiStyle.EMBER : UiStyle.MIST,
                        670),
                28,
                UiStyle.SHEET_HEIGHT - 36,
                page.node);
    }

    private static String id(Control control, int place) {
        return control.key() + "." + place;
    }
}
