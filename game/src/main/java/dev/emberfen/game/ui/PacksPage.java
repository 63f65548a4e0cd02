package dev.emberfen.game.ui;

import com.simsilica.lemur.Panel;
import dev.emberfen.game.content.Library;
import dev.emberfen.game.platform.Home;
import dev.emberfen.game.session.Phase;
import java.util.ArrayList;
import java.util.List;

/** The packs that can be played, each with its own progress. */
record PacksPage(Kit window, Stagehands hands, Page page) {
    private static final int ROWS = 6;
    private static final float PITCH = 62;

    void build() {
        Kit kit = page.sheet(window, hands, "packs");
        Words words = hands.words();
        Home home = Home.ofUser();
        List<Library.Entry> packs = new Library(hands.desk().assets(), home).packs();
        int leaves = (packs.size() + ROWS - 1) / ROWS;
        int leaf = Math.min(leaves - 1, hands.marks().leaf(Phase.PACKS, 0));
        page.leaves(kit, leaf, leaves, to -> hands.marks().turnTo(Phase.PACKS, to));
        for (int row = 0; row < ROWS && leaf * ROWS + row < packs.size(); row++) {
            row(kit, packs.get(leaf * ROWS + row), 88 + row * PITCH);
        }
        kit.centre(
                kit.label(words.get("packs.where"), 15, Kit.MIST, 820),
                Kit.SHEET_WIDTH / 2,
                Kit.SHEET_HEIGHT - 66,
                page.node);
        kit.centre(
                kit.label(home.packs().toString(), 15, Kit.CREAM, 820),
                Kit.SHEET_WIDTH / 2,
                Kit.SHEET_HEIGHT - 40,
                page.node);
        new FaultsCard(window, words).show("packs.refused", hands.marks().refusal(), page.node);
    }

    private void row(Kit kit, Library.Entry pack, float y) {
        String id = "pack." + pack.path().getFileName();
        float width = Kit.SHEET_WIDTH - 120;
        Widget row =
                page.plate(kit, id, 60, y, width, 52, 16, Kit.SLATE, 0.85f).onAccept(() -> hands.enter(pack.path()));
        List<Panel> inked = new ArrayList<>(List.of(
                kit.beside(kit.label(pack.name().replaceAll("\\s+", " "), 20, Kit.CREAM, 400), 116, y + 26, page.node),
                kit.beside(
                        kit.label(
                                pack.path().getFileName() + " · "
                                        + hands.words().with("packs.levels", pack.levels()),
                                14,
                                Kit.CREAM,
                                270),
                        540,
                        y + 26,
                        page.node)));
        if (hands.desk().isPlaying(pack.path())) {
            page.first = id;
            inked.add(kit.centre(kit.icon(Icon.TICK, 20, Kit.CREAM, 1), 90, y + 26, page.node));
        }
        row.onHighlight(chosen -> inked.forEach(panel -> Kit.ink(panel, chosen ? Kit.INK : Kit.CREAM)));
    }
}
