package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The buffs and the recipes, checked and immutable. Make one with a {@link #builder()}, or read it from CSV. */
public final class RuleTable {
    private final List<Buff> buffs;
    private final List<Recipe> recipes;
    private final Map<String, Buff> byName = new HashMap<>();
    private final List<List<Recipe>> byIncoming;

    private final Map<Place, List<String>> allowed;
    private final boolean severalFiles;

    RuleTable(List<Buff> buffs, List<Recipe> recipes, Map<Place, List<String>> allowed, boolean severalFiles) {
        this.allowed = Map.copyOf(allowed);
        this.severalFiles = severalFiles;
        this.buffs = List.copyOf(buffs);
        this.recipes = List.copyOf(recipes);
        for (Buff buff : buffs) {
            byName.put(Names.key(buff.name()), buff);
            byName.put(buff.name(), buff);
        }
        byIncoming = buffs.stream()
                .map(buff -> recipes.stream()
                        .filter(recipe -> recipe.incoming().index() == buff.index())
                        .sorted(Comparator.comparingInt(Recipe::priority)
                                .thenComparing(Recipe::layer, Comparator.reverseOrder()))
                        .toList())
                .toList();
    }

    /** Starts a table in code. */
    public static TableBuilder builder() {
        return new TableBuilder();
    }

    /** The same table without some of its recipes. */
    public RuleTable without(Predicate<Recipe> unwanted) {
        return new RuleTable(buffs, recipes.stream().filter(unwanted.negate()).toList(), allowed, severalFiles);
    }

    /** The same table, but that every offer of this buff is used up to no effect, by a recipe of the given name. */
    public RuleTable swallowing(Buff offered, String name) {
        Recipe swallow = new Recipe(name, offered, 0, List.of(), List.of(), List.of(), List.of(), offered.place());
        Stream<Recipe> others =
                recipes.stream().filter(recipe -> !recipe.incoming().equals(offered));
        return new RuleTable(buffs, Stream.concat(Stream.of(swallow), others).toList(), allowed, severalFiles);
    }

    /** Whether this is a warning that its row is meant to have. */
    public boolean allows(Diagnostic found) {
        return found.severity() == Diagnostic.Severity.WARNING
                && allowed.getOrDefault(found.place(), List.of()).contains(found.code());
    }

    /** Where a recipe stands, for a message: {@code line 2}, or {@code campaign/recipes.csv:2} among several files. */
    public String cite(Recipe recipe) {
        return (severalFiles
                        ? shortened(recipe.place()).toString()
                        : recipe.place().lineName())
                + (recipe.swapped() ? ", swapped" : "");
    }

    /** A place without its folders, but for the last if the rows are from several. */
    public Place shortened(Place place) {
        String file = place.file().replace('\\', '/');
        int slash = file.lastIndexOf('/');
        return new Place(
                file.substring((severalFiles ? file.lastIndexOf('/', slash - 1) : slash) + 1),
                place.sheet(),
                place.line());
    }

    /** The buffs, in the order of their rows. */
    public List<Buff> buffs() {
        return buffs;
    }

    /** The recipes, in the order of their rows. The forms of one row are next to each other, and share its name. */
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
