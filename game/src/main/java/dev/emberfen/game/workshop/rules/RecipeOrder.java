package dev.emberfen.game.workshop.rules;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.rules.RuleTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Works out the priorities that move a recipe past its neighbour, and changes as few as it can. */
final class RecipeOrder {
    private RecipeOrder() {}

    /** The new priorities, by name; none if it is at that end already. */
    static Map<String, Integer> moving(String name, int by, RuleTable table) {
        Map<String, Integer> priorities = new LinkedHashMap<>();
        table.recipes().stream()
                .filter(recipe -> recipe.name().equals(name) && !recipe.swapped())
                .limit(1)
                .flatMap(recipe -> table.recipesFor(recipe.incoming()).stream())
                .forEach(recipe -> priorities.putIfAbsent(recipe.name(), recipe.priority()));
        List<String> order = new ArrayList<>(priorities.keySet());
        List<Integer> slots = List.copyOf(priorities.values());
        int from = order.indexOf(name);
        int to = from + by;
        if (from < 0 || to < 0 || to >= order.size()) {
            return Map.of();
        }
        int past = slots.get(to) + by;
        boolean hasRoom = to + by < 0 || to + by >= order.size() || (slots.get(to + by) - past) * by > 0;
        if (hasRoom) {
            return Map.of(name, past);
        }
        Collections.swap(order, from, to);
        Map<String, Integer> changed = new LinkedHashMap<>();
        int least = Integer.MIN_VALUE;
        // The two take each other's priorities, and a tie is broken by pushing the rest on.
        for (int place = Math.max(0, Math.min(from, to) - 1); place < order.size(); place++) {
            int priority = Math.max(least, slots.get(place));
            if (priority != requireNonNull(priorities.get(order.get(place)))) {
                changed.put(order.get(place), priority);
            }
            least = priority + 1;
        }
        return changed;
    }
}
