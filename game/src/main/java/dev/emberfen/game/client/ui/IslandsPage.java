package dev.emberfen.game.client.ui;

import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.render.mesh.Blight;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.IslandPicture;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.ButtonColours;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.StackPanel;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.flow.Adventure;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Progress;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.save.Mark;
import dev.emberfen.game.sim.SimView;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The map of a pack that has regions: all the islands at the left, and the chosen one with its arches at the right. */
record IslandsPage(UiStyle window, ScreenContext context, Page page) {
    /** More are shown on further pages, by choosing on past the last. */
    private static final int PER_PAGE = 7;

    private static final float SMALL = 112;
    private static final float LARGE = 500;
    private static final float MARKER = 30;
    private static final Vector2f RING_MIDDLE = new Vector2f(200, 300);
    private static final Vector2f LARGE_MIDDLE = new Vector2f(636, 290);

    void build() {
        Sheet sheet = Sheet.open(window, context, page, "islands");
        Adventure adventure = context.session().adventure();
        List<Level> regions = adventure.regions();
        Level current = context.session().underWay().level();
        int here = adventure.regionOf(current).map(regions::indexOf).orElse(0);
        int chosen = Math.min(regions.size() - 1, context.positions().pageOf(Phase.MAP, here));
        page.onSwitchTab(by -> {
            page.dropFocus();
            choose(nextReached(chosen, by));
        });
        page.setDefaultFocus(
                chosen == here && !current.isRegion()
                        ? "level." + current.id()
                        : "island." + regions.get(chosen).id());

        int first = chosen / PER_PAGE * PER_PAGE;
        for (int index = first; index < Math.min(regions.size(), first + PER_PAGE); index++) {
            island(sheet, index, index == chosen, index == here);
        }
        large(sheet, regions.get(chosen));
        sheet.put(
                new Tally(sheet.style()).of(Icon.FLAME, UiStyle.EMBER, Integer.toString(adventure.embers()), 26),
                300,
                28);
        Panel extras = window.layouts().row(8, MapPage.extras(sheet, context));
        sheet.put(extras, 24, UiStyle.SHEET_HEIGHT - 54);
    }

    private int nextReached(int from, int by) {
        Adventure adventure = context.session().adventure();
        List<Level> regions = adventure.regions();
        return IntStream.rangeClosed(1, regions.size())
                .map(steps -> Math.floorMod(from + by * steps, regions.size()))
                .filter(index -> adventure.hasReached(regions.get(index)))
                .findFirst()
                .orElse(from);
    }

    private void choose(int index) {
        context.positions().showPage(Phase.MAP, index);
    }

    /** The first is in the middle, and the others round it. A second click on the chosen one goes there. */
    private void island(Sheet sheet, int index, boolean chosen, boolean here) {
        UiStyle style = sheet.style();
        Adventure adventure = context.session().adventure();
        Level region = adventure.regions().get(index);
        int place = index % PER_PAGE;
        float angle = (place - 1) * FastMath.TWO_PI / (PER_PAGE - 1);
        float x = RING_MIDDLE.x + (place == 0 ? 0 : 140 * FastMath.sin(angle));
        float y = RING_MIDDLE.y - (place == 0 ? 0 : 138 * FastMath.cos(angle));
        if (!adventure.hasReached(region)) {
            style.putCentred(
                    style.picture(
                            "unknown " + key(region),
                            SMALL,
                            side -> pictureOf(region).paint(side),
                            UiStyle.FAINT,
                            0.55f),
                    x,
                    y,
                    page.node());
            style.putCentred(style.icon(Icon.UNKNOWN, 22, UiStyle.MIST, 0.8f), x, y, page.node());
            return;
        }
        Widget button = new Widget(
                        style,
                        "island." + region.id(),
                        SMALL,
                        SMALL,
                        22,
                        ButtonColours.menu(chosen ? UiStyle.SLATE : UiStyle.INK, 0.9f))
                .add(
                        style.picture(
                                key(region), SMALL, side -> pictureOf(region).paint(side), 0xffffff, 1),
                        Align.CENTRE,
                        0,
                        -6)
                .add(
                        style.card(SMALL - 8, 20, 10, UiStyle.INK, 0.9f)
                                .add(
                                        style.label(context.texts().name(region.name()), 13, UiStyle.CREAM, SMALL - 16),
                                        Align.CENTRE),
                        Align.CENTRE,
                        0,
                        SMALL / 2 - 14)
                .onClick(chosen ? () -> context.session().navigator().travelTo(region) : () -> choose(index));
        if (here) {
            button.add(style.icon(Icon.STEPS, 18, UiStyle.EMBER, 1), Align.TOP_LEFT, 6, 6);
        }
        style.putCentred(button, x, y, page.node());
    }

    /** It changes as the region is restored or edited. */
    private String key(Level region) {
        return "island " + region.source().fingerprint() + " "
                + context.session().adventure().restored(region);
    }

    private IslandPicture pictureOf(Level region) {
        Adventure adventure = context.session().adventure();
        return new IslandPicture(
                adventure.visit(region, Optional.empty(), Optional.empty()),
                Blight.on(context.session().campaign().themeOf(region), adventure.restored(region)));
    }

    private void large(Sheet sheet, Level region) {
        UiStyle style = sheet.style();
        Adventure adventure = context.session().adventure();
        IslandPicture picture = pictureOf(region);
        style.putCentred(
                style.picture(key(region), LARGE, picture::paint, 0xffffff, 1),
                LARGE_MIDDLE.x,
                LARGE_MIDDLE.y,
                page.node());
        style.putCentred(
                style.label(context.texts().name(region.name()), 24, UiStyle.CREAM, 400),
                LARGE_MIDDLE.x,
                41,
                page.node());
        style.putCentred(tallies(style, region), LARGE_MIDDLE.x, 78, page.node());
        for (Level level : adventure.levelsOf(region)) {
            Vector2f at = picture.placeOf(
                            region.passageTo(level.id()).orElseThrow().tile())
                    .multLocal(LARGE)
                    .addLocal(LARGE_MIDDLE);
            style.putCentred(marker(sheet, level), at.x, at.y - 6, page.node());
        }
        SimView now = context.session().underWay();
        if (now.level().id().equals(region.id())) {
            Vector2f at = picture.placeOf(now.hero().tile()).multLocal(LARGE).addLocal(LARGE_MIDDLE);
            Panel hero = style.card(22, 22, 11, UiStyle.CREAM, 1)
                    .add(style.icon(Icon.STEPS, 16, UiStyle.INK, 1), Align.CENTRE);
            style.putCentred(hero, at.x, at.y + 8, page.node());
        }
    }

    private Panel tallies(UiStyle style, Level region) {
        Adventure adventure = context.session().adventure();
        Progress progress = adventure.progress();
        List<Level> levels = adventure.levelsOf(region);
        Tally tally = new Tally(style);
        List<Mark> ways = levels.stream()
                .filter(Level::isYard)
                .flatMap(yard -> yard.wins().stream().map(way -> Mark.way(yard, way)))
                .toList();
        return style.layouts()
                .row(
                        22,
                        Stream.of(
                                        tally.share(Icon.FLAME, UiStyle.EMBER, levels, progress::hasWon),
                                        tally.share(
                                                Icon.WISP,
                                                PrizeMarks.WISP_COLOUR,
                                                levels.stream()
                                                        .filter(Level::hasWisp)
                                                        .map(Mark::wisp)
                                                        .toList(),
                                                progress::has),
                                        tally.share(
                                                Icon.SEED,
                                                Tally.SECRET_COLOUR,
                                                adventure.secretsOf(region),
                                                adventure::hasKept),
                                        tally.share(Icon.DIAMOND, UiStyle.EMBER, ways, progress::has))
                                .flatMap(Optional::stream)
                                .toList());
    }

    /** Won and waiting differ by a flame and an empty ring, and an optional one is square. One that has not been seen is a faint dot. */
    private Panel marker(Sheet sheet, Level level) {
        UiStyle style = sheet.style();
        Session session = context.session();
        if (!session.adventure().hasSeenArch(level)) {
            return style.card(10, 10, 5, UiStyle.INK, 0.55f);
        }
        boolean won = session.progress().hasWon(level);
        float corner = session.campaign().isOptional(level) ? 6 : MARKER;
        StackPanel ring = style.card(MARKER + 8, MARKER + 8, corner + 4, UiStyle.CREAM, 0);
        Widget button = new Widget(
                        style, "level." + level.id(), MARKER, MARKER, corner, ButtonColours.menu(UiStyle.INK, 1))
                .add(
                        won
                                ? style.icon(Icon.FLAME, 20, UiStyle.ORANGE, 1)
                                : style.icon(Icon.NOTHING, 18, UiStyle.FAINT, 1),
                        Align.CENTRE,
                        0,
                        0)
                .onClick(() -> session.navigator().travelTo(level))
                .onHighlight(on -> UiStyle.tint(ring, UiStyle.CREAM, on ? 1 : 0));
        Panel caption = style.layouts()
                .row(
                        10,
                        Stream.concat(
                                        Stream.<Panel>of(style.label(
                                                context.texts().name(level.name()), 20, UiStyle.EMBER, 320)),
                                        new PrizeMarks(style, session.progress()).of(level, 22).stream())
                                .toList());
        style.putCentred(caption, LARGE_MIDDLE.x, UiStyle.SHEET_HEIGHT - 34, page.node())
                .setCullHint(Spatial.CullHint.Always);
        button.onHighlight(on -> caption.setCullHint(on ? Spatial.CullHint.Inherit : Spatial.CullHint.Always));
        return ring.add(button, Align.CENTRE);
    }
}
