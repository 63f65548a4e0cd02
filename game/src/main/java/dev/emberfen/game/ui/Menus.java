package dev.emberfen.game.ui;

import dev.emberfen.game.content.Level;
import dev.emberfen.game.input.Control;
import dev.emberfen.game.session.Phase;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.ui.Page.Item;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The screens that are a column of buttons: the title, the pause, and the end of an attempt. */
record Menus(Kit window, Stagehands hands, Page page) {
    private static final float PADDING = 36;
    private static final float HEAD = 112;
    private static final float ROW = 35;
    private static final float HELP_WIDTH = 330;

    private Item opening(String key, Phase overlay) {
        return new Item(key, () -> hands.session().open(overlay));
    }

    void title() {
        Session session = hands.session();
        Words words = hands.words();
        Kit kit = window;
        page.plates = Kit.INK;
        float x = Math.max(kit.width() * 0.06f, kit.width() * 0.18f - 160);
        float y = kit.height() / 2 - 268;
        kit.put(kit.icon(Icon.FLAME, 76, Kit.RED, 1), x - 8, y, page.node);
        kit.put(kit.icon(Icon.FLAME, 46, Kit.EMBER, 1), x + 7, y + 27, page.node);
        kit.put(kit.label(words.get("game"), 64, Kit.CREAM), x - 3, y + 78, page.node);
        kit.put(
                kit.label(
                        hands.desk().isCampaign()
                                ? words.get("tagline")
                                : session.campaign().name(),
                        20,
                        Kit.CREAM,
                        320),
                x,
                y + 160,
                page.node);
        List<Item> main = List.of(
                new Item(session.hasBegun() ? "continue" : "play", session::play),
                opening("map", Phase.MAP),
                new Item("windfall", () -> hands.enter(hands.desk().assets().windfall())));
        page.column(kit, words, main, x, y + 222);
        page.pairs(
                kit,
                words,
                List.of(
                        opening("journal", Phase.JOURNAL),
                        opening("options", Phase.OPTIONS),
                        opening("packs", Phase.PACKS),
                        new Item("workshop", hands.desk().doors()::choosePackToEdit),
                        opening("credits", Phase.CREDITS),
                        new Item("quit", hands.desk().doors()::quit)),
                x,
                y + 222 + main.size() * Page.BUTTON_PITCH);
        new FaultsCard(kit, words).show("packs.refused", hands.marks().refusal(), page.node);
    }

    /** The scene plays by itself first. It can be skipped from a corner. */
    void ending() {
        Session session = hands.session();
        Words words = hands.words();
        Kit kit = window;
        page.plates = Kit.INK;
        if (!session.hasEnded()) {
            page.iconButton(kit, "skip", Icon.RIGHT, kit.width() - 66, kit.height() - 66, 42)
                    .onAccept(() -> session.open(Phase.CREDITS));
            return;
        }
        float x = Math.max(kit.width() * 0.06f, kit.width() * 0.18f - 160);
        float y = kit.height() / 2 - 170;
        kit.put(kit.icon(Icon.FLAME, 76, Kit.RED, 1), x - 8, y, page.node);
        kit.put(kit.icon(Icon.FLAME, 46, Kit.EMBER, 1), x + 7, y + 27, page.node);
        kit.put(kit.label(words.get("the-end"), 64, Kit.CREAM), x - 3, y + 78, page.node);
        kit.put(kit.label(words.get("thanks"), 20, Kit.CREAM), x, y + 160, page.node);
        page.column(
                kit,
                words,
                List.of(opening("credits", Phase.CREDITS), new Item("title", session::toTitle)),
                x,
                y + 222);
    }

    void paused() {
        Session session = hands.session();
        List<Item> items =
                new ArrayList<>(List.of(new Item("resume", session::back), new Item("restart", session::restart)));
        if (session.isArcade()) {
            items.add(opening("props", Phase.JOURNAL));
        } else if (!session.isReplay()) {
            Collections.addAll(items, opening("map", Phase.MAP), opening("journal", Phase.JOURNAL));
        }
        items.add(opening("options", Phase.OPTIONS));
        if (!session.isReplay()) {
            items.add(new Item("title", session::toTitle));
        }
        items.add(new Item("quit", hands.desk().doors()::quit));
        if (session.isArcade()) {
            Kit small = card("paused", levelName(), Page.BUTTON_WIDTH + 2 * PADDING, items.size() * Page.BUTTON_PITCH);
            page.column(small, hands.words(), items, PADDING, HEAD);
            return;
        }
        Kit kit = card("paused", levelName(), Page.BUTTON_WIDTH + HELP_WIDTH + 3.5f * PADDING, 7 * Page.BUTTON_PITCH);
        page.column(kit, hands.words(), items, PADDING, HEAD);
        List<Control> shown = List.of(
                Control.UP,
                Control.HANDS,
                Control.STRIKE,
                Control.THROW,
                Control.CAST,
                Control.NEXT_SKILL,
                Control.REWIND,
                Control.RESTART,
                Control.HINT,
                Control.JOURNAL);
        float y = HEAD + 22;
        for (Control control : shown) {
            Optional<String> key = control == Control.UP ? Prompts.moveKeys(hands) : hands.nameOf(control);
            if (key.isPresent()
                    && (!session.sim().level().skills().isEmpty()
                            || (control != Control.CAST && control != Control.NEXT_SKILL))) {
                float x = Page.BUTTON_WIDTH + 2.5f * PADDING;
                kit.beside(
                        kit.label(hands.words().get(control == Control.UP ? "move" : control.key()), 16, Kit.MIST, 190),
                        x,
                        y,
                        page.node);
                kit.keycap(key.get(), x + 200, y, page.node);
                y += ROW;
            }
        }
    }

    void won() {
        Session session = hands.session();
        Optional<Level> next = session.progress().after(session.sim().level());
        Item again = new Item("replay", session::restart);
        verdict(
                "won",
                next.isEmpty() ? hands.words().get("finished") : levelName(),
                0,
                List.of(
                        next.map(level -> new Item("next", () -> session.enter(level)))
                                .orElse(
                                        session.campaign().ending().isPresent()
                                                ? new Item("go-home", session::end)
                                                : new Item("credits", session::end)),
                        again,
                        opening("map", Phase.MAP),
                        new Item("title", session::toTitle)));
    }

    /** Rewinding is the way out that costs nothing, so it comes first. */
    void defeated() {
        Session session = hands.session();
        Kit kit = verdict(
                "defeated",
                levelName(),
                Page.BUTTON_PITCH,
                List.of(
                        new Item("retry", session::restart),
                        opening("map", Phase.MAP),
                        new Item("title", session::toTitle)));
        String key = hands.nameOf(Control.REWIND).orElse("");
        Widget rewind = page.button(
                        kit, "rewind", hands.words().get("rewind"), 1.5f * PADDING, HEAD, Page.BUTTON_WIDTH, 43)
                .onAccept(hands.controls()::rewindAWhile);
        if (!key.isEmpty() && kit.keycapWidth(key) < 60) {
            kit.keycap(key, 1.5f * PADDING + 14, HEAD + rewind.height / 2, page.node);
        }
        page.first = rewind.id;
    }

    void watched() {
        verdict(
                "watched",
                levelName(),
                0,
                List.of(
                        new Item("watch-again", hands.session()::restart),
                        new Item("quit", hands.desk().doors()::quit)));
    }

    private String levelName() {
        return hands.words().name(hands.session().sim().level().name());
    }

    private Kit verdict(String heading, String detail, float room, List<Item> items) {
        Kit kit = card(heading, detail, Page.BUTTON_WIDTH + 3 * PADDING, room + items.size() * Page.BUTTON_PITCH);
        page.column(kit, hands.words(), items, 1.5f * PADDING, HEAD + room);
        return kit;
    }

    /** Dims the level and puts a card over it. Returns the card's own kit. */
    Kit card(String heading, String detail, float width, float bodyHeight) {
        float height = HEAD + bodyHeight + PADDING - 8;
        Kit kit = window.centred(width, height);
        kit.veil(Kit.INK, 0.3f, page.node);
        kit.put(kit.card(width, height, 26, Kit.INK, 0.93f), 0, 0, page.node);
        kit.centre(kit.label(hands.words().get(heading), 32, Kit.CREAM, width - PADDING), width / 2, 46, page.node);
        kit.centre(kit.label(detail, 17, Kit.MIST, width - PADDING), width / 2, 82, page.node);
        return kit;
    }

    void credits() {
        Kit kit = page.sheet(window, hands, "credits");
        Words words = hands.words();
        float middle = Kit.SHEET_WIDTH / 2;
        kit.centre(kit.icon(Icon.FLAME, 44, Kit.EMBER, 1), middle, 62, page.node);
        kit.centre(kit.label(words.get("game"), 30, Kit.CREAM), middle, 108, page.node);
        kit.centre(kit.label(words.get("credits.own"), 16, Kit.MIST, 820), middle, 144, page.node);
        List<String> works = List.of(words.get("credits.works").split("\\s*;\\s*", -1));
        int rows = (works.size() + 1) / 2;
        for (int i = 0; i < works.size(); i++) {
            List<String> parts = List.of(works.get(i).split("\\s*\\|\\s*", -1));
            float x = i < rows ? 60 : middle + 20;
            float y = 194 + i % rows * Math.min(36, 290f / rows);
            kit.beside(kit.label(parts.get(0), 16, Kit.CREAM, 190), x, y, page.node);
            kit.beside(kit.label(parts.get(parts.size() - 1), 14, Kit.MIST, 180), x + 200, y, page.node);
        }
        kit.centre(kit.label(words.get("credits.where"), 14, Kit.MIST, 820), middle, Kit.SHEET_HEIGHT - 36, page.node);
    }
}
