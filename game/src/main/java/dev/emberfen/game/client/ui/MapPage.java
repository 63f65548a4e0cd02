package dev.emberfen.game.client.ui;

import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.ModelThumbnails;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.ButtonColours;
import dev.emberfen.game.client.ui.widget.Layouts;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.StackPanel;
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
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The level select screen: each chapter is a little island, with a trail of its levels beneath. */
record MapPage(UiStyle window, ScreenContext context, Page page) {
    private static final int COLUMNS = 6;
    private static final int ROWS = 9;
    private static final float COLUMN = 144;
    private static final float MARKER = 38;
    private static final float TRAIL_TOP = 226;
    private static final float TRAIL_PITCH = 32;
    private static final float MIDDLE = UiStyle.SHEET_HEIGHT / 2;

    /** Up to nine levels of a chapter, and the number of the first. */
    private record Column(Campaign.LoadedChapter chapter, List<Campaign.ThemedLevel> stages, int number) {}

    void build() {
        Sheet sheet = Sheet.open(window, context, page, "map");
        Layouts layouts = window.layouts();
        Session session = context.session();
        List<Column> columns = new ArrayList<>();
        int number = 1;
        for (Campaign.LoadedChapter chapter : session.campaign().chapters()) {
            for (int from = 0; from < chapter.levels().size(); from += ROWS) {
                columns.add(new Column(
                        chapter,
                        chapter.levels().subList(from, Math.min(chapter.levels().size(), from + ROWS)),
                        number + from));
            }
            number += chapter.levels().size();
        }
        Level played = session.underWay().level();
        Level current = session.underWay().outcome() == Outcome.WON
                ? session.progress().after(played).orElse(played)
                : played;
        int currentColumn = IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).stages().stream()
                        .anyMatch(stage -> stage.level().id().equals(current.id())))
                .findFirst()
                .orElse(0);
        int pageIndex = context.positions().pageOf(Phase.MAP, currentColumn / COLUMNS);
        sheet.addPager(Phase.MAP, pageIndex, (columns.size() + COLUMNS - 1) / COLUMNS);
        page.setDefaultFocus("level." + current.id());

        List<Column> shown = columns.subList(pageIndex * COLUMNS, Math.min(columns.size(), (pageIndex + 1) * COLUMNS));
        sheet.putCentred(
                layouts.row(
                        0, shown.stream().map(column -> column(sheet, column)).toList()),
                MIDDLE);
        Panel row = layouts.row(8, extras(sheet, context));
        sheet.put(row, UiStyle.SHEET_WIDTH - (columns.size() > COLUMNS ? 190 : 24) - window.widthOf(row), 24);
    }

    /** A button for each of the first extras that is open. The first is the furthest right. */
    static List<Widget> extras(Sheet sheet, ScreenContext context) {
        Session session = context.session();
        List<Widget> extras = new ArrayList<>(session.campaign().extras().stream()
                .map(Campaign.ThemedLevel::level)
                .filter(session.progress()::isOpen)
                .limit(3)
                .map(level -> sheet.buttons()
                        .text("level." + level.id(), context.texts().name(level.name()), 126, 34)
                        .onClick(() -> session.navigator().enter(level)))
                .toList());
        Collections.reverse(extras);
        return extras;
    }

    /** As high as the sheet. What is in it is placed from its middle. */
    private Panel column(Sheet sheet, Column column) {
        UiStyle style = sheet.style();
        StackPanel stack = style.layouts().stack(COLUMN, UiStyle.SHEET_HEIGHT);
        Progress progress = context.session().progress();
        Theme theme = column.chapter().theme();
        boolean reached =
                column.stages().stream().map(Campaign.ThemedLevel::level).anyMatch(progress::isOpen);
        ModelLibrary models = column.stages().get(0).level().rules().models();
        Panel island = style.picture(
                "island " + theme.name(),
                120,
                size -> ModelThumbnails.island(theme, models, size),
                reached ? 0xffffff : 0x6f6890,
                1);
        Label name = style.label(
                context.texts().name(column.chapter().name()), 19, reached ? UiStyle.CREAM : UiStyle.MIST, COLUMN - 16);
        stack.add(island, Align.CENTRE, 0, 120 - MIDDLE).add(name, Align.CENTRE, 0, 188 - MIDDLE);
        for (int row = 0; row + 1 < column.stages().size(); row++) {
            stack.add(
                    style.card(5, 5, 2.5f, UiStyle.MIST, 0.6f),
                    Align.CENTRE,
                    0,
                    TRAIL_TOP + (row + 0.5f) * TRAIL_PITCH - MIDDLE);
        }
        for (int row = 0; row < column.stages().size(); row++) {
            Level level = column.stages().get(row).level();
            float y = TRAIL_TOP + row * TRAIL_PITCH - MIDDLE;
            stack.add(levelMarker(sheet, level, column.number() + row), Align.CENTRE, zigzag(row), y);
            Optional<Panel> prizes = new PrizeMarks(style, progress).of(level, level.isYard() ? 13 : 18);
            if (prizes.isPresent() && progress.isOpen(level)) {
                stack.add(prizes.get(), Align.CENTRE, zigzag(row), y + MARKER / 2 + 9);
            }
        }
        return stack;
    }

    private static float zigzag(int row) {
        return row % 2 == 0 ? -27 : 27;
    }

    /** Won, open and locked differ by a tick, a number and a padlock, and not by colour alone. An optional one is square. */
    private Panel levelMarker(Sheet sheet, Level level, int number) {
        UiStyle style = sheet.style();
        Progress progress = context.session().progress();
        float corner = context.session().campaign().isOptional(level) ? 7 : MARKER;
        if (!progress.isOpen(level)) {
            return style.card(MARKER - 8, MARKER - 8, corner, UiStyle.SLATE, 0.55f)
                    .add(style.icon(Icon.LOCK, 17, UiStyle.MIST, 0.6f), Align.CENTRE);
        }
        boolean won = progress.hasWon(level);
        StackPanel ring = style.card(MARKER + 8, MARKER + 8, corner + 4, UiStyle.CREAM, 0);
        Panel face = won
                ? style.icon(Icon.TICK, 22, UiStyle.INK, 1)
                : style.label(Integer.toString(number), 18, UiStyle.INK, MARKER - 8);
        Widget button = new Widget(
                        style,
                        "level." + level.id(),
                        MARKER,
                        MARKER,
                        corner,
                        ButtonColours.menu(won ? 0x6fbf9a : UiStyle.CREAM, 1))
                .add(face, Align.CENTRE, 0, 0)
                .onClick(() -> context.session().navigator().enter(level))
                .onHighlight(on -> UiStyle.tint(ring, UiStyle.CREAM, on ? 1 : 0));
        sheet.putWhileFocused(
                button,
                style.label(number + "   " + context.texts().name(level.name()), 20, UiStyle.EMBER, 700),
                UiStyle.SHEET_HEIGHT - 32);
        return ring.add(button, Align.CENTRE);
    }
}
