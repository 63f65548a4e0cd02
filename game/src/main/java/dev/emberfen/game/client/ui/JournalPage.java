package dev.emberfen.game.client.ui;

import com.jme3.scene.Spatial;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.vignette.Scene;
import dev.emberfen.game.client.ui.vignette.Vignettes;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.ButtonColours;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.journal.Discovery;
import dev.emberfen.game.session.journal.Journal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The journal screen: a small picture of each discovery, and above them the one that has the focus, large. */
record JournalPage(UiStyle window, ScreenContext context, Page page) {
    private static final int COLUMNS = 7;
    private static final int PER_PAGE = 21;
    private static final float TILE_WIDTH = 112;
    private static final float LARGE_WIDTH = 326;
    private static final float BORDER = 3;
    private static final float GAP = 4;

    /** The scenes of the entry that has the focus; none if it has not been discovered. */
    private static final class Focus {
        List<Scene> scenes = List.of();
    }

    void build() {
        Sheet sheet = Sheet.open(window, context, page, "journal");
        UiStyle style = sheet.style();
        Journal journal = context.session().progress().journal();
        int found = journal.found().size();
        List<Discovery> entries = Stream.concat(journal.found().stream(), journal.missing().stream())
                .toList();
        int pages = Math.max(1, (entries.size() + PER_PAGE - 1) / PER_PAGE);
        int current = Math.min(pages - 1, context.positions().pageOf(Phase.JOURNAL, Math.max(0, found - 1) / PER_PAGE));
        sheet.addPager(Phase.JOURNAL, current, pages);
        sheet.putCentred(style.label(found + " / " + entries.size(), 20, UiStyle.EMBER), 41);

        DiscoveryPictures pictures = new DiscoveryPictures(context.session());
        Vignettes large = pictures.vignettes(style, LARGE_WIDTH);
        Vignettes small = pictures.vignettes(style, TILE_WIDTH);
        Focus focus = new Focus();
        float middle = 76 + large.frameHeight() / 2;
        Panel unknown = sheet.putCentred(style.icon(Icon.UNKNOWN, 110, UiStyle.SLATE, 1), middle);
        Panel pair = sheet.putCentred(large.pair(() -> focus.scenes), middle);
        Consumer<List<Scene>> show = scenes -> {
            focus.scenes = scenes;
            pair.setCullHint(scenes.isEmpty() ? Spatial.CullHint.Always : Spatial.CullHint.Inherit);
            unknown.setCullHint(scenes.isEmpty() ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
        };
        show.accept(List.of());

        List<Widget> tiles = new ArrayList<>();
        for (int index = current * PER_PAGE; index < Math.min(entries.size(), (current + 1) * PER_PAGE); index++) {
            boolean known = index < found;
            List<Scene> scenes = known ? pictures.scenes(entries.get(index)) : List.of();
            // Neighbours play out of step, so that the page does not pulse.
            Panel picture = known
                    ? small.single(scenes, index * 1.7f % Vignettes.LOOP_SECONDS)
                    : small.hidden(pictures.subject(entries.get(index)));
            ButtonColours colours = new ButtonColours(
                    UiStyle.SLATE, 0.5f, known ? UiStyle.EMBER : UiStyle.HOVER, UiStyle.CREAM, UiStyle.INK);
            tiles.add(new Widget(
                            style,
                            "entry." + index,
                            TILE_WIDTH + 2 * BORDER,
                            small.frameHeight() + 2 * BORDER,
                            12,
                            colours)
                    .add(picture, Align.CENTRE, 0, 0)
                    .withSound(UiSound.MOVE)
                    .onHighlight(on -> {
                        if (on) {
                            show.accept(scenes);
                        }
                    }));
            if (known || tiles.size() == 1) {
                page.setDefaultFocus("entry." + index);
                show.accept(scenes);
            }
        }
        sheet.put(style.layouts().grid(COLUMNS, GAP, GAP, tiles), 25, 300);
    }
}
