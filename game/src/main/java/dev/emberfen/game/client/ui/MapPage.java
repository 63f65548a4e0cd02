package dev.emberfen.game.client.ui;

import com.jme3.scene.Spatial;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.ModelThumbnails;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.model.ModelLibrary;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Progress;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.sim.state.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The chapters as little islands, each with a trail of its levels beneath. */
record MapPage(UiStyle window, ScreenContext context, Page page) {
    private static final int COLUMNS = 5;
    private static final int ROWS = 6;
    private static final float COLUMN = 170;
    private static final float NODE = 42;
    private static final float TRAIL_TOP = 250;
    private static final float TRAIL_PITCH = 45;

    /** Up to six levels of a chapter, and the number of the first. */
    private record Column(Campaign.Chapter chapter, List<Campaign.ThemedLevel> stages, int number) {}

    void build() {
        UiStyle style = page.sheet(window, context, "map");
        Session session = context.session();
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
        int leaf = context.marks().leaf(Phase.MAP, currentColumn / COLUMNS);
        page.leaves(
                style,
                leaf,
                (columns.size() + COLUMNS - 1) / COLUMNS,
                to -> context.marks().turnTo(Phase.MAP, to));
        page.first = "level." + current.id();

        List<Column> shown = columns.subList(leaf * COLUMNS, Math.min(columns.size(), (leaf + 1) * COLUMNS));
        for (int i = 0; i < shown.size(); i++) {
            column(style, shown.get(i), UiStyle.SHEET_WIDTH / 2 + (i - (shown.size() - 1) / 2f) * COLUMN);
        }
        List<Campaign.ThemedLevel> extras = session.campaign().extras().stream()
                .filter(stage -> session.progress().isOpen(stage.level()))
                .limit(3)
                .toList();
        for (int i = 0; i < extras.size(); i++) {
            Level level = extras.get(i).level();
            float x = UiStyle.SHEET_WIDTH - (columns.size() > COLUMNS ? 190 : 24) - (i + 1) * 134 + 8;
            page.button(style, "level." + level.id(), context.texts().name(level.name()), x, 24, 126, 34)
                    .onAccept(() -> session.enter(level));
        }
    }

    private void column(UiStyle style, Column column, float x) {
        Progress progress = context.session().progress();
        Theme theme = column.chapter().theme();
        boolean reached =
                column.stages().stream().map(Campaign.ThemedLevel::level).anyMatch(progress::isOpen);
        ModelLibrary models = column.stages().get(0).level().rules().models();
        style.centre(
                style.picture(
                        "island " + theme.name(),
                        136,
                        size -> ModelThumbnails.island(theme, models, size),
                        reached ? 0xffffff : 0x6f6890,
                        1),
                x,
                136,
                page.node);
        style.centre(
                style.label(
                        context.texts().name(column.chapter().name()),
                        19,
                        reached ? UiStyle.CREAM : UiStyle.MIST,
                        COLUMN - 16),
                x,
                212,
                page.node);
        for (int row = 0; row + 1 < column.stages().size(); row++) {
            for (float share : new float[] {0.42f, 0.58f}) {
                style.centre(
                        style.card(5, 5, 2.5f, UiStyle.MIST, 0.6f),
                        x + Ease.mix(sway(row), sway(row + 1), share),
                        TRAIL_TOP + (row + share) * TRAIL_PITCH + 4,
                        page.node);
            }
        }
        for (int row = 0; row < column.stages().size(); row++) {
            node(
                    style,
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
    private void node(UiStyle style, Level level, int number, float x, float y) {
        Progress progress = context.session().progress();
        if (!progress.isOpen(level)) {
            style.centre(style.card(NODE - 8, NODE - 8, NODE, UiStyle.SLATE, 0.55f), x, y, page.node);
            style.centre(style.icon(Icon.LOCK, 17, UiStyle.MIST, 0.6f), x, y, page.node);
            return;
        }
        boolean won = progress.hasWon(level);
        Panel ring = style.centre(style.card(NODE + 10, NODE + 10, NODE, UiStyle.CREAM, 0), x, y, page.node);
        Widget widget = page.plate(
                        style,
                        "level." + level.id(),
                        x - NODE / 2,
                        y - NODE / 2,
                        NODE,
                        NODE,
                        NODE,
                        won ? 0x6fbf9a : UiStyle.CREAM,
                        1)
                .onAccept(() -> context.session().enter(level));
        style.centre(
                won
                        ? style.icon(Icon.TICK, 22, UiStyle.INK, 1)
                        : style.label(Integer.toString(number), 18, UiStyle.INK, NODE - 8),
                x,
                y,
                page.node);
        Label name = style.centre(
                style.label(number + "   " + context.texts().name(level.name()), 20, UiStyle.EMBER, 700),
                UiStyle.SHEET_WIDTH / 2,
                UiStyle.SHEET_HEIGHT - 32,
                page.node);
        widget.onHighlight(chosen -> {
            name.setCullHint(chosen ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
            UiStyle.tint(ring, UiStyle.CREAM, chosen ? 1 : 0);
        });
    }
}
