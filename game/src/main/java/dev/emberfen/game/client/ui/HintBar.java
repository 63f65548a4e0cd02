package dev.emberfen.game.client.ui;

import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.control.AbstractControl;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.ButtonColours;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.StackPanel;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.hint.HintPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The frame round a hint that is being watched, and the bar that pauses it, scrubs it and closes it. */
record HintBar(UiStyle style, ScreenContext context, Page page) {
    /** The colour of all that is a hint. */
    static final int DREAM = 0x8f6fe0;

    private static final float BUTTON = 44;
    private static final float TRACK = 460;
    private static final float INSET = 20;
    private static final float KNOB = 18;

    /** All that it shows, but for the knob. */
    record Showing(HintPlayer player, boolean paused, boolean hurrying) {
        Showing(HintPlayer player) {
            this(player, player.isPaused(), player.isHurrying());
        }
    }

    void build(Showing showing) {
        HintPlayer player = showing.player();
        Session session = context.session();
        MenuButtons buttons = new MenuButtons(style, context.texts(), UiStyle.INK);
        frame();
        List<Panel> row = new ArrayList<>(List.of(
                keyed(
                        buttons.icon("hint.pause", showing.paused() ? Icon.PLAY : Icon.PAUSE, BUTTON)
                                .onClick(player::togglePause),
                        Optional.empty()),
                keyed(track(player), Optional.empty())));
        if (!player.isWhole()) {
            row.add(keyed(
                    buttons.icon("hint", Icon.UNKNOWN, BUTTON).onClick(session::askForHint),
                    context.nameOf(Control.HINT)));
        }
        row.add(keyed(
                buttons.icon("hint.close", Icon.CROSS, BUTTON).onClick(session::back), context.nameOf(Control.PAUSE)));
        style.putCentred(style.layouts().row(10, row), style.width() / 2, style.height() - 46, page.node());
        page.setDefaultFocus("hint.scrub");
        if (showing.hurrying()) {
            style.putCentred(style.icon(Icon.FAST, 44, UiStyle.CREAM, 1), style.width() / 2, 50, page.node());
        }
    }

    private void frame() {
        style.tintWindow(DREAM, 0.1f, page.node());
        for (int side = 0; side < 2; side++) {
            style.put(style.card(style.width(), 8, 1, DREAM, 0.9f), 0, side * (style.height() - 8), page.node());
            style.put(style.card(8, style.height(), 1, DREAM, 0.9f), side * (style.width() - 8), 0, page.node());
        }
    }

    private Panel keyed(Widget button, Optional<String> key) {
        StackPanel slot =
                style.layouts().stack(style.widthOf(button), BUTTON + 16).add(button, Align.TOP, 0, 0);
        key.map(style::keycap)
                .filter(keycap -> style.widthOf(keycap) < 60)
                .ifPresent(keycap -> slot.add(keycap, Align.TOP, 0, BUTTON - 8));
        return slot;
    }

    /** Left and right go from deed to deed. Enter pauses, and a click or a drag scrubs. */
    private Widget track(HintPlayer player) {
        float length = TRACK - 2 * INSET;
        ButtonColours colours = new ButtonColours(UiStyle.INK, 0.85f, UiStyle.SLATE, UiStyle.MIST, UiStyle.CREAM);
        Widget track = new Widget(style, "hint.scrub", TRACK, BUTTON, BUTTON / 2, colours)
                .addContent(style.card(length, 4, 2, UiStyle.MIST, 1), Align.LEFT, INSET);
        player.marks()
                .forEach(share -> track.addContent(
                        style.card(4, 16, 2, UiStyle.MIST, 1), Align.LEFT, INSET - 2 + share * length));
        Panel knob = style.card(KNOB, KNOB, KNOB / 2, UiStyle.EMBER, 1);
        track.add(knob, Align.LEFT, INSET - KNOB / 2, 0);
        knob.addControl(new AbstractControl() {
            @Override
            protected void controlUpdate(float seconds) {
                Vector3f at = knob.getLocalTranslation();
                knob.setLocalTranslation(
                        (float) style.pixels(INSET - KNOB / 2 + player.progress() * length), at.y, at.z);
            }

            @Override
            protected void controlRender(RenderManager renderer, ViewPort port) {}
        });
        return track.withSound(UiSound.SLIDE)
                .onAdjust(player::skip)
                .onClick(player::togglePause)
                .onDrag((across, down) -> player.holdAt((across * TRACK - INSET) / length));
    }
}
