package dev.emberfen.game.ui;

import com.jme3.scene.Node;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.game.content.Rules;
import dev.emberfen.game.session.Phase;
import java.util.List;
import java.util.stream.Stream;

/** Each recipe of the table in pictures alone: this and that make those. One not yet witnessed is a silhouette. */
record JournalPage(Kit window, Stagehands hands, Page page) {
    static final float CARD_WIDTH = 274;
    static final float CARD_HEIGHT = 96;

    private static final int COLUMNS = 3;
    private static final int PER_LEAF = 12;

    void build() {
        Kit kit = page.sheet(window, hands, "journal");
        Rules rules = hands.session().sim().level().rules();
        List<Recipe> recipes = rules.table().recipes();
        int leaf = hands.marks().leaf(Phase.JOURNAL, 0);
        page.leaves(
                kit,
                leaf,
                (recipes.size() + PER_LEAF - 1) / PER_LEAF,
                to -> hands.marks().turnTo(Phase.JOURNAL, to));
        long seen = recipes.stream().filter(hands.session().progress()::hasSeen).count();
        kit.centre(kit.label(seen + " / " + recipes.size(), 20, Kit.EMBER), Kit.SHEET_WIDTH / 2, 41, page.node);
        for (int i = leaf * PER_LEAF; i < Math.min(recipes.size(), (leaf + 1) * PER_LEAF); i++) {
            int row = i % PER_LEAF / COLUMNS;
            entry(
                    kit,
                    rules,
                    recipes.get(i),
                    hands.session().progress().hasSeen(recipes.get(i)),
                    27 + i % COLUMNS * (CARD_WIDTH + 12),
                    90 + row * (CARD_HEIGHT + 16),
                    page.node);
        }
    }

    /** One recipe's card, by its top left corner. */
    static void entry(Kit kit, Rules rules, Recipe recipe, boolean seen, float x, float y, Node parent) {
        BuffPictures pictures = new BuffPictures(kit, rules);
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
        kit.put(kit.card(CARD_WIDTH, CARD_HEIGHT, 18, Kit.SLATE, seen ? 1 : 0.5f), x, y, parent);
        pictures.draw(recipe.incoming(), seen, false, at, middle, size, parent);
        for (int i = 0; i < recipe.requires().size() + recipe.unless().size(); i++) {
            boolean without = i >= recipe.requires().size();
            kit.centre(kit.icon(Icon.PLUS, size * 0.3f, Kit.MIST, seen ? 1 : 0.35f), at + step / 2, middle, parent);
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
            kit.centre(
                    kit.icon(
                            i == 0 ? Icon.ARROW : Icon.PLUS, size * (i == 0 ? 0.4f : 0.3f), Kit.MIST, seen ? 1 : 0.35f),
                    at + step / 2,
                    middle,
                    parent);
            at += step;
            if (results.isEmpty()) {
                kit.centre(
                        kit.icon(
                                seen ? Icon.NOTHING : Icon.UNKNOWN,
                                size * 0.7f,
                                seen ? Kit.MIST : BuffPictures.SHADOW,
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
