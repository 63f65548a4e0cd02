package dev.emberfen.game.ui;

import com.jme3.scene.Node;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.audio.Cue;
import dev.emberfen.game.view.mesh.Colours;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/** A screen as it is laid out now: its Lemur panels, and those of them that can be used. */
final class Page {
    static final float BUTTON_WIDTH = 250;
    static final float BUTTON_PITCH = 52;

    private static final float BUTTON_HEIGHT = 43;

    final Node node = new Node("page");
    final List<Widget> widgets = new ArrayList<>();
    /** The id of what is chosen when the screen opens; the first if there is none such. */
    String first = "";
    /** The shoulder buttons and Tab. */
    IntConsumer turn = by -> {};

    /** What its buttons are made of: darker over the sky than on a card. */
    int plates = Kit.SLATE;

    /** A bare plate, which turns the colour of embers when it is chosen. */
    Widget plate(
            Kit kit, String id, float x, float y, float width, float height, float radius, int colour, float opacity) {
        Panel plate = kit.put(kit.plate(id, width, height, radius), x, y, node);
        Widget widget = new Widget(id, kit.left() + x, kit.top() + y, width, height);
        widgets.add(widget);
        Kit.tint(plate, colour, opacity);
        return widget.onHighlight(chosen -> Kit.tint(plate, chosen ? Kit.EMBER : colour, chosen ? 1 : opacity));
    }

    Widget button(Kit kit, String id, String text, float x, float y, float width, float height) {
        Widget widget = plate(kit, id, x, y, width, height, height / 2, plates, 0.85f);
        Label label = kit.centre(
                kit.label(text, Math.min(19, height * 0.5f), Kit.CREAM, width - height * 0.4f),
                x + width / 2,
                y + height / 2,
                node);
        return widget.onHighlight(chosen -> label.setColor(Colours.of(chosen ? Kit.INK : Kit.CREAM, 1)));
    }

    Widget iconButton(Kit kit, String id, Icon icon, float x, float y, float size) {
        Widget widget = plate(kit, id, x, y, size, size, size * 0.3f, plates, 0.85f);
        Panel picture = kit.centre(kit.icon(icon, size * 0.56f, Kit.CREAM, 1), x + size / 2, y + size / 2, node);
        return widget.onHighlight(chosen -> Kit.tint(picture, chosen ? Kit.INK : Kit.CREAM, 1));
    }

    /** A button's key in the text files, which is its id too, and what it does. */
    record Item(String key, Runnable action) {}

    void column(Kit kit, Words words, List<Item> items, float x, float y) {
        for (int row = 0; row < items.size(); row++) {
            Item item = items.get(row);
            button(kit, item.key(), words.get(item.key()), x, y + row * BUTTON_PITCH, BUTTON_WIDTH, BUTTON_HEIGHT)
                    .onAccept(item.action());
        }
    }

    /** Lesser buttons, two to a row of a column. */
    void pairs(Kit kit, Words words, List<Item> items, float x, float y) {
        for (int place = 0; place < items.size(); place++) {
            Item item = items.get(place);
            int row = place / 2;
            button(
                            kit,
                            item.key(),
                            words.get(item.key()),
                            x + place % 2 * (BUTTON_WIDTH / 2 + 4),
                            y + 6 + row * 43,
                            BUTTON_WIDTH / 2 - 4,
                            35)
                    .onAccept(item.action());
        }
    }

    /** Dims the world and lays a full sheet over it, with a heading and a way back. Returns the sheet's own kit. */
    Kit sheet(Kit window, Stagehands hands, String heading) {
        Kit kit = window.centred(Kit.SHEET_WIDTH, Kit.SHEET_HEIGHT);
        kit.veil(Kit.INK, 0.4f, node);
        kit.put(kit.card(Kit.SHEET_WIDTH, Kit.SHEET_HEIGHT, 26, Kit.INK, 0.95f), 0, 0, node);
        iconButton(kit, "back", Icon.LEFT, 24, 20, 42).sounding(Cue.BACK).onAccept(hands.session()::back);
        kit.beside(kit.label(hands.words().get(heading), 28, Kit.CREAM, 200), 82, 41, node);
        return kit;
    }

    /** Arrows at the top right of a sheet, if there is more than one leaf. */
    void leaves(Kit kit, int leaf, int count, IntConsumer show) {
        if (count > 1) {
            turn = by -> show.accept(Math.floorMod(leaf + by, count));
            iconButton(kit, "previous-leaf", Icon.LEFT, Kit.SHEET_WIDTH - 176, 22, 38)
                    .onAccept(() -> turn.accept(-1));
            kit.centre(kit.label((leaf + 1) + " / " + count, 16, Kit.MIST, 70), Kit.SHEET_WIDTH - 100, 41, node);
            iconButton(kit, "next-leaf", Icon.RIGHT, Kit.SHEET_WIDTH - 62, 22, 38)
                    .onAccept(() -> turn.accept(1));
        }
    }

    Optional<Widget> at(float x, float y) {
        return widgets.stream().filter(widget -> widget.contains(x, y)).reduce((under, over) -> over);
    }

    Optional<Widget> find(String id) {
        return widgets.stream().filter(widget -> widget.id.equals(id)).findFirst();
    }

    /** The nearest in a direction; up and down go round. */
    Optional<Widget> next(Widget from, int dx, int dy) {
        return nearest(from, dx, dy)
                .or(() -> dy == 0
                        ? Optional.empty()
                        : nearest(new Widget("", from.x, -10_000f * dy, from.width, from.height), 0, dy));
    }

    private Optional<Widget> nearest(Widget from, int dx, int dy) {
        return widgets.stream()
                .filter(other -> Float.isFinite(from.distanceTo(other, dx, dy)))
                .min(Comparator.comparingDouble(other -> from.distanceTo(other, dx, dy)));
    }
}
