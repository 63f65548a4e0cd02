package dev.emberfen.game.ui;

import dev.emberfen.game.content.Level;
import dev.emberfen.game.session.HighScore;
import dev.emberfen.game.session.Phase;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.ui.Page.Item;
import java.util.List;

/** The arcade's title screen, and the end of a round with the high scores. */
record ArcadeMenus(Kit window, Stagehands hands, Page page) {
    private static final int MOST_LEVELS = 3;

    void title() {
        Session session = hands.session();
        Words words = hands.words();
        Kit kit = window;
        page.plates = Kit.INK;
        float x = Math.max(kit.width() * 0.06f, kit.width() * 0.18f - 160);
        float y = kit.height() / 2 - 230;
        kit.put(kit.icon(Icon.GUST, 66, Kit.EMBER, 1), x, y, page.node);
        kit.put(kit.label(words.name(session.campaign().name()), 64, Kit.CREAM, 340), x - 3, y + 66, page.node);
        kit.put(kit.label(words.get("windfall.tagline"), 20, Kit.CREAM), x, y + 148, page.node);
        y += 204;
        if (session.attempt().sim().tick() > 0) {
            page.column(kit, words, List.of(new Item("continue", session::play)), x, y);
            y += Page.BUTTON_PITCH;
        }
        for (Level level :
                session.campaign().course().stream().limit(MOST_LEVELS).toList()) {
            String best = session.progress().scores(level).stream()
                    .findFirst()
                    .map(score -> " · " + score.score())
                    .orElse("");
            page.button(kit, "level." + level.id(), words.name(level.name()) + best, x, y, Page.BUTTON_WIDTH, 43)
                    .onAccept(() -> session.begin(level));
            y += Page.BUTTON_PITCH;
        }
        page.pairs(
                kit,
                words,
                List.of(
                        new Item("props", () -> session.open(Phase.JOURNAL)),
                        new Item("options", () -> session.open(Phase.OPTIONS)),
                        new Item("back", () -> hands.enter(hands.desk().assets().campaign())),
                        new Item("quit", hands.desk().doors()::quit)),
                x,
                y);
    }

    void over() {
        Session session = hands.session();
        Words words = hands.words();
        List<HighScore> scores = session.progress().scores(session.sim().level());
        boolean record = !scores.isEmpty()
                && session.progress().isLatest(scores.get(0))
                && scores.get(0).score() > 0;
        int rows = Math.min(HighScore.KEPT, scores.size());
        Kit kit = new Menus(window, hands, page)
                .card(
                        record ? "new-best" : session.phase() == Phase.WON ? "time-up" : "round-over",
                        words.name(session.sim().level().name()),
                        400,
                        206 + 30 * rows);
        kit.centre(kit.label(Integer.toString(session.sim().round().score()), 56, Kit.EMBER), 200, 136, page.node);
        for (int rank = 0; rank < rows; rank++) {
            HighScore score = scores.get(rank);
            float y = 200 + rank * 30;
            if (session.progress().isLatest(score)) {
                kit.beside(kit.card(320, 28, 10, Kit.SLATE, 1), 40, y, page.node);
            }
            List<String> cells = List.of(
                    Integer.toString(rank + 1),
                    Integer.toString(score.score()),
                    words.with("tier", score.tier()),
                    ArcadeHud.time(score.seconds()));
            for (int cell = 0; cell < cells.size(); cell++) {
                kit.beside(
                        kit.label(cells.get(cell), 17, cell == 1 ? Kit.CREAM : Kit.MIST),
                        List.of(56f, 96f, 190f, 296f).get(cell),
                        y,
                        page.node);
            }
        }
        page.column(
                kit,
                words,
                List.of(new Item("one-more", session::restart), new Item("title", session::toTitle)),
                75,
                216 + 30 * rows);
    }
}
