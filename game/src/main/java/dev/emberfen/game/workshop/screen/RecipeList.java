package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Explanation;
import dev.emberfen.elements.rules.io.TableKind;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.workshop.inspect.RecipeBench;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Lists the recipes in the order in which they are tried, and lights up those that the bench is trying. */
final class RecipeList {
    private static final List<Float> COLUMNS = List.of(0.05f, 0.21f, 0.32f, 0.18f, 0.24f);
    private static final int FIRED = 0x3f7a4a;
    private static final int PASSED_OVER = 0x6a3448;

    private final WorkshopContext context;
    private final RowEditor editor;

    RecipeList(WorkshopContext context) {
        this.context = context;
        editor = new RowEditor(context, TableKind.RECIPES);
    }

    /** Only the recipes that mention {@code filter} are listed, and the one that is open. */
    void fill(Form form, RecipeBench bench, String filter) {
        RuleTable table = bench.sim().level().rules().table();
        form.button("new-recipe", context.text("new-recipe"), () -> editor.startNew(Map.of("priority", "0")));
        if (editor.isOpen("")) {
            editor.fill(form, table);
        }
        form.tableRow(List.of("", "name", "requires", "unless", "produces"), COLUMNS, UiStyle.INK, UiStyle.FAINT);
        for (Buff incoming : table.buffs()) {
            List<Recipe> recipes = table.recipesFor(incoming).stream()
                    .filter(recipe -> editor.isOpen(recipe.name())
                            || Names.key(incoming + " " + String.join(" ", cells(recipe)))
                                    .contains(filter))
                    .toList();
            if (!recipes.isEmpty()) {
                form.tableRow(List.of(context.text("when", incoming)), List.of(1f), UiStyle.INSET, UiStyle.EMBER);
            }
            for (int i = 0; i < recipes.size(); i++) {
                Recipe recipe = recipes.get(i);
                boolean isLast =
                        i + 1 == recipes.size() || !recipes.get(i + 1).place().equals(recipe.place());
                recipe(form, recipe, bench, isLast && !recipe.swapped() ? "" : "." + incoming + i);
                // A row with alternatives has a line for each, and its fields or findings after the last.
                if (isLast && !recipe.swapped() && editor.isOpen(recipe.name())) {
                    editor.fill(form, table);
                } else if (isLast) {
                    new ChecksPanel(context).fillFor(form, recipe.place());
                }
            }
        }
    }

    private static List<String> cells(Recipe recipe) {
        Function<List<Buff>, String> cell = buffs -> buffs.stream()
                .map(buff -> buff + (recipe.keeps().contains(buff) ? "*" : ""))
                .collect(Collectors.joining(" + "));
        return List.of(
                Integer.toString(recipe.priority()),
                recipe.name(),
                cell.apply(recipe.requires()),
                cell.apply(recipe.unless()),
                recipe.produces().stream().map(Buff::name).collect(Collectors.joining(" + ")));
    }

    private void recipe(Form form, Recipe recipe, RecipeBench bench, String idEnding) {
        List<RecipeBench.RecipeTry> tried = bench.shownTries();
        Optional<RecipeBench.RecipeTry> turn = tried.stream()
                .filter(each -> each.recipe().equals(recipe))
                .reduce((one, next) -> one.fires() ? one : next);
        boolean current = bench.isTrying()
                && !tried.isEmpty()
                && tried.get(tried.size() - 1).recipe().equals(recipe);
        if (current) {
            form.revealNext();
        }
        int resting = editor.isOpen(recipe.name()) ? UiStyle.SLATE : UiStyle.INK;
        form.tableButton(
                "recipe." + recipe.name() + idEnding,
                cells(recipe),
                COLUMNS,
                current
                        ? UiStyle.EMBER
                        : turn.map(each -> each.fires() ? FIRED : PASSED_OVER).orElse(resting),
                current ? UiStyle.INK : UiStyle.CREAM,
                () -> editor.toggle(recipe.name()));
        turn.ifPresent(each -> form.text(
                context.sentence(Explanation.verdict(each.step(), recipe)),
                each.fires() ? UiStyle.GOOD : UiStyle.MIST));
    }
}
