package dev.emberfen.game.client.ui;

import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.content.pack.PackList;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.flow.Phase;
import java.util.ArrayList;
import java.util.List;

/** The packs that can be played, each with its own progress. */
record PacksPage(UiStyle window, ScreenContext context, Page page) {
    private static final int ROWS = 6;
    private static final float PITCH = 62;

    void build() {
        UiStyle style = page.sheet(window, context, "packs");
        Translations texts = context.texts();
        UserHome home = UserHome.ofUser();
        List<PackList.Entry> packs = new PackList(context.platform().assets(), home).packs();
        int leaves = (packs.size() + ROWS - 1) / ROWS;
        int leaf = Math.min(leaves - 1, context.marks().leaf(Phase.PACKS, 0));
        page.leaves(style, leaf, leaves, to -> context.marks().turnTo(Phase.PACKS, to));
        for (int row = 0; row < ROWS && leaf * ROWS + row < packs.size(); row++) {
            row(style, packs.get(leaf * ROWS + row), 88 + row * PITCH);
        }
        style.centre(
                style.label(texts.get("packs.where"), 15, UiStyle.MIST, 820),
                UiStyle.SHEET_WIDTH / 2,
                UiStyle.SHEET_HEIGHT - 66,
                page.node);
        style.centre(
                style.label(home.packs().toString(), 15, UiStyle.CREAM, 820),
                UiStyle.SHEET_WIDTH / 2,
                UiStyle.SHEET_HEIGHT - 40,
                page.node);
        new FindingsCard(window, texts).show("packs.refused", context.marks().refusal(), page.node);
    }

    private void row(UiStyle style, PackList.Entry pack, float y) {
        String id = "pack." + pack.path().getFileName();
        float width = UiStyle.SHEET_WIDTH - 120;
        Widget row = page.plate(style, id, 60, y, width, 52, 16, UiStyle.SLATE, 0.85f)
                .onAccept(() -> context.enter(pack.path()));
        List<Panel> inked = new ArrayList<>(List.of(
                style.beside(
                        style.label(pack.name().replaceAll("\\s+", " "), 20, UiStyle.CREAM, 400),
                        116,
                        y + 26,
                        page.node),
                style.beside(
                        style.label(
                                pack.path().getFileName() + " · "
                                        + context.texts().with("packs.levels", pack.levels()),
                                14,
                                UiStyle.CREAM,
                                270),
                        540,
                        y + 26,
                        page.node)));
        if (context.platform().isPlaying(pack.path())) {
            page.first = id;
            inked.add(style.centre(style.icon(Icon.TICK, 20, UiStyle.CREAM, 1), 90, y + 26, page.node));
        }
        row.onHighlight(chosen -> inked.forEach(panel -> UiStyle.ink(panel, chosen ? UiStyle.INK : UiStyle.CREAM)));
    }
}
