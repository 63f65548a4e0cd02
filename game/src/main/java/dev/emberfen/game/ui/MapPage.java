package dev.emberfen.game.ui;

import com.jme3.scene.Spatial;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.Models;
import dev.emberfen.game.content.Theme;
import dev.emberfen.game.session.Campaign;
import dev.emberfen.game.session.Phase;
import dev.emberfen.game.session.Progress;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.view.mesh.Ease;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The chapters as little islands, each with a trail of its levels beneath. */
record MapPage(Kit window, Stagehands hands, Page page) {
    private static final int COLUMNS = 5;
    private static final int ROWS = 6;
    private static final float COLUMN = 170;
    private static final float NODE = 42;
    private static final float TRAIL_TOP = 250;
    private static final float TRAIL_PITCH = 45;

    /** Up to six levels of a chapter, and the number of the first. */
    private record Column(Campaign.Chapter chapter, List<Campaign.Stage> stages, int number) {}

    void build() {
        Kit kit = page.sheet(window, hands, "map");
        Session session = hands.session();
        List<Column> columns = new ArrayList<>();
        int number = 1;
        for (Campaign.Chapter chapter : session.campaign().chapters()) {
            for (int from = 0; from < chapter.stages().size(); from += ROWS) {
                columns.add(new Column(
                        chapter,
                        chapter.stages().subList(from, Math.min(chapter.stages().size(), from + ROWS)),
                        number + from));
            }
            number += chapter.stages().size();
        }
        Level played = session.attempt().sim().level();
        Level current = session.attempt().sim().outcome() == Outcome.WON
                ? session.progress().after(played).orElse(played)
                : played;
        int currentColumn = IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).stages().stream()
                        .anyMatch(stage -> stage.level().id().equals(current.id())))
                .findFirst()
                .orElse(0);
        int leaf = hands.marks().leaf(Phase.MAP, currentColumn / COLUMNS);
        page.leaves(
                kit,
                leaf,
                (columns.size() + COLUMNS - 1) / COLUMNS,
                to -> hands.marks().turnTo(Phase.MAP, to));
        page.first = "level." + current.id();

        List<Column> shown = columns.subList(leaf * COLUMNS, Math.min(columns.size(), (leaf + 1) * COLUMNS));
        for (int i = 0; i < shown.size(); i++) {
            column(kit, shown.get(i), Kit.SHEET_WIDTH / 2 + (i - (shown.size() - 1) / 2f) * COLUMN);
        }
        List<Campaign.Stage> extras = session.campaign().extras().stream()
                .filter(stage -> session.progress().isOpen(stage.level()))
                .limit(3)
                .toList();
        for (int i = 0; i < extras.size(); i++) {
            Level level = extras.get(i).level();
            float x = Kit.SHEET_WIDTH - (columns.size() > COLUMNS ? 190 : 24) - (i + 1) * 134 + 8;
            page.button(kit, "level." + level.id(), hands.words().name(level.name()), x, 24, 126, 34)
                    .onAccept(() -> session.enter(level));
        }
    }

    private void column(Kit kit, Column column, float x) {
        Progress progress = hands.session().progress();
        Theme theme = column.chapter().theme();
        boolean reached = column.stages().stream().map(Campaign.Stage::level).anyMatch(progress::isOpen);
        Models models = column.stages().get(0).level().rules().models();
        kit.centre(
                kit.picture(
                        "island " + theme.name(),
                        136,
                        size -> Portraits.island(theme, models, size),
                        reached ? 0xffffff : 0x6f6890,
                        1),
                x,
                136,
                page.node);
        kit.centre(
                kit.label(hands.words().name(column.chapter().name()), 19, reached ? Kit.CREAM : Kit.MIST, COLUMN - 16),
                x,
                212,
                page.node);
        for (int row = 0; row + 1 < column.stages().size(); row++) {
            for (float share : new float[] {0.42f, 0.58f}) {
                kit.centre(
                        kit.card(5, 5, 2.5f, Kit.MIST, 0.6f),
                        x + Ease.mix(sway(row), sway(row + 1), share),
                        TRAIL_TOP + (row + share) * TRAIL_PITCH + 4,
                        page.node);
            }
        }
        for (int row = 0; row < column.stages().size(); row++) {
            node(
                    kit,
                    column.stages().get(row).level(),
                    column.number() + row,
                    x + sway(row),
                    TRAIL_TOP + row * TRAIL_PITCH + 4);
        }
    }

    private static float sway(int row) {
        return row % 2 == 0 ? -30 : 30;
    }

    /** Won, open and locked differ by a tick, a number and a padlock, and not by colour alone. */
    private void node(Kit kit, Level level, int number, float x, float y) {
        Progress progress = hands.session().progress();
        if (!progress.isOpen(level)) {
            kit.centre(kit.card(NODE - 8, NODE - 8, NODE, Kit.SLATE, 0.55f), x, y, page.node);
            kit.centre(kit.icon(Icon.LOCK, 17, Kit.MIST, 0.6f), x, y, page.node);
            return;
        }
        boolean won = progress.hasWon(level);
        Panel ring = kit.centre(kit.card(NODE + 10, NODE + 10, NODE, Kit.CREAM, 0), x, y, page.node);
        Widget widget = page.plate(
                        kit,
                        "level." + level.id(),
                        x - NODE / 2,
                        y - NODE / 2,
                        NODE,
                        NODE,
                        NODE,
                        won ? 0x6fbf9a : Kit.CREAM,
                        1)
                .onAccept(() -> hands.session().enter(level));
        kit.centre(
                won ? kit.icon(Icon.TICK, 22, Kit.INK, 1) : kit.label(Integer.toString(number), 18, Kit.INK, NODE - 8),
                x,
                y,
                page.node);
        Label name = kit.centre(
                kit.label(number + "   " + hands.words().name(level.name()), 20, Kit.EMBER, 700),
                Kit.SHEET_WIDTH / 2,
                Kit.SHEET_HEIGHT - 32,
                page.node);
        widget.onHighlight(chosen -> {
            name.setCullHint(chosen ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
            Kit.tint(ring, Kit.CREAM, chosen ? 1 : 0);
        });
    }
}
