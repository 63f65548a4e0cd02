package dev.emberfen.game.feature.windfall.view;

import dev.emberfen.game.client.ui.Menus;
import dev.emberfen.game.client.ui.ScreenContext;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.Page.Item;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.feature.windfall.RoundState;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.save.HighScore;
import java.util.List;

/** The arcade's title screen, and the end of a round with the high scores. */
public record WindfallMenus(UiStyle window, ScreenContext context, Page page) {
    private static final int MOST_LEVELS = 3;

    public void title() {
        Session session = context.session();
        Translations texts = context.texts();
        UiStyle style = window;
        page.plates = UiStyle.INK;
        float x = Math.max(style.width() * 0.06f, style.width() * 0.18f - 160);
        float y = style.height() / 2 - 230;
        style.put(style.icon(Icon.GUST, 66, UiStyle.EMBER, 1), x, y, page.node);
        style.put(style.label(texts.name(session.campaign().name()), 64, UiStyle.CREAM, 340), x - 3, y + 66, page.node);
        style.put(style.label(texts.get("windfall.tagline"), 20, UiStyle.CREAM), x, y + 148, page.node);
        y += 204;
        if (session.attempt().sim().tick() > 0) {
            page.column(style, texts, List.of(new Item("continue", session::play)), x, y);
            y += Page.BUTTON_PITCH;
        }
        for (Level level :
                session.campaign().course().stream().limit(MOST_LEVELS).toList()) {
            String best = session.progress().scores(level).stream()
                    .findFirst()
                    .map(score -> " · " + score.score())
                    .orElse("");
            page.button(style, "level." + level.id(), texts.name(level.name()) + best, x, y, Page.BUTTON_WIDTH, 43)
                    .onAccept(() -> session.begin(level));
            y += Page.BUTTON_PITCH;
        }
        page.pairs(
                style,
                texts,
                List.of(
                        new Item("props", () -> session.open(Phase.JOURNAL)),
                        new Item("options", () -> session.open(Phase.OPTIONS)),
                        new Item(
                                "back",
                                () -> context.enter(context.platform().assets().campaign())),
                        new Item("quit", context.platform().modes()::quit)),
                x,
                y);
    }

    public void over() {
        Session session = context.session();
        Translations texts = context.texts();
        List<HighScore> scores = session.progress().scores(session.sim().level());
        boolean record = !scores.isEmpty()
                && session.progress().isLatest(scores.get(0))
                && scores.get(0).score() > 0;
        int rows = Math.min(HighScore.KEPT, scores.size());
        UiStyle style = new Menus(window, context, page)
                .card(
                        record ? "new-best" : session.phase() == Phase.WON ? "time-up" : "round-over",
                        texts.name(session.sim().level().name()),
                        400,
                        206 + 30 * rows);
        style.centre(
                style.label(Integer.toString(RoundState.of(session.sim()).score()), 56, UiStyle.EMBER),
                200,
                136,
                page.node);
        for (int rank = 0; rank < rows; rank++) {
            HighScore score = scores.get(rank);
            float y = 200 + rank * 30;
            if (session.progress().isLatest(score)) {
                style.beside(style.card(320, 28, 10, UiStyle.SLATE, 1), 40, y, page.node);
            }
            List<String> cells = List.of(
                    Integer.toString(rank + 1),
                    Integer.toString(score.score()),
                    texts.with("tier", score.tier()),
                    WindfallHud.time(score.seconds()));
            for (int cell = 0; cell < cells.size(); cell++) {
                style.beside(
                        style.label(cells.get(cell), 17, cell == 1 ? UiStyle.CREAM : UiStyle.MIST),
                        List.of(56f, 96f, 190f, 296f).get(cell),
                        y,
                        page.node);
            }
        }
        page.column(
                style,
                texts,
                List.of(new Item("one-more", session::restart), new Item("title", session::toTitle)),
                75,
                216 + 30 * rows);
    }
}
