package dev.emberfen.game.client.ui;

import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.ButtonColours;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.save.Achievements;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.session.settings.Option;
import java.util.Optional;
import java.util.stream.IntStream;

/** The screen on which one of a pack's saves is chosen. */
record SavesPage(UiStyle window, ScreenContext context, Page page) {
    private static final float WIDTH = 240;
    private static final float HEIGHT = 250;

    void build() {
        Sheet sheet = Sheet.open(window, context, page, "saves");
        sheet.putCentred(
                window.layouts()
                        .row(
                                24,
                                IntStream.rangeClosed(1, SaveSlot.COUNT)
                                        .mapToObj(this::slot)
                                        .toList()),
                UiStyle.SHEET_HEIGHT / 2 + 20);
    }

    private Widget slot(int number) {
        Campaign campaign = context.session().campaign();
        boolean inUse = context.settings().is(Option.SLOT, Integer.toString(number));
        Optional<Achievements> earned = context.platform()
                .saves()
                .apply(number)
                .filter(each -> !each.won().isEmpty() || !each.marks().isEmpty());
        long won = inUse
                ? campaign.chapterLevels().stream()
                        .filter(context.session().progress()::hasWon)
                        .count()
                : earned.map(each -> each.followRenames(campaign.all()).won())
                        .map(ids -> campaign.chapterLevels().stream()
                                .filter(level -> ids.contains(level.id()))
                                .count())
                        .orElse(0L);
        String id = "slot." + number;
        Widget button = new Widget(window, id, WIDTH, HEIGHT, 22, ButtonColours.menu(UiStyle.SLATE, 0.85f))
                .add(window.icon(Icon.FLAME, 64, won > 0 ? UiStyle.ORANGE : UiStyle.FAINT, 1), Align.CENTRE, 0, -66)
                .addContent(
                        window.label(context.texts().with("saves.slot", number), 26, UiStyle.CREAM, WIDTH - 30),
                        Align.CENTRE,
                        0)
                .add(
                        window.card(150, 36, 18, UiStyle.INK, 0.9f)
                                .add(
                                        window.label(
                                                earned.isEmpty() && won == 0
                                                        ? context.texts().get("saves.new")
                                                        : won + " / "
                                                                + campaign.chapterLevels()
                                                                        .size(),
                                                18,
                                                UiStyle.CREAM,
                                                130),
                                        Align.CENTRE),
                        Align.CENTRE,
                        0,
                        60)
                .onClick(() -> {
                    context.settings().set(Option.SLOT, Integer.toString(number));
                    context.enter(context.platform().pack());
                });
        if (inUse) {
            page.setDefaultFocus(id);
            button.add(window.icon(Icon.TICK, 22, UiStyle.EMBER, 1), Align.TOP_LEFT, 16, 16);
        }
        return button;
    }
}
