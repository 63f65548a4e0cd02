package dev.emberfen.game.ui;

import dev.emberfen.game.input.Bindings;
import dev.emberfen.game.input.Control;
import java.util.List;
import java.util.Optional;

/** Every control with its three slots. Choosing one waits for an input to put there. */
record KeysPage(Kit kit, Stagehands hands, Page page) {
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
            kit.beside(kit.label(hands.words().get(control.key()), 15, Kit.CREAM, 140), x, y + 15, page.node);
            for (int place = 0; place < Bindings.SLOTS; place++) {
                Bookmarks.Slot slot = new Bookmarks.Slot(control, place);
                boolean waiting = hands.marks().binding().equals(Optional.of(slot));
                String name = waiting
                        ? "…"
                        : hands.bindings()
                                .at(control, place)
                                .map(input ->
                                        (input.isPad() ? hands.words().get("pad") + " " : "") + hands.nameOf(input))
                                .orElse("–");
                page.button(kit, id(control, place), name, x + 146 + place * (SLOT + 5), y, SLOT, 28)
                        .onAccept(() -> hands.marks().bind(slot));
            }
        }
        page.button(
                        kit,
                        "reset",
                        hands.words().get("reset"),
                        Kit.SHEET_WIDTH - 28 - 150,
                        Kit.SHEET_HEIGHT - 50,
                        150,
                        28)
                .onAccept(hands.bindings()::reset);
        String note = hands.marks()
                .binding()
                .map(slot -> slot.place() == Bindings.PAD_SLOT ? "press-a-button" : "press-a-key")
                .orElse("note.keys");
        kit.beside(
                kit.label(hands.words().get(note), 15, hands.marks().binding().isPresent() ? Kit.EMBER : Kit.MIST, 670),
                28,
                Kit.SHEET_HEIGHT - 36,
                page.node);
    }

    private static String id(Control control, int place) {
        return control.key() + "." + place;
    }
}
