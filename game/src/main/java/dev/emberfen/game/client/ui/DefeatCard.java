package dev.emberfen.game.client.ui;

import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.ModelThumbnails;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.StackPanel;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.timeline.DefeatCause;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The card beside a failed attempt: the chain that led there, in pictures, and the ways on. */
record DefeatCard(UiStyle style, ScreenContext context, Page page) {
    private static final int MAX_LINKS = 6;
    private static final int PER_ROW = 3;
    private static final float PADDING = 26;
    private static final float CELL = 66;
    private static final float ARROW = 26;
    private static final float HEADER = 78;

    /** A run of things of one kind, such as a fuse, counts as its first and last. A long chain keeps both its ends. */
    static List<DefeatCause.Link> folded(List<DefeatCause.Link> chain) {
        List<DefeatCause.Link> kept = IntStream.range(0, chain.size())
                .filter(index -> index == 0
                        || index == chain.size() - 1
                        || chain.subList(index - 1, index + 2).stream()
                                        .map(link -> link.thing().type().name())
                                        .distinct()
                                        .count()
                                > 1)
                .mapToObj(chain::get)
                .toList();
        return kept.size() <= MAX_LINKS
                ? kept
                : Stream.concat(kept.stream().limit(2), kept.stream().skip(kept.size() - MAX_LINKS + 2L))
                        .toList();
    }

    /** Undoing is the way out that costs nothing, so it comes first. */
    void build() {
        Session session = context.session();
        List<DefeatCause.Link> links =
                folded(session.defeatCause().map(DefeatCause::chain).orElse(List.of()));
        MenuButtons buttons = new MenuButtons(style, context.texts(), UiStyle.SLATE);
        Widget undo = buttons.text("rewind", context.texts().get("undo"), MenuButtons.WIDTH, MenuButtons.HEIGHT)
                .onClick(context.controls().view()::askForUndo);
        context.nameOf(Control.REWIND)
                .map(style::keycap)
                .filter(keycap -> style.widthOf(keycap) < 60)
                .ifPresent(keycap -> undo.add(keycap, Align.LEFT, 14, 0));
        List<Widget> all = new ArrayList<>(List.of(undo));
        all.addAll(buttons.of(List.of(
                new MenuButtons.Item("retry", session::restart),
                new Menus(style, context, page).map(),
                new MenuButtons.Item("title", session.navigator()::toTitle))));

        int rows = (links.size() + PER_ROW - 1) / PER_ROW;
        float chainHeight = rows * (CELL + 14);
        float width = MenuButtons.WIDTH + 2 * PADDING;
        float height = HEADER + chainHeight + all.size() * MenuButtons.PITCH + PADDING - 8;
        float top = (style.height() - height) / 2;
        style.put(style.card(width, height, 26, UiStyle.INK, 0.93f), PADDING, top, page.node());
        style.putCentred(
                style.label(context.texts().get("defeated"), 30, UiStyle.CREAM, width - PADDING),
                PADDING + width / 2,
                top + 42,
                page.node());
        for (int index = 0; index < links.size(); index++) {
            int row = index / PER_ROW;
            int inRow = Math.min(PER_ROW, links.size() - row * PER_ROW);
            float x = 2 * PADDING + (index % PER_ROW + (PER_ROW - inRow) / 2f) * (CELL + ARROW);
            float y = top + HEADER + row * (CELL + 14);
            if (index > 0) {
                style.putCentred(style.icon(Icon.ARROW, 16, UiStyle.MIST, 1), x - ARROW / 2, y + CELL / 2, page.node());
            }
            style.put(cell(links.get(index)), x, y, page.node());
        }
        style.put(buttons.column(all), 2 * PADDING, top + HEADER + chainHeight, page.node());
        if (context.controls().device().isMouseOnly()) {
            // Where it was a moment ago, in play.
            Widget arrow = new MenuButtons(style, context.texts(), UiStyle.INK).icon("undo", Icon.UNDO, Hud.BUTTON);
            style.put(
                    arrow.onClick(context.controls().view()::askForUndo), Hud.undoLeft(style), Hud.MARGIN, page.node());
        }
    }

    private Panel cell(DefeatCause.Link link) {
        Rules rules = context.session().sim().level().rules();
        Badges badges = new Badges(style.scaled(0.85f), rules);
        StackPanel cell = style.card(CELL, CELL, 14, UiStyle.SLATE, 1);
        String model = link.thing().model();
        if (!model.isEmpty()) {
            cell.add(
                    style.picture(
                            "model " + model + true,
                            CELL - 14,
                            side -> ModelThumbnails.of(rules.models().get(model), side, false),
                            0xffffff,
                            1),
                    Align.CENTRE);
        }
        badges.part(link)
                .ifPresent(badge -> cell.add(
                        badge,
                        model.isEmpty() ? Align.CENTRE : Align.TOP_LEFT,
                        model.isEmpty() ? 0 : -5,
                        model.isEmpty() ? 0 : -5));
        if (link.buff().isPresent()) {
            badges.fate(link.sign()).ifPresent(badge -> cell.add(badge, Align.TOP_LEFT, CELL - 21, CELL - 21));
        }
        return cell;
    }
}
