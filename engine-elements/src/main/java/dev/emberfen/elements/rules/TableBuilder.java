package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Names;
import dev.emberfen.elements.core.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts a {@link RuleTable} together row by row, and refuses what makes no sense. Buffs come before recipes. */
public final class TableBuilder {
    private static final int MAX_BUFFS = 256;
    private static final int MAX_RECIPES = 4096;

    private final Map<String, Buff> buffs = new LinkedHashMap<>();
    private final Map<String, Recipe> recipes = new LinkedHashMap<>();

    /** Adds a buff; {@code then} may name one that is added later. */
    public Buff buff(
            String name, Buff.Type type, int beats, Buff.Stacking stacking, @Nullable String then, Place place) {
        if (buffs.size() == MAX_BUFFS) {
            throw new InvalidInputException("too-large", place, "a table may have at most 256 buffs");
        }
        if (Names.key(name).isEmpty() || Names.key(name).contains("+")) {
            throw bad(place, "buff", "a buff needs a name, with no \"+\" in it");
        }
        Buff buff = new Buff(buffs.size(), name, type, beats, stacking, then, place);
        Buff earlier = buffs.putIfAbsent(Names.key(name), buff);
        if (earlier != null) {
            throw bad(place, "buff", "\"" + name + "\" is already defined at " + earlier.place());
        }
        if (type != Buff.Type.STATE && (beats != Beats.FOREVER || then != null)) {
            throw bad(place, then == null ? "seconds" : "then", "only a state runs out, and \"" + name + "\" is none");
        }
        return buff;
    }

    /** A buff that was added before; {@code column} and {@code place} say who asked, should there be none. */
    public Buff named(String name, String column, Place place) {
        Buff buff = buffs.get(Names.key(name));
        if (buff == null) {
            List<String> known = buffs.values().stream().map(Buff::name).toList();
            throw new InvalidInputException(
                    "unknown-name", place, "column \"" + column + "\": " + Names.unknown("buff", name, known));
        }
        return buff;
    }

    public void recipe(Recipe recipe) {
        Place place = recipe.place();
        if (recipes.size() == MAX_RECIPES) {
            throw new InvalidInputException("too-large", place, "a table may have at most 4,096 recipes");
        }
        if (Names.key(recipe.name()).isEmpty()) {
            throw bad(place, "name", "a recipe needs a name");
        }
        Recipe earlier = recipes.putIfAbsent(Names.key(recipe.name()), recipe);
        if (earlier != null) {
            throw bad(place, "name", "\"" + recipe.name() + "\" is already defined at " + earlier.place());
        }
        Findings findings = new Findings();
        findings.attempt(() -> offerable(List.of(recipe.incoming()), "incoming", place));
        findings.attempt(() -> offerable(recipe.produces(), "produces", place));
        findings.attempt(() -> holdable(recipe.requires(), "requires", place));
        findings.attempt(() -> holdable(recipe.unless(), "unless", place));
        for (Buff kept : recipe.keeps()) {
            if (!recipe.requires().contains(kept)) {
                bad(place, "keeps", "\"" + kept + "\" is not in \"requires\"")
                        .diagnostics()
                        .forEach(findings::add);
            }
        }
        findings.failOnErrors();
    }

    public RuleTable build() {
        Findings findings = new Findings();
        for (Buff buff : buffs.values()) {
            String then = buff.then();
            if (then != null) {
                findings.attempt(() -> offerable(List.of(named(then, "then", buff.place())), "then", buff.place()));
            }
        }
        findings.failOnErrors();
        return new RuleTable(List.copyOf(buffs.values()), List.copyOf(recipes.values()));
    }

    /** Refuses traits, which are never offered. */
    public static void offerable(List<Buff> buffs, String column, Place place) {
        refuse(Buff.Type.TRAIT, "a trait, which is never offered", buffs, column, place);
    }

    /** Refuses instants, which are never held. */
    public static void holdable(List<Buff> buffs, String column, Place place) {
        refuse(Buff.Type.INSTANT, "an instant, which is never held", buffs, column, place);
    }

    private static void refuse(Buff.Type type, String why, List<Buff> buffs, String column, Place place) {
        for (Buff buff : buffs) {
            if (buff.type() == type) {
                throw bad(place, column, "\"" + buff + "\" is " + why);
            }
        }
    }

    private static InvalidInputException bad(Place place, String column, String message) {
        return new InvalidInputException("bad-value", place, "column \"" + column + "\": " + message);
    }
}
