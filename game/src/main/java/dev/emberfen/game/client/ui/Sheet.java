package dev.emberfen.game.client.ui;

import com.jme3.scene.Spatial;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.Layouts;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.session.flow.Phase;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * The large card that a full screen, such as the map or the options, is drawn on.
 *
 * @param style has its origin at the card's top left
 */
public record Sheet(UiStyle style, ScreenContext context, Page page) {
    /** Dims the world and adds the card, with a heading and a back button. */
    public static Sheet open(UiStyle window, ScreenContext context, Page page, String heading) {
        UiStyle style = window.centred(UiStyle.SHEET_WIDTH, UiStyle.SHEET_HEIGHT);
        Sheet sheet = new Sheet(style, context, page);
        style.tintWindow(UiStyle.INK, 0.4f, page.node());
        sheet.put(style.card(UiStyle.SHEET_WIDTH, UiStyle.SHEET_HEIGHT, 26, UiStyle.INK, 0.95f), 0, 0);
        sheet.put(
                sheet.buttons()
                        .icon("back", Icon.LEFT, 42)
                        .withSound(UiSound.BACK)
                        .onClick(context.session()::back),
                24,
                20);
        style.putLeft(style.label(context.texts().get(heading), 28, UiStyle.CREAM, 200), 82, 41, page.node());
        return sheet;
    }

    public MenuButtons buttons() {
        return new MenuButtons(style, context.texts(), UiStyle.SLATE);
    }

    /** By its top left corner. */
    public void put(Panel panel, float x, float y) {
        style.put(panel, x, y, page.node());
    }

    /** Half way across, with its middle at this height. */
    public <T extends Panel> T putCentred(T panel, float y) {
        return style.putCentred(panel, UiStyle.SHEET_WIDTH / 2, y, page.node());
    }

    /** A line of text that is seen only while a widget has the focus. */
    void putWhileFocused(Widget widget, Label label, float y) {
        putCentred(label, y).setCullHint(Spatial.CullHint.Always);
        widget.onHighlight(on -> label.setCullHint(on ? Spatial.CullHint.Inherit : Spatial.CullHint.Always));
    }

    /** Adds arrows and a page number at the top right, if a screen has more than one page. */
    public void addPager(Phase screen, int current, int count) {
        if (count > 1) {
            IntConsumer turn = by -> context.positions().showPage(screen, Math.floorMod(current + by, count));
            page.onSwitchTab(turn);
            Layouts layouts = style.layouts();
            put(
                    layouts.row(
                            0,
                            List.of(
                                    buttons()
                                            .icon("previous-leaf", Icon.LEFT, 38)
                                            .onClick(() -> turn.accept(-1)),
                                    layouts.cell(
                                            76,
                                            38,
                                            Align.CENTRE,
                                            style.label((current + 1) + " / " + count, 16, UiStyle.MIST, 70)),
                                    buttons().icon("next-leaf", Icon.RIGHT, 38).onClick(() -> turn.accept(1)))),
                    UiStyle.SHEET_WIDTH - 176,
                    22);
        }
    }
}
