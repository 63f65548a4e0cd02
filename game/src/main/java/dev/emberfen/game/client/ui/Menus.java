package dev.emberfen.game.client.ui;

import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.Page.Item;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The screens that are a column of buttons: the title, the pause, and the end of an attempt. */
public record Menus(UiStyle window, ScreenContext context, Page page) {
    private static final float PADDING = 36;
    private static final float HEAD = 112;
    private static final float ROW = 35;
    private static final float HELP_WIDTH = 330;

    private Item opening(String key, Phase overlay) {
        return new Item(key, () -> context.session().open(overlay));
    }

    void title() {
        Session session = context.session();
        Translations texts = context.texts();
        UiStyle style = window;
        page.plates = UiStyle.INK;
        float x = Math.max(style.width() * 0.06f, style.width() * 0.18f - 160);
        float y = style.height() / 2 - 268;
        style.put(style.icon(Icon.FLAME, 76, UiStyle.RED, 1), x - 8, y, page.node);
        style.put(style.icon(Icon.FLAME, 46, UiStyle.EMBER, 1), x + 7, y + 27, page.node);
        style.put(style.label(texts.get("game"), 64, UiStyle.CREAM), x - 3, y + 78, page.node);
        style.put(
                style.label(
                        context.platform().isCampaign()
                                ? texts.get("tagline")
                                : session.campaign().name(),
                        20,
                        UiStyle.CREAM,
                        320),
                x,
                y + 160,
                page.node);
        List<Item> main = List.of(
                new Item(session.hasBegun() ? "continue" : "play", session::play),
                opening("map", Phase.MAP),
                new Item(
                        "windfall",
                        () -> context.enter(context.platform().assets().windfall())));
        page.column(style, texts, main, x, y + 222);
        page.pairs(
                style,
                texts,
                List.of(
                        opening("journal", Phase.JOURNAL),
                        opening("options", Phase.OPTIONS),
                        opening("packs", Phase.PACKS),
                        new Item("workshop", context.platform().modes()::choosePackToEdit),
                        opening("credits", Phase.CREDITS),
                        new Item("quit", context.platform().modes()::quit)),
                x,
                y + 222 + main.size() * Page.BUTTON_PITCH);
        new FindingsCard(style, texts).show("packs.refused", context.marks().refusal(), page.node);
    }

    /** The scene plays by itself first. It can be skipped from a corner. */
    void ending() {
        Session session = context.session();
        Translations texts = context.texts();
        UiStyle style = window;
        page.plates = UiStyle.INK;
        if (!session.hasEnded()) {
            page.iconButton(style, "skip", Icon.RIGHT, style.width() - 66, style.height() - 66, 42)
                    .onAccept(() -> session.open(Phase.CREDITS));
            return;
        }
        float x = Math.max(style.width() * 0.06f, style.width() * 0.18f - 160);
        float y = style.height() / 2 - 170;
        style.put(style.icon(Icon.FLAME, 76, UiStyle.RED, 1), x - 8, y, page.node);
        style.put(style.icon(Icon.FLAME, 46, UiStyle.EMBER, 1), x + 7, y + 27, page.node);
        style.put(style.label(texts.get("the-end"), 64, UiStyle.CREAM), x - 3, y + 78, page.node);
        style.put(style.label(texts.get("thanks"), 20, UiStyle.CREAM), x, y + 160, page.node);
        page.column(
                style,
                texts,
                List.of(opening("credits", Phase.CREDITS), new Item("title", session::toTitle)),
                x,
                y + 222);
    }

    void paused() {
        Session session = context.session();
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
        items.add(new Item("quit", context.platform().modes()::quit));
        if (session.isArcade()) {
            UiStyle small =
                    card("paused", levelName(), Page.BUTTON_WIDTH + 2 * PADDING, items.size() * Page.BUTTON_PITCH);
            page.column(small, context.texts(), items, PADDING, HEAD);
            return;
        }
        UiStyle style =
                card("paused", levelName(), Page.BUTTON_WIDTH + HELP_WIDTH + 3.5f * PADDING, 7 * Page.BUTTON_PITCH);
        page.column(style, context.texts(), items, PADDING, HEAD);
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
            Optional<String> key = control == Control.UP ? ControlPrompts.moveKeys(context) : context.nameOf(control);
            if (key.isPresent()
                    && (!session.sim().level().skills().isEmpty()
                            || (control != Control.CAST && control != Control.NEXT_SKILL))) {
                float x = Page.BUTTON_WIDTH + 2.5f * PADDING;
                style.beside(
                        style.label(
                                context.texts().get(control == Control.UP ? "move" : control.key()),
                                16,
                                UiStyle.MIST,
                                190),
                        x,
                        y,
                        page.node);
                style.keycap(key.get(), x + 200, y, page.node);
                y += ROW;
            }
        }
    }

    void won() {
        Session session = context.session();
        Optional<Level> next = session.progress().after(session.sim().level());
        Item again = new Item("replay", session::restart);
        verdict(
                "won",
                next.isEmpty() ? context.texts().get("finished") : levelName(),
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
        Session session = context.session();
        UiStyle style = verdict(
                "defeated",
                levelName(),
                Page.BUTTON_PITCH,
                List.of(
                        new Item("retry", session::restart),
                        opening("map", Phase.MAP),
                        new Item("title", session::toTitle)));
        String key = context.nameOf(Control.REWIND).orElse("");
        Widget rewind = page.button(
                        style, "rewind", context.texts().get("rewind"), 1.5f * PADDING, HEAD, Page.BUTTON_WIDTH, 43)
                .onAccept(context.controls()::rewindAWhile);
        if (!key.isEmpty() && style.keycapWidth(key) < 60) {
            style.keycap(key, 1.5f * PADDING + 14, HEAD + rewind.height / 2, page.node);
        }
        page.first = rewind.id;
    }

    void watched() {
        verdict(
                "watched",
                levelName(),
                0,
                List.of(
                        new Item("watch-again", context.session()::restart),
                        new Item("quit", context.platform().modes()::quit)));
    }

    private String levelName() {
        return context.texts().name(context.session().sim().level().name());
    }

    private UiStyle verdict(String heading, String detail, float room, List<Item> items) {
        UiStyle style = card(heading, detail, Page.BUTTON_WIDTH + 3 * PADDING, room + items.size() * Page.BUTTON_PITCH);
        page.column(style, context.texts(), items, 1.5f * PADDING, HEAD + room);
        return style;
    }

    /** Dims the level and puts a card over it. Returns the card's own kit. */
    public UiStyle card(String heading, String detail, float width, float bodyHeight) {
        float height = HEAD + bodyHeight + PADDING - 8;
        UiStyle style = window.centred(width, height);
        style.veil(UiStyle.INK, 0.3f, page.node);
        style.put(style.card(width, height, 26, UiStyle.INK, 0.93f), 0, 0, page.node);
        style.centre(
                style.label(context.texts().get(heading), 32, UiStyle.CREAM, width - PADDING),
                width / 2,
                46,
                page.node);
        style.centre(style.label(detail, 17, UiStyle.MIST, width - PADDING), width / 2, 82, page.node);
        return style;
    }

    void credits() {
        UiStyle style = page.sheet(window, context, "credits");
        Translations texts = context.texts();
        float middle = UiStyle.SHEET_WIDTH / 2;
        style.centre(style.icon(Icon.FLAME, 44, UiStyle.EMBER, 1), middle, 62, page.node);
        style.centre(style.label(texts.get("game"), 30, UiStyle.CREAM), middle, 108, page.node);
        style.centre(style.label(texts.get("credits.own"), 16, UiStyle.MIST, 820), middle, 144, page.node);
        List<String> works = List.of(texts.get("credits.works").split("\\s*;\\s*", -1));
        int rows = (works.size() + 1) / 2;
        for (int i = 0; i < works.size(); i++) {
            List<String> parts = List.of(works.get(i).split("\\s*\\|\\s*", -1));
            float x = i < rows ? 60 : middle + 20;
            float y = 194 + i % rows * Math.min(36, 290f / rows);
            style.beside(style.label(parts.get(0), 16, UiStyle.CREAM, 190), x, y, page.node);
            style.beside(style.label(parts.get(parts.size() - 1), 14, UiStyle.MIST, 180), x + 200, y, page.node);
        }
        style.centre(
                style.label(texts.get("credits.where"), 14, UiStyle.MIST, 820),
                middle,
                UiStyle.SHEET_HEIGHT - 36,
                page.node);
    }
}
