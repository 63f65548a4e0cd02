package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.Names;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The buffs and the recipes, checked and immutable. Make one with a {@link TableBuilder}, or read it from CSV. */
public final class RuleTable {
    private final List<Buff> buffs;
    private final List<Recipe> recipes;
    private final Map<String, Buff> byName = new HashMap<>();
    private final List<List<Recipe>> byIncoming;

    RuleTable(List<Buff> buffs, List<Recipe> recipes) {
        this.buffs = List.copyOf(buffs);
        this.recipes = List.copyOf(recipes);
        for (Buff buff : buffs) {
            byName.put(Names.key(buff.name()), buff);
            byName.put(buff.name(), buff);
        }
        byIncoming = buffs.stream()
                .map(buff -> recipes.stream()
                        .filter(recipe -> recipe.incoming().index() == buff.index())
                        .sorted(Comparator.comparingInt(Recipe::priority))
                        .toList())
                .toList();
    }

    public List<Buff> buffs() {
        return buffs;
    }

    public List<Recipe> recipes() {
        return recipes;
    }

    public Optional<Buff> find(String name) {
        Buff exact = byName.get(name);
        return Optional.ofNullable(exact != null ? exact : byName.get(Names.key(name)));
    }

    /** The buff of this name; an unknown name is an {@link IllegalArgumentException} with the nearest spelling. */
    public Buff buff(String name) {
        Buff exact = byName.get(name);
        return exact != null
                ? exact
                : find(name).orElseThrow(() -> new IllegalArgumentException(Names.unknown("buff", name, names())));
    }

    public List<String> names() {
        return buffs.stream().map(Buff::name).toList();
    }

    /** The recipes that an offer of this buff tries, in order. */
    public List<Recipe> recipesFor(Buff incoming) {
        return byIncoming.get(incoming.index());
    }
}
