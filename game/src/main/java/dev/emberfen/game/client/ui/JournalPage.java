package dev.emberfen.game.client.ui;

import com.jme3.scene.Node;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.game.client.ui.picture.BuffPictures;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.session.flow.Phase;
import java.util.List;
import java.util.stream.Stream;

/** Each recipe of the table in pictures alone: this and that make those. One not yet witnessed is a silhouette. */
record JournalPage(UiStyle window, ScreenContext context, Page page) {
    static final float CARD_WIDTH = 274;
    static final float CARD_HEIGHT = 96;

    private static final int COLUMNS = 3;
    private static final int PER_LEAF = 12;

    void build() {
        UiStyle style = page.sheet(window, context, "journal");
        Rules rules = context.session().sim().level().rules();
        List<Recipe> recipes = rules.table().recipes();
        int leaf = context.marks().leaf(Phase.JOURNAL, 0);
        page.leaves(
                style,
                leaf,
                (recipes.size() + PER_LEAF - 1) / PER_LEAF,
                to -> context.marks().turnTo(Phase.JOURNAL, to));
        long seen =
                recipes.stream().filter(context.session().progress()::hasSeen).count();
        style.centre(
                style.label(seen + " / " + recipes.size(), 20, UiStyle.EMBER), UiStyle.SHEET_WIDTH / 2, 41, page.node);
        for (int i = leaf * PER_LEAF; i < Math.min(recipes.size(), (leaf + 1) * PER_LEAF); i++) {
            int row = i % PER_LEAF / COLUMNS;
            entry(
                    style,
                    rules,
                    recipes.get(i),
                    context.session().progress().hasSeen(recipes.get(i)),
                    27 + i % COLUMNS * (CARD_WIDTH + 12),
                    90 + row * (CARD_HEIGHT + 16),
                    page.node);
        }
    }

    /** One recipe's card, by its top left corner. */
    static void entry(UiStyle style, Rules rules, Recipe recipe, boolean seen, float x, float y, Node parent) {
        BuffPictures pictures = new BuffPictures(style, rules);
        // A result's outline would give it away.
        List<Buff> results = seen
                ? Stream.concat(recipe.keeps().stream(), recipe.produces().stream())
                        .toList()
                : List.of();
        int count = 1 + recipe.requires().size() + recipe.unless().size() + Math.max(1, results.size());
        float size = Math.min(56, (CARD_WIDTH - 24) / (count * 1.45f - 0.45f));
        float step = size * 1.45f;
        float middle = y + CARD_HEIGHT / 2;
        float at = x + (CARD_WIDTH - step * (count - 1)) / 2;
        style.put(style.card(CARD_WIDTH, CARD_HEIGHT, 18, UiStyle.SLATE, seen ? 1 : 0.5f), x, y, parent);
        pictures.draw(recipe.incoming(), seen, false, at, middle, size, parent);
        for (int i = 0; i < recipe.requires().size() + recipe.unless().size(); i++) {
            boolean without = i >= recipe.requires().size();
            style.centre(
                    style.icon(Icon.PLUS, size * 0.3f, UiStyle.MIST, seen ? 1 : 0.35f), at + step / 2, middle, parent);
            at += step;
            pictures.draw(
                    without
                            ? recipe.unless().get(i - recipe.requires().size())
                            : recipe.requires().get(i),
                    seen,
                    without,
                    at,
                    middle,
                    size,
                    parent);
        }
        for (int i = 0; i < Math.max(1, results.size()); i++) {
            style.centre(
                    style.icon(
                            i == 0 ? Icon.ARROW : Icon.PLUS,
                            size * (i == 0 ? 0.4f : 0.3f),
                            UiStyle.MIST,
                            seen ? 1 : 0.35f),
                    at + step / 2,
                    middle,
                    parent);
            at += step;
            if (results.isEmpty()) {
                style.centre(
                        style.icon(
                                seen ? Icon.NOTHING : Icon.UNKNOWN,
                                size * 0.7f,
                                seen ? UiStyle.MIST : BuffPictures.SHADOW,
                                1),
                        at,
                        middle,
                        parent);
            } else {
                pictures.draw(results.get(i), seen, false, at, middle, size, parent);
            }
        }
    }
}
