package dev.emberfen.game.feature.windfall.view;

import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.ui.MenuButtons;
import dev.emberfen.game.client.ui.MenuButtons.Item;
import dev.emberfen.game.client.ui.Menus;
import dev.emberfen.game.client.ui.ScreenContext;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.feature.windfall.RoundState;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.save.HighScore;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The arcade's title screen, and the end of a round with the high scores. */
record WindfallMenus(UiStyle window, ScreenContext context, Page page) {
    private static final int MOST_LEVELS = 3;

    public void title() {
        Session session = context.session();
        Translations texts = context.texts();
        UiStyle style = window;
        float x = Math.max(style.width() * 0.06f, style.width() * 0.18f - 160);
        float y = style.height() / 2 - 230;
        style.put(style.icon(Icon.GUST, 66, UiStyle.EMBER, 1), x, y, page.node());
        style.put(
                style.label(texts.name(session.campaign().name()), 64, UiStyle.CREAM, 340), x - 3, y + 66, page.node());
        style.put(style.label(texts.get("windfall.tagline"), 20, UiStyle.CREAM), x, y + 148, page.node());
        MenuButtons buttons = new MenuButtons(style, texts, UiStyle.INK);
        List<Widget> main = new ArrayList<>();
        if (session.underWay().tick() > 0) {
            main.addAll(buttons.of(List.of(new Item("continue", session.navigator()::play))));
        }
        for (Level level :
                session.campaign().chapterLevels().stream().limit(MOST_LEVELS).toList()) {
            String best = session.progress().scores(level).stream()
                    .findFirst()
                    .map(score -> " · " + score.score())
                    .orElse("");
            main.add(buttons.text(
                            "level." + level.id(),
                            texts.name(level.name()) + best,
                            MenuButtons.WIDTH,
                            MenuButtons.HEIGHT)
                    .onClick(() -> session.navigator().startFresh(level)));
        }
        Panel menu = buttons.titleMenu(
                main,
                List.of(
                        new Item("props", () -> session.open(Phase.JOURNAL)),
                        new Item("options", () -> session.open(Phase.OPTIONS)),
                        new Item(
                                "back",
                                () -> context.enter(context.platform().assets().campaign())),
                        new Item("quit", context.platform().modes()::quit)));
        style.put(menu, x, y + 204, page.node());
    }

    public void over() {
        Session session = context.session();
        Translations texts = context.texts();
        List<HighScore> scores = session.progress().scores(session.sim().level());
        boolean record = !scores.isEmpty()
                && session.progress().isLatest(scores.get(0))
                && scores.get(0).score() > 0;
        int rows = Math.min(HighScore.KEPT, scores.size());
        Menus menus = new Menus(window, context, page);
        UiStyle style = menus.card(
                record ? "new-best" : session.phase() == Phase.WON ? "time-up" : "round-over",
                texts.name(session.sim().level().name()),
                400,
                206 + 30 * rows);
        style.putCentred(
                style.label(Integer.toString(RoundState.of(session.sim()).score()), 56, UiStyle.EMBER),
                200,
                136,
                page.node());
        List<Panel> table = IntStream.range(0, rows)
                .mapToObj(rank -> scoreRow(rank + 1, scores.get(rank)))
                .toList();
        style.put(style.layouts().column(2, table), 40, 186, page.node());
        menus.putColumn(
                style,
                List.of(new Item("one-more", session::restart), new Item("title", session.navigator()::toTitle)),
                75,
                216 + 30 * rows);
    }

    /** The round that has just ended has a background. */
    private Panel scoreRow(int rank, HighScore score) {
        Panel cells = window.layouts()
                .row(
                        0,
                        List.of(
                                scoreCell(40, Integer.toString(rank), UiStyle.MIST),
                                scoreCell(94, Integer.toString(score.score()), UiStyle.CREAM),
                                scoreCell(106, context.texts().with("tier", score.tier()), UiStyle.MIST),
                                scoreCell(64, WindfallHud.time(score.seconds()), UiStyle.MIST)));
        return window.card(
                        320, 28, 10, UiStyle.SLATE, context.session().progress().isLatest(score) ? 1 : 0)
                .add(cells, Align.LEFT, 16, 0);
    }

    private Panel scoreCell(float width, String text, int colour) {
        return window.layouts().cell(width, 28, Align.LEFT, window.label(text, 17, colour));
    }
}
