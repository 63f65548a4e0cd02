package dev.emberfen.game.sim.effect;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.resolver.Resolver;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reports each runaway (a chain of recipes that does not end) as a diagnostic at the recipe that fired last. */
public final class RunawayReporter {
    private final RuleTable table;
    private final Set<Diagnostic> found = new LinkedHashSet<>();
    private String lastFired = "";

    public RunawayReporter(RuleTable table) {
        this.table = table;
    }

    public void onEvent(Event event) {
        if (event instanceof Event.RecipeFired fired) {
            lastFired = fired.recipe();
        } else if (event instanceof Event.Runaway runaway) {
            Recipe recipe = table.recipes().stream()
                    .filter(each -> each.name().equals(lastFired))
                    .findFirst()
                    .orElseThrow();
            found.add(Diagnostic.error(
                    "loop",
                    recipe.place(),
                    "offering \"" + runaway.buff() + "\" runs away: more than " + Resolver.MAX_FIRINGS
                            + " recipes fire, the last being \"" + recipe + "\""));
        }
    }

    public List<Diagnostic> found() {
        return List.copyOf(found);
    }
}
