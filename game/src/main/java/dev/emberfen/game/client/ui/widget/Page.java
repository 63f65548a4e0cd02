package dev.emberfen.game.client.ui.widget;

import com.jme3.scene.Node;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.ui.ScreenContext;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.text.Translations;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/** A screen as it is laid out now: its Lemur panels, and those of them that can be used. */
public final class Page {
    public static final float BUTTON_WIDTH = 250;
    public static final float BUTTON_PITCH = 52;

    private static final float BUTTON_HEIGHT = 43;

    public final Node node = new Node("page");
    final List<Widget> widgets = new ArrayList<>();
    /** The id of what is chosen when the screen opens; the first if there is none such. */
    public String first = "";
    /** The shoulder buttons and Tab. */
    public IntConsumer turn = by -> {};

    /** What its buttons are made of: darker over the sky than on a card. */
    public int plates = UiStyle.SLATE;

    /** A bare plate, which turns the colour of embers when it is chosen. */
    public Widget plate(
            UiStyle style,
            String id,
            float x,
            float y,
            float width,
            float height,
            float radius,
            int colour,
            float opacity) {
        Panel plate = style.put(style.plate(id, width, height, radius), x, y, node);
        Widget widget = new Widget(id, style.left() + x, style.top() + y, width, height);
        widgets.add(widget);
        UiStyle.tint(plate, colour, opacity);
        return widget.onHighlight(chosen -> UiStyle.tint(plate, chosen ? UiStyle.EMBER : colour, chosen ? 1 : opacity));
    }

    public Widget button(UiStyle style, String id, String text, float x, float y, float width, float height) {
        Widget widget = plate(style, id, x, y, width, height, height / 2, plates, 0.85f);
        Label label = style.centre(
                style.label(text, Math.min(19, height * 0.5f), UiStyle.CREAM, width - height * 0.4f),
                x + width / 2,
                y + height / 2,
                node);
        return widget.onHighlight(chosen -> label.setColor(Colours.of(chosen ? UiStyle.INK : UiStyle.CREAM, 1)));
    }

    public Widget iconButton(UiStyle style, String id, Icon icon, float x, float y, float size) {
        Widget widget = plate(style, id, x, y, size, size, size * 0.3f, plates, 0.85f);
        Panel picture =
                style.centre(style.icon(icon, size * 0.56f, UiStyle.CREAM, 1), x + size / 2, y + size / 2, node);
        return widget.onHighlight(chosen -> UiStyle.tint(picture, chosen ? UiStyle.INK : UiStyle.CREAM, 1));
    }

    /** A button's key in the text files, which is its id too, and what it does. */
    public record Item(String key, Runnable action) {}

    public void column(UiStyle style, Translations texts, List<Item> items, float x, float y) {
        for (int row = 0; row < items.size(); row++) {
            Item item = items.get(row);
            button(style, item.key(), texts.get(item.key()), x, y + row * BUTTON_PITCH, BUTTON_WIDTH, BUTTON_HEIGHT)
                    .onAccept(item.action());
        }
    }

    /** Lesser buttons, two to a row of a column. */
    public void pairs(UiStyle style, Translations texts, List<Item> items, float x, float y) {
        for (int place = 0; place < items.size(); place++) {
            Item item = items.get(place);
            int row = place / 2;
            button(
                            style,
                            item.key(),
                            texts.get(item.key()),
                            x + place % 2 * (BUTTON_WIDTH / 2 + 4),
                            y + 6 + row * 43,
                            BUTTON_WIDTH / 2 - 4,
                            35)
                    .onAccept(item.action());
        }
    }

    /** Dims the world and lays a full sheet over it, with a heading and a way back. Returns the sheet's own kit. */
    public UiStyle sheet(UiStyle window, ScreenContext context, String heading) {
        UiStyle style = window.centred(UiStyle.SHEET_WIDTH, UiStyle.SHEET_HEIGHT);
        style.veil(UiStyle.INK, 0.4f, node);
        style.put(style.card(UiStyle.SHEET_WIDTH, UiStyle.SHEET_HEIGHT, 26, UiStyle.INK, 0.95f), 0, 0, node);
        iconButton(style, "back", Icon.LEFT, 24, 20, 42).sounding(UiSound.BACK).onAccept(context.session()::back);
        style.beside(style.label(context.texts().get(heading), 28, UiStyle.CREAM, 200), 82, 41, node);
        return style;
    }

    /** Arrows at the top right of a sheet, if there is more than one leaf. */
    public void leaves(UiStyle style, int leaf, int count, IntConsumer show) {
        if (count > 1) {
            turn = by -> show.accept(Math.floorMod(leaf + by, count));
            iconButton(style, "previous-leaf", Icon.LEFT, UiStyle.SHEET_WIDTH - 176, 22, 38)
                    .onAccept(() -> turn.accept(-1));
            style.centre(
                    style.label((leaf + 1) + " / " + count, 16, UiStyle.MIST, 70), UiStyle.SHEET_WIDTH - 100, 41, node);
            iconButton(style, "next-leaf", Icon.RIGHT, UiStyle.SHEET_WIDTH - 62, 22, 38)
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
