package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import java.util.ArrayList;
import java.util.List;

/** Puts a {@link RuleTable} together in code. Rows may come in any order, and names are looked up when it is built. */
public final class TableBuilder {
    private final List<BuffRow> buffs = new ArrayList<>();
    private final List<RecipeRow> recipes = new ArrayList<>();

    private boolean severalFiles;

    TableBuilder() {}

    /** Says that the rows are from several files, so that a message which cites one must name its file. */
    public TableBuilder fromSeveralFiles() {
        severalFiles = true;
        return this;
    }

    /** Adds a buff that is held for a time. */
    public BuffRow state(String name) {
        return buff(name, Buff.Type.STATE);
    }

    /** Adds a buff that happens, and is never held. */
    public BuffRow instant(String name) {
        return buff(name, Buff.Type.INSTANT);
    }

    /** Adds a buff that is part of what a thing is. */
    public BuffRow trait(String name) {
        return buff(name, Buff.Type.TRAIT);
    }

    /** Adds a buff of any kind. */
    public BuffRow buff(String name, Buff.Type type) {
        BuffRow row = new BuffRow(name, type, new Place("buffs", buffs.size() + 1));
        buffs.add(row);
        return row;
    }

    /** Adds a recipe for offers of {@code incoming}. The lowest priority is tried first. */
    public RecipeRow recipe(String name, String incoming, int priority) {
        RecipeRow row = new RecipeRow(name, incoming, priority, new Place("recipes", recipes.size() + 1));
        recipes.add(row);
        return row;
    }

    /**
     * The table.
     *
     * @throws InvalidInputException with every fault, if there are any
     */
    public RuleTable build() {
        Findings findings = new Findings();
        RuleTable table = buildWhatIsValid(findings);
        findings.failOnErrors();
        return table;
    }

    /**
     * The table without its faulty rows, whose faults go to {@code findings}.
     *
     * @throws InvalidInputException only if there are more than 256 buffs or 4,096 recipes
     */
    public RuleTable buildWhatIsValid(Findings findings) {
        return new TableValidator(findings).build(buffs, recipes, severalFiles);
    }
}
