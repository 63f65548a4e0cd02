package dev.emberfen.elements.rules;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a {@link TableBuilder}'s rows, reports each fault, and builds the table from what is valid. */
final class TableValidator {
    static final int MAX_BUFFS = 256;
    private static final Pattern BAR = Pattern.compile("[|\uff5c]");
    private static final int MAX_RECIPES = 4096;

    private final Findings findings;
    private final Map<String, BuffRow> rows = new LinkedHashMap<>();
    private final Map<String, Buff> buffs = new LinkedHashMap<>();
    private final Map<String, Place> recipeNames = new HashMap<>();
    private final Map<String, String> unknown = new HashMap<>();
    private int errorCount;
    private long formCount;

    TableValidator(Findings findings) {
        this.findings = findings;
    }

    RuleTable build(List<BuffRow> buffRows, List<RecipeRow> recipeRows, boolean severalFiles) {
        if (buffRows.size() > MAX_BUFFS) {
            throw new InvalidInputException(
                    "too-large", buffRows.get(MAX_BUFFS).place, "a table may have at most 256 buffs");
        }
        if (recipeRows.size() > MAX_RECIPES) {
            throw new InvalidInputException(
                    "too-large", recipeRows.get(MAX_RECIPES).place, "a table may have at most 4,096 recipes");
        }
        buffRows.forEach(this::declare);
        rows.forEach((key, row) -> buffs.put(key, buff(row)));
        Map<Place, List<String>> allowed = new HashMap<>();
        buffRows.forEach(row -> allowed.put(row.place, row.allowed));
        recipeRows.forEach(row -> allowed.put(row.place, row.allowed));
        allowed.values().removeIf(List::isEmpty);
        return new RuleTable(
                List.copyOf(buffs.values()),
                recipeRows.stream().flatMap(row -> recipes(row).stream()).toList(),
                allowed,
                severalFiles);
    }

    private void declare(BuffRow row) {
        String key = Names.key(row.name);
        if (key.isEmpty() || key.contains("+")) {
            reportBadValue(row.place, "buff", "a buff needs a name, with no \"+\" in it");
            return;
        }
        BuffRow earlier = rows.putIfAbsent(key, row);
        if (earlier != null) {
            reportBadValue(row.place, "buff", "\"" + row.name + "\" is already defined on " + earlier.place.lineName());
        }
    }

    /** A faulty cell counts as empty, so that the buff exists and its every use is not reported as well. */
    private Buff buff(BuffRow row) {
        boolean timed = row.seconds != Double.POSITIVE_INFINITY;
        int before = errorCount;
        if (!(row.seconds > 0)) {
            reportBadValue(row.place, "seconds", "it must be more than 0, or empty for a state that never runs out");
        } else if (row.type != Buff.Type.STATE && (timed || row.then != null)) {
            reportBadValue(
                    row.place,
                    timed ? "seconds" : "then",
                    "only a state runs out, and \"" + row.name + "\" is " + row.type.withArticle());
        }
        int beats = errorCount == before ? Beats.of(row.seconds) : Beats.FOREVER;
        BuffRow then = row.then == null || row.type != Buff.Type.STATE
                ? null
                : find(row.then, "then", Buff.Type.TRAIT, row.place);
        return new Buff(
                buffs.size(), row.name, row.type, beats, row.stacking, then == null ? null : then.name, row.place);
    }

    /** The forms of a row, or none if it is faulty. */
    private List<Recipe> recipes(RecipeRow row) {
        int before = errorCount;
        Place earlier = recipeNames.putIfAbsent(Names.key(row.name), row.place);
        if (Names.key(row.name).isEmpty()) {
            reportBadValue(row.place, "name", "a recipe needs a name");
        } else if (earlier != null) {
            reportBadValue(row.place, "name", "\"" + row.name + "\" is already defined on " + earlier.lineName());
        }
        List<Buff> incoming = List.of();
        if (Names.key(row.incoming).isEmpty() || Names.key(row.incoming).contains("+")) {
            reportBadValue(row.place, "incoming", "it must name exactly one buff");
        } else {
            incoming = findAll(List.of(row.incoming), "incoming", Buff.Type.TRAIT, row.place);
        }
        List<List<Buff>> requires = alternatives(row.requires, "requires", row.place);
        List<Buff> unless = flat(alternatives(row.unless, "unless", row.place));
        List<Buff> keeps = flat(alternatives(row.keeps, "keeps", row.place));
        List<Buff> produces = findAll(row.produces, "produces", Buff.Type.TRAIT, row.place);
        List<Buff> required = flat(requires);
        keeps.stream()
                .filter(kept -> !required.contains(kept))
                .forEach(kept -> reportBadValue(row.place, "keeps", "\"" + kept + "\" is not in \"requires\""));
        if (errorCount > before) {
            return List.of();
        }
        countForms(row, requires);
        List<Recipe> forms = new ArrayList<>();
        for (List<Buff> choice : RecipeForms.choices(requires)) {
            List<Buff> kept = keeps.stream().filter(choice::contains).toList();
            forms.add(new Recipe(
                    row.name,
                    incoming.get(0),
                    row.priority,
                    choice,
                    unless,
                    kept,
                    produces,
                    row.place,
                    row.layer,
                    false));
        }
        return row.bothWays ? bothWays(forms) : forms;
    }

    private void countForms(RecipeRow row, List<List<Buff>> requires) {
        formCount += RecipeForms.count(requires, MAX_RECIPES) * (row.bothWays ? 2 : 1);
        if (formCount > MAX_RECIPES) {
            throw new InvalidInputException(
                    "too-large",
                    row.place,
                    "a table may have at most 4,096 recipes, counting each choice among \"|\" and each order of \"both-ways\"");
        }
    }

    private List<Recipe> bothWays(List<Recipe> forms) {
        List<Recipe> all = new ArrayList<>(forms);
        for (Recipe form : forms) {
            List<Buff> states = RecipeForms.states(form.requires());
            if (form.incoming().type() != Buff.Type.STATE) {
                reportBadValue(
                        form.place(),
                        "both-ways",
                        "\"" + form.incoming() + "\" is an instant, which is never held, so there is no other order");
                return List.of();
            }
            if (states.size() != 1) {
                reportBadValue(
                        form.place(),
                        "both-ways",
                        "it needs exactly one state under \"requires\" to swap with \"" + form.incoming()
                                + "\", and there are " + states.size());
                return List.of();
            }
            if (!states.contains(form.incoming())) {
                all.add(RecipeForms.swapped(form));
            }
        }
        return all;
    }

    /** For each name, the buffs that it stands for: several if it has bars, unless a buff is called just that. */
    private List<List<Buff>> alternatives(List<String> names, String column, Place place) {
        List<List<String>> split = names.stream()
                .map(name -> rows.containsKey(Names.key(name))
                        ? List.of(name)
                        : Stream.of(BAR.split(name, -1)).map(String::strip).toList())
                .toList();
        if (split.stream().mapToInt(List::size).sum() > MAX_BUFFS) {
            reportBadValue(place, column, "a list may have at most 256 names");
            return List.of();
        }
        if (split.stream().anyMatch(either -> either.size() > 1 && either.contains(""))) {
            reportBadValue(place, column, "\"|\" needs a buff on each side");
            return List.of();
        }
        return split.stream()
                .map(either -> findAll(either, column, Buff.Type.INSTANT, place).stream()
                        .distinct()
                        .toList())
                .distinct()
                .toList();
    }

    private static List<Buff> flat(List<List<Buff>> lists) {
        return lists.stream().flatMap(List::stream).distinct().toList();
    }

    private List<Buff> findAll(List<String> names, String column, Buff.Type forbidden, Place place) {
        if (names.size() > MAX_BUFFS) {
            reportBadValue(place, column, "a list may have at most 256 names");
            return List.of();
        }
        return names.stream()
                .filter(name -> find(name, column, forbidden, place) != null)
                .map(name -> requireNonNull(buffs.get(Names.key(name))))
                .toList();
    }

    private @Nullable BuffRow find(String name, String column, Buff.Type forbidden, Place place) {
        BuffRow row = rows.get(Names.key(name));
        if (row == null) {
            errorCount++;
            String message = unknown.computeIfAbsent(
                    name,
                    key -> Names.unknown(
                            "buff",
                            name,
                            rows.values().stream().map(each -> each.name).toList()));
            findings.add(Diagnostic.error("unknown-name", place, "column \"" + column + "\": " + message));
        } else if (row.type == forbidden) {
            String never = forbidden == Buff.Type.TRAIT ? "offered" : "held";
            reportBadValue(
                    place, column, "\"" + row.name + "\" is " + forbidden.withArticle() + ", which is never " + never);
            return null;
        }
        return row;
    }

    private void reportBadValue(Place place, String column, String message) {
        errorCount++;
        findings.add(Diagnostic.error("bad-value", place, "column \"" + column + "\": " + message));
    }
}
