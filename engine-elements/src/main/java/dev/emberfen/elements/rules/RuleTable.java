package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.text.Names;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The buffs and the recipes, checked and immutable. Make one with a {@link #builder()}, or read it from CSV. */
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

    /** Starts a table in code. */
    public static TableBuilder builder() {
        return new TableBuilder();
    }

    /** The same table without some of its recipes. */
    public RuleTable without(Predicate<Recipe> unwanted) {
        return new RuleTable(buffs, recipes.stream().filter(unwanted.negate()).toList());
    }

    /** The buffs, in the order of their rows. */
    public List<Buff> buffs() {
        return buffs;
    }

    /** The recipes, in the order of their rows. */
    public List<Recipe> recipes() {
        return recipes;
    }

    /** The buff of this name, in any letter case, if there is one. */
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

    /** The names of the buffs, in the order of their rows. */
    public List<String> names() {
        return buffs.stream().map(Buff::name).toList();
    }

    /** The recipes that an offer of this buff tries, in order. */
    public List<Recipe> recipesFor(Buff incoming) {
        return byIncoming.get(incoming.index());
    }
}
