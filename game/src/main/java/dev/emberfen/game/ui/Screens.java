package dev.emberfen.game.ui;

import com.jme3.scene.Node;
import com.simsilica.lemur.Label;
import dev.emberfen.game.session.Session;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Lays out the screen of each phase but play. */
record Screens(Kit kit, Words words, Session session, Runnable quit) {
    private static final float CARD_PADDING = 36;
    private static final float ROW = 34;
    private static final float CONTROLS_WIDTH = 370;

    /** Adds the phase's screen to {@code parent}, and returns its menu. */
    Optional<Menu> build(Node parent) {
        String level = session.sim().level().name();
        return switch (session.phase()) {
            case WATCHED ->
                Optional.of(verdict(
                        "watched", level, List.of(item("watch-again", session::restart), item("quit", quit)), parent));
            case READY, PLAYING -> Optional.empty();
            case TITLE -> Optional.of(title(parent));
            case PAUSED -> Optional.of(pause(level, parent));
            case DEFEATED -> Optional.of(defeat(level, parent));
            case WON ->
                Optional.of(
                        session.hasNext()
                                ? verdict(
                                        "won",
                                        level,
                                        List.of(
                                                item("next", session::next),
                                                item("replay", session::restart),
                                                item("title", session::toTitle)),
                                        parent)
                                : verdict(
                                        "won",
                                        words.get("finished"),
                                        List.of(
                                                item("title", session::toTitle),
                                                item("replay", session::restart),
                                                item("quit", quit)),
                                        parent));
        };
    }

    private Menu.Item item(String key, Runnable action) {
        return new Menu.Item(words.get(key), action);
    }

    private Menu title(Node parent) {
        float x = kit.width() * 0.065f;
        float y = kit.height() / 2 - 190;
        kit.put(kit.picture(Pictures.flame(kit.pixels(76)), Kit.RED, 1), x - 8, y, parent);
        kit.put(kit.picture(Pictures.flame(kit.pixels(46)), Kit.EMBER, 1), x + 7, y + 27, parent);
        kit.put(kit.label(words.get("game"), 68, Kit.INK), x - 4, y + 82, parent)
                .setAlpha(0.35f);
        kit.put(kit.label(words.get("game"), 68, Kit.CREAM), x - 4, y + 78, parent);
        kit.put(kit.label(words.get("tagline"), 20, Kit.CREAM), x, y + 162, parent)
                .setAlpha(0.85f);
        return new Menu(
                kit,
                List.of(item(session.hasBegun() ? "continue" : "play", session::play), item("quit", quit)),
                x,
                y + 230,
                parent);
    }

    private Menu verdict(String heading, String detail, List<Menu.Item> items, Node parent) {
        float width = Menu.WIDTH + 3 * CARD_PADDING;
        float top = card(heading, detail, width, items.size() * Menu.PITCH, parent);
        return new Menu(kit, items, (kit.width() - Menu.WIDTH) / 2, top, parent);
    }

    /** Rewinding is the way out that costs nothing, so it is shown above the buttons. */
    private Menu defeat(String level, Node parent) {
        List<Menu.Item> items = List.of(item("retry", session::restart), item("title", session::toTitle));
        float top =
                card("defeated", level, Menu.WIDTH + 3 * CARD_PADDING, items.size() * Menu.PITCH + ROW + 12, parent);
        Label cap = kit.keycap(words.get("key.rewind"));
        Label does = kit.label(words.get("hold-to-rewind"), 17, Kit.CREAM);
        float left = (kit.width() - kit.widthOf(cap) - kit.widthOf(does) - 10) / 2;
        kit.put(cap, left, top, parent);
        kit.put(does, left + kit.widthOf(cap) + 10, top + 1, parent);
        return new Menu(kit, items, (kit.width() - Menu.WIDTH) / 2, top + ROW + 12, parent);
    }

    private Menu pause(String level, Node parent) {
        List<Menu.Item> items = Stream.of(
                        item("resume", session::togglePause),
                        item("restart", session::restart),
                        session.isReplay() ? null : item("title", session::toTitle),
                        item("quit", quit))
                .filter(Objects::nonNull)
                .toList();
        float width = Menu.WIDTH + CONTROLS_WIDTH + 3.5f * CARD_PADDING;
        float top = card("paused", level, width, 8.4f * ROW, parent);
        float left = (kit.width() - width) / 2 + CARD_PADDING;
        float x = left + Menu.WIDTH + 1.5f * CARD_PADDING;
        List<List<String>> rows = List.of(
                List.of("move", "key.move"),
                List.of("lift-or-drop", "key.lift", "key.secondary"),
                List.of("strike-or-hold-out", "key.strike", "key.primary"),
                List.of("hold-to-throw", "key.throw", "key.secondary"),
                List.of("hold-to-cast", "key.skills", "key.cast"),
                List.of("hold-to-rewind", "key.rewind"),
                List.of("restart", "key.restart"),
                List.of("pause", "key.pause"));
        for (int row = 0; row < rows.size(); row++) {
            control(rows.get(row), x, top + 4 + row * ROW, parent);
        }
        return new Menu(kit, items, left, top, parent);
    }

    /** What a control does, and then its keys. */
    private void control(List<String> row, float x, float y, Node parent) {
        kit.put(kit.label(words.get(row.get(0)), 16, Kit.MIST), x, y + 2, parent);
        float next = x + CONTROLS_WIDTH / 2;
        for (String key : row.subList(1, row.size())) {
            next += kit.widthOf(kit.put(kit.keycap(words.get(key)), next, y, parent)) + 8;
        }
    }

    /** Dims the level and puts a card over it. Returns where the card's body starts. */
    private float card(String heading, String detail, float width, float bodyHeight, Node parent) {
        float height = bodyHeight + 100 + 1.5f * CARD_PADDING;
        float top = (kit.height() - height) / 2;
        kit.put(kit.veil(Kit.INK, 0.35f), 0, 0, parent);
        kit.centre(kit.card(width, height, 26, Kit.INK, 0.9f), kit.width() / 2, top, parent);
        kit.centre(kit.label(words.get(heading), 34, Kit.CREAM), kit.width() / 2, top + CARD_PADDING - 6, parent);
        kit.centre(kit.label(Hud.shortened(detail), 17, Kit.MIST), kit.width() / 2, top + CARD_PADDING + 40, parent);
        return top + CARD_PADDING + 90;
    }
}
