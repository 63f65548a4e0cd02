package dev.emberfen.game.client.ui;

import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.ButtonColours;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.content.pack.PackList;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.flow.Phase;
import java.util.List;

/** The screen that lists the packs that can be played. */
record PacksPage(UiStyle window, ScreenContext context, Page page) {
    private static final int ROWS = 6;

    void build() {
        Sheet sheet = Sheet.open(window, context, page, "packs");
        UiStyle style = sheet.style();
        Translations texts = context.texts();
        UserHome home = UserHome.ofUser();
        List<PackList.ListedPack> packs = new PackList(context.platform().assets(), home).packs();
        int pages = (packs.size() + ROWS - 1) / ROWS;
        int current = Math.min(pages - 1, context.positions().pageOf(Phase.PACKS, 0));
        sheet.addPager(Phase.PACKS, current, pages);
        List<Widget> rows = packs.subList(current * ROWS, Math.min(packs.size(), (current + 1) * ROWS)).stream()
                .map(this::row)
                .toList();
        sheet.put(style.layouts().column(10, rows), 60, 88);
        sheet.putCentred(style.label(texts.get("packs.where"), 15, UiStyle.MIST, 820), UiStyle.SHEET_HEIGHT - 66);
        sheet.putCentred(style.label(home.packs().toString(), 15, UiStyle.CREAM, 820), UiStyle.SHEET_HEIGHT - 40);
        new FindingsCard(window, texts)
                .show("packs.refused", context.positions().packErrors(), page.node());
    }

    private Widget row(PackList.ListedPack pack) {
        String id = "pack." + pack.path().getFileName();
        String detail = pack.path().getFileName() + " · " + context.texts().with("packs.levels", pack.levels());
        Widget row = new Widget(window, id, UiStyle.SHEET_WIDTH - 120, 52, 16, ButtonColours.menu(UiStyle.SLATE, 0.85f))
                .addContent(window.label(pack.name().replaceAll("\\s+", " "), 20, UiStyle.CREAM, 400), Align.LEFT, 56)
                .addContent(window.label(detail, 14, UiStyle.CREAM, 270), Align.LEFT, 480)
                .onClick(() -> context.enter(pack.path()));
        if (context.platform().isPlaying(pack.path())) {
            page.setDefaultFocus(id);
            row.addContent(window.icon(Icon.TICK, 20, UiStyle.CREAM, 1), Align.LEFT, 20);
        }
        return row;
    }
}
