package dev.emberfen.elements.rules.io;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Warns of a buff that is named twice in a cell to no effect, such as {@code wet+wet}. A thing either holds a buff or
 * does not.
 */
record RepeatedNameCheck(RuleTable table, Findings findings) {
    void inRecipe(Row row) {
        for (String column : List.of("requires", "unless", "keeps")) {
            repeated(row, column).forEach(buff -> warnHeldOnce(row, column, buff));
        }
        List<Buff> products = buffs(row, "produces");
        repeated(row, "produces").stream()
                .filter(buff -> !canActTwice(buff, products))
                .forEach(buff ->
                        warn(row, "produces", buff, "means one " + buff + ": the second offer changes nothing"));
    }

    /** The offers under {@code add} are made one after another, so each counts. */
    void inReaction(Row row) {
        repeated(row, "has").forEach(buff -> warnHeldOnce(row, "has", buff));
        repeated(row, "expect").stream()
                .filter(buff -> buff.type() == Buff.Type.STATE)
                .forEach(buff ->
                        warn(row, "expect", buff, "can never be the outcome: a thing holds one " + buff + " or none"));
    }

    /**
     * A second offer has an effect if it is an instant, adds time or can fire a recipe, or if the first can be used up
     * in between.
     */
    private boolean canActTwice(Buff buff, List<Buff> products) {
        return buff.type() != Buff.Type.STATE
                || (buff.stacking() == Buff.Stacking.EXTEND && buff.beats() != Beats.FOREVER)
                || !table.recipesFor(buff).isEmpty()
                || products.subList(products.indexOf(buff), products.lastIndexOf(buff)).stream()
                        .distinct()
                        .flatMap(between -> table.recipesFor(between).stream())
                        .anyMatch(recipe -> recipe.requires().contains(buff) && recipe.usesUp(buff));
    }

    private List<Buff> buffs(Row row, String column) {
        return Stream.of(row.list(column))
                .flatMap(name -> table.find(name).stream())
                .toList();
    }

    private List<Buff> repeated(Row row, String column) {
        Set<Buff> seen = new HashSet<>();
        return buffs(row, column).stream()
                .filter(buff -> !seen.add(buff))
                .distinct()
                .toList();
    }

    private void warnHeldOnce(Row row, String column, Buff buff) {
        warn(row, column, buff, "means one " + buff + ": a thing holds a buff or does not, and buffs are not counted");
    }

    private void warn(Row row, String column, Buff buff, String meaning) {
        findings.add(Diagnostic.warning(
                "repeated-name", row.place(), "column \"" + column + "\": \"" + buff + "+" + buff + "\" " + meaning));
    }
}
