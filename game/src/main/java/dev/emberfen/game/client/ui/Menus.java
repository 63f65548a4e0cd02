package dev.emberfen.game.client.ui;

import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.ui.MenuButtons.Item;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.Layouts;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.settings.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The screens that are a column of buttons: the title, the pause, and the end of an attempt. */
public record Menus(UiStyle window, ScreenContext context, Page page) {
    private static final float PADDING = 36;
    private static final float HEADER_HEIGHT = 112;
    private static final float HELP_ROW = 28;
    private static final float HELP_WIDTH = 330;

    private Item opens(String key, Phase overlay) {
        return new Item(key, () -> context.session().open(overlay));
    }

    /** Its id is the same, whether it opens a list or the islands. */
    Item map() {
        return new Item("map", context.session().campaign().regions().isEmpty() ? "map" : "islands", () -> {
            context.positions().forgetPage(Phase.MAP);
            context.session().open(Phase.MAP);
        });
    }

    /** Dark bars above and below a scene, and a button to skip it. */
    void scene() {
        float bar = window.height() * 0.075f;
        window.put(window.card(window.width() + 4, bar, 0, UiStyle.INK, 1), -2, -1, page.node());
        window.put(window.card(window.width() + 4, bar, 0, UiStyle.INK, 1), -2, window.height() - bar + 1, page.node());
        Widget skip = new MenuButtons(window, context.texts(), UiStyle.INK)
                .icon("skip", Icon.FAST, 36)
                .onClick(context.session()::back);
        window.putCentred(skip, window.width() - 44, window.height() - bar / 2, page.node());
    }

    void title() {
        Session session = context.session();
        Translations texts = context.texts();
        UiStyle style = window;
        float x = Math.max(style.width() * 0.06f, style.width() * 0.18f - 160);
        float y = style.height() / 2 - 268;
        style.put(style.icon(Icon.FLAME, 76, UiStyle.RED, 1), x - 8, y, page.node());
        style.put(style.icon(Icon.FLAME, 46, UiStyle.EMBER, 1), x + 7, y + 27, page.node());
        style.put(style.label(texts.get("game"), 64, UiStyle.CREAM), x - 3, y + 78, page.node());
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
                page.node());
        List<Item> main = List.of(
                new Item(session.canContinue() ? "continue" : "play", session.navigator()::play),
                map(),
                new Item(
                        "windfall",
                        () -> context.enter(context.platform().assets().windfall())));
        MenuButtons buttons = new MenuButtons(style, texts, UiStyle.INK);
        Panel menu = buttons.titleMenu(
                buttons.of(main),
                List.of(
                        opens("journal", Phase.JOURNAL),
                        opens("options", Phase.OPTIONS),
                        opens("packs", Phase.PACKS),
                        new Item("workshop", context.platform().modes()::choosePackToEdit),
                        opens("credits", Phase.CREDITS),
                        new Item("quit", context.platform().modes()::quit)));
        style.put(menu, x, y + 222, page.node());
        Widget saves = buttons.text(
                        "saves", texts.with("saves.slot", context.settings().get(Option.SLOT)), 84, 33)
                .onClick(() -> session.open(Phase.SAVES));
        style.put(saves, x + MenuButtons.WIDTH + 8, y + 227, page.node());
        new FindingsCard(style, texts).show("packs.refused", context.positions().packErrors(), page.node());
    }

    /** The closing scene plays first, with only a skip button in a corner. */
    void ending() {
        Session session = context.session();
        Translations texts = context.texts();
        UiStyle style = window;
        MenuButtons buttons = new MenuButtons(style, texts, UiStyle.INK);
        if (!session.hasEnded()) {
            Widget skip = buttons.icon("skip", Icon.RIGHT, 42).onClick(() -> session.open(Phase.CREDITS));
            style.put(skip, style.width() - 66, style.height() - 66, page.node());
            return;
        }
        float x = Math.max(style.width() * 0.06f, style.width() * 0.18f - 160);
        float y = style.height() / 2 - 170;
        style.put(style.icon(Icon.FLAME, 76, UiStyle.RED, 1), x - 8, y, page.node());
        style.put(style.icon(Icon.FLAME, 46, UiStyle.EMBER, 1), x + 7, y + 27, page.node());
        style.put(style.label(texts.get("the-end"), 64, UiStyle.CREAM), x - 3, y + 78, page.node());
        style.put(style.label(texts.get("thanks"), 20, UiStyle.CREAM), x, y + 160, page.node());
        List<Item> items = List.of(opens("credits", Phase.CREDITS), new Item("title", session.navigator()::toTitle));
        style.put(buttons.column(buttons.of(items)), x, y + 222, page.node());
    }

    void paused() {
        Session session = context.session();
        List<Item> items =
                new ArrayList<>(List.of(new Item("resume", session::back), new Item("restart", session::restart)));
        if (session.navigator().canLeave()) {
            items.add(new Item(
                    "leave",
                    () -> session.navigator().travelTo(session.underWay().level())));
        }
        if (session.isScoredRound()) {
            items.add(opens("props", Phase.JOURNAL));
        } else if (!session.isReplay()) {
            Collections.addAll(items, map(), opens("journal", Phase.JOURNAL));
        }
        items.add(opens("options", Phase.OPTIONS));
        if (!session.isReplay()) {
            items.add(new Item("title", session.navigator()::toTitle));
        }
        items.add(new Item("quit", context.platform().modes()::quit));
        if (session.isScoredRound()) {
            UiStyle small =
                    card("paused", levelName(), MenuButtons.WIDTH + 2 * PADDING, items.size() * MenuButtons.PITCH);
            putColumn(small, items, PADDING, HEADER_HEIGHT);
            return;
        }
        UiStyle style =
                card("paused", levelName(), MenuButtons.WIDTH + HELP_WIDTH + 3.5f * PADDING, 8 * MenuButtons.PITCH);
        putColumn(style, items, PADDING, HEADER_HEIGHT);
        style.put(
                controlsHelp(style),
                MenuButtons.WIDTH + 2.5f * PADDING,
                HEADER_HEIGHT + 22 - HELP_ROW / 2,
                page.node());
    }

    /** Adds a column of buttons to a card. */
    public void putColumn(UiStyle style, List<Item> items, float x, float y) {
        MenuButtons buttons = new MenuButtons(style, context.texts(), UiStyle.SLATE);
        style.put(buttons.column(buttons.of(items)), x, y, page.node());
    }

    /** A table of what each key does. */
    private Panel controlsHelp(UiStyle style) {
        Session session = context.session();
        Layouts layouts = style.layouts();
        List<Control> shown = List.of(
                Control.UP,
                Control.HANDS,
                Control.STRIKE,
                Control.THROW,
                Control.CAST,
                Control.NEXT_SKILL,
                Control.REWIND,
                Control.FAST,
                Control.LOOK,
                Control.ZOOM_IN,
                Control.RESTART,
                Control.HINT,
                Control.MAP,
                Control.JOURNAL);
        List<Panel> cells = new ArrayList<>();
        for (Control control : shown) {
            Optional<String> key = control == Control.UP ? ControlPrompts.moveKeys(context) : context.nameOf(control);
            if (key.isPresent()
                    && (!session.sim().level().skills().isEmpty()
                            || (control != Control.CAST && control != Control.NEXT_SKILL))) {
                String does = context.texts().get(control == Control.UP ? "move" : control.key());
                cells.add(layouts.cell(200, HELP_ROW, Align.LEFT, style.label(does, 16, UiStyle.MIST, 190)));
                cells.add(layouts.cell(HELP_WIDTH - 200, HELP_ROW, Align.LEFT, style.keycap(key.get())));
            }
        }
        return layouts.grid(2, 0, 0, cells);
    }

    void won() {
        Session session = context.session();
        Optional<Level> next = session.progress().after(session.sim().level());
        Item again = new Item("replay", session::restart);
        UiStyle card = resultCard(
                "won",
                next.isEmpty() ? context.texts().get("finished") : levelName(),
                List.of(),
                List.of(
                        next.map(level -> new Item(
                                        "next", () -> session.navigator().enter(level)))
                                .orElse(
                                        session.campaign().ending().isPresent()
                                                ? new Item("go-home", session.navigator()::showEnding)
                                                : new Item("credits", session.navigator()::showEnding)),
                        again,
                        map(),
                        new Item("title", session.navigator()::toTitle)));
        new PrizeMarks(card, session.progress()).of(session.sim().level(), 40).ifPresent(marks -> {
            float width = card.widthOf(marks) + 28;
            card.put(
                    card.card(width, 56, 28, UiStyle.INK, 0.93f).add(marks, Align.CENTRE),
                    (MenuButtons.WIDTH + 3 * PADDING - width) / 2,
                    -64,
                    page.node());
        });
    }

    void watched() {
        resultCard(
                "watched",
                levelName(),
                List.of(),
                List.of(
                        new Item("watch-again", context.session()::restart),
                        new Item("quit", context.platform().modes()::quit)));
    }

    private String levelName() {
        return context.texts().name(context.session().sim().level().name());
    }

    /** The card at the end of an attempt. The buttons in {@code first} go above those for the items. */
    private UiStyle resultCard(String heading, String detail, List<Widget> first, List<Item> items) {
        MenuButtons buttons = new MenuButtons(window, context.texts(), UiStyle.SLATE);
        List<Widget> all =
                Stream.concat(first.stream(), buttons.of(items).stream()).toList();
        UiStyle card = card(heading, detail, MenuButtons.WIDTH + 3 * PADDING, all.size() * MenuButtons.PITCH);
        card.put(buttons.column(all), 1.5f * PADDING, HEADER_HEIGHT, page.node());
        return card;
    }

    /** Dims the level and puts a card over it. Returns a style whose origin is the card's top left. */
    public UiStyle card(String heading, String detail, float width, float bodyHeight) {
        float height = HEADER_HEIGHT + bodyHeight + PADDING - 8;
        UiStyle style = window.centred(width, height);
        style.tintWindow(UiStyle.INK, 0.3f, page.node());
        style.put(style.card(width, height, 26, UiStyle.INK, 0.93f), 0, 0, page.node());
        style.putCentred(
                style.label(context.texts().get(heading), 32, UiStyle.CREAM, width - PADDING),
                width / 2,
                46,
                page.node());
        style.putCentred(style.label(detail, 17, UiStyle.MIST, width - PADDING), width / 2, 82, page.node());
        return style;
    }

    void credits() {
        Sheet sheet = Sheet.open(window, context, page, "credits");
        UiStyle style = sheet.style();
        Translations texts = context.texts();
        Layouts layouts = style.layouts();
        sheet.putCentred(style.icon(Icon.FLAME, 44, UiStyle.EMBER, 1), 62);
        sheet.putCentred(style.label(texts.get("game"), 30, UiStyle.CREAM), 108);
        sheet.putCentred(style.label(texts.get("credits.own"), 16, UiStyle.MIST, 820), 144);
        List<String> works = List.of(texts.get("credits.works").split("\\s*;\\s*", -1));
        int perColumn = (works.size() + 1) / 2;
        float height = Math.min(36, 290f / perColumn);
        List<Panel> rows = new ArrayList<>();
        for (String work : works) {
            List<String> parts = List.of(work.split("\\s*\\|\\s*", -1));
            rows.add(layouts.row(
                    0,
                    List.of(
                            layouts.cell(200, height, Align.LEFT, style.label(parts.get(0), 16, UiStyle.CREAM, 190)),
                            layouts.cell(
                                    180,
                                    height,
                                    Align.LEFT,
                                    style.label(parts.get(parts.size() - 1), 14, UiStyle.MIST, 180)))));
        }
        sheet.put(layouts.twoColumns(perColumn, 30, 0, rows), 60, 194 - height / 2);
        sheet.putCentred(style.label(texts.get("credits.where"), 14, UiStyle.MIST, 820), UiStyle.SHEET_HEIGHT - 36);
    }
}
