package dev.emberfen.game.client.ui;

import com.simsilica.lemur.Panel;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.game.client.ui.picture.BuffPictures;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.Layouts;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.StackPanel;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The journal screen, which shows each recipe in pictures. One that the player has not yet seen is a silhouette. */
record JournalPage(UiStyle window, ScreenContext context, Page page) {
    private static final float CARD_WIDTH = 274;
    private static final float CARD_HEIGHT = 96;
    private static final int COLUMNS = 3;
    private static final int PER_PAGE = 12;

    void build() {
        Sheet sheet = Sheet.open(window, context, page, "journal");
        UiStyle style = sheet.style();
        Rules rules = context.session().sim().level().rules();
        List<Recipe> recipes = rules.table().recipes();
        Progress progress = context.session().progress();
        int current = context.positions().pageOf(Phase.JOURNAL, 0);
        sheet.addPager(Phase.JOURNAL, current, (recipes.size() + PER_PAGE - 1) / PER_PAGE);
        long seen = recipes.stream().filter(progress::hasSeen).count();
        sheet.putCentred(style.label(seen + " / " + recipes.size(), 20, UiStyle.EMBER), 41);
        List<Panel> cards = recipes.stream()
                .skip((long) current * PER_PAGE)
                .limit(PER_PAGE)
                .map(recipe -> recipeCard(style, rules, recipe, progress.hasSeen(recipe)))
                .toList();
        sheet.put(style.layouts().grid(COLUMNS, 12, 16, cards), 27, 90);
    }

    /** A row of the recipe's inputs, an arrow, and its results. */
    static Panel recipeCard(UiStyle style, Rules rules, Recipe recipe, boolean seen) {
        BuffPictures pictures = new BuffPictures(rules, UiStyle.CREAM);
        // A result's outline would give it away.
        List<Buff> results = seen
                ? Stream.concat(recipe.keeps().stream(), recipe.produces().stream())
                        .toList()
                : List.of();
        int count = 1 + recipe.requires().size() + recipe.unless().size() + Math.max(1, results.size());
        float size = Math.min(56, (CARD_WIDTH - 24) / (count * 1.45f - 0.45f));
        float signOpacity = seen ? 1 : 0.35f;
        Supplier<Panel> plus = () -> style.icon(Icon.PLUS, size * 0.3f, UiStyle.MIST, signOpacity);
        List<Panel> items = new ArrayList<>(List.of(draw(style, pictures.of(recipe.incoming(), seen, false), size)));
        recipe.requires()
                .forEach(buff ->
                        Collections.addAll(items, plus.get(), draw(style, pictures.of(buff, seen, false), size)));
        recipe.unless()
                .forEach(buff ->
                        Collections.addAll(items, plus.get(), draw(style, pictures.of(buff, seen, true), size)));
        items.add(style.icon(Icon.ARROW, size * 0.4f, UiStyle.MIST, signOpacity));
        if (results.isEmpty()) {
            items.add(style.icon(
                    seen ? Icon.NOTHING : Icon.UNKNOWN, size * 0.7f, seen ? UiStyle.MIST : BuffPictures.SHADOW, 1));
        }
        for (int i = 0; i < results.size(); i++) {
            if (i > 0) {
                items.add(plus.get());
            }
            items.add(draw(style, pictures.of(results.get(i), seen, false), size));
        }
        Layouts layouts = style.layouts();
        // Pictures and signs are evenly spaced, so a picture is wider than its cell.
        List<StackPanel> cells = items.stream()
                .map(item -> layouts.cell(size * 0.725f, CARD_HEIGHT, Align.CENTRE, item))
                .toList();
        return style.card(CARD_WIDTH, CARD_HEIGHT, 18, UiStyle.SLATE, seen ? 1 : 0.5f)
                .add(layouts.row(0, cells), Align.CENTRE);
    }

    private static Panel draw(UiStyle style, List<BuffPictures.Picture> layers, float size) {
        StackPanel stack = style.layouts().stack(size, size);
        layers.forEach(layer -> stack.add(
                style.picture(layer.key(), size * layer.scale(), layer.painter(), layer.colour(), 1), Align.CENTRE));
        return stack;
    }
}
