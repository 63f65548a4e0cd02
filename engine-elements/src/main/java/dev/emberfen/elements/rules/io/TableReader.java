package dev.emberfen.elements.rules.io;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.BuffRow;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.TableBuilder;
import dev.emberfen.elements.rules.TrialAction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the buffs, recipes and tests from a folder of CSV files, however they were saved, or from a stack of layers. */
public final class TableReader {
    private static final List<String> ROW_WARNINGS = List.of("one-sided", "shadowed", "repeated-name", "unused-buff");

    private TableReader() {}

    /**
     * The folder's buffs and recipes.
     *
     * @throws InvalidInputException with every fault, if any is an error
     */
    public static RuleTable read(Path folder) {
        return read(folder, new Findings());
    }

    /** As {@link #read(Path)}, and leaves the warnings in {@code findings}. */
    public static RuleTable read(Path folder, Findings findings) {
        return read(List.of(TableLayer.of(folder)), findings);
    }

    /** As {@link #read(Path, Findings)}, for what the layers come to, each inheriting from those before it. */
    public static RuleTable read(List<? extends TableLayer> layers, Findings findings) {
        Findings own = new Findings();
        RuleTable table = readWhatIsValid(layers, own);
        own.failOnErrors();
        own.all().forEach(findings::add);
        return table;
    }

    /**
     * The table without its faulty rows, whose faults go to {@code findings}.
     *
     * @throws InvalidInputException only if {@code buffs.csv} cannot be read at all
     */
    public static RuleTable readWhatIsValid(Path folder, Findings findings) {
        return readWhatIsValid(List.of(TableLayer.of(folder)), findings);
    }

    /** As {@link #readWhatIsValid(Path, Findings)}, for a stack of layers. Only the last is warned of anything. */
    public static RuleTable readWhatIsValid(List<? extends TableLayer> layers, Findings findings) {
        LayeredRows rows = new LayeredRows(layers);
        TableBuilder builder = layers.size() > 1 ? RuleTable.builder().fromSeveralFiles() : RuleTable.builder();
        for (LayeredRows.Entry entry : rows.of(TableKind.BUFFS, rows::isUsed, findings)) {
            addBuff(entry.row(), builder, findings).allow(allowed(entry, rows, findings));
        }
        Set<Place> faulty = new HashSet<>();
        List<LayeredRows.Entry> recipes = new ArrayList<>();
        findings.attempt(() -> recipes.addAll(rows.of(TableKind.RECIPES, name -> false, findings)));
        for (LayeredRows.Entry entry : recipes) {
            Row row = entry.row();
            Optional<Integer> priority = cell(() -> row.wholeNumber("priority"), findings);
            Optional<Boolean> bothWays = cell(() -> row.flag("both-ways"), findings);
            builder.recipe(row.text("name"), row.text("incoming"), priority.orElse(0))
                    .requires(row.list("requires"))
                    .unless(row.list("unless"))
                    .keeps(row.list("keeps"))
                    .produces(row.list("produces"))
                    .bothWays(bothWays.orElse(false))
                    .allow(allowed(entry, rows, findings))
                    .layer(entry.layer())
                    .at(row.place());
            if (priority.isEmpty() || bothWays.isEmpty()) {
                faulty.add(row.place());
            }
        }
        RuleTable table = builder.buildWhatIsValid(findings).without(recipe -> faulty.contains(recipe.place()));
        Set<Place> valid = table.recipes().stream().map(Recipe::place).collect(Collectors.toSet());
        recipes.stream()
                .filter(entry -> !rows.isInherited(entry))
                .map(LayeredRows.Entry::row)
                .filter(row -> valid.contains(row.place()) && !codes(row).contains("repeated-name"))
                .forEach(new RepeatedNameCheck(table, findings)::inRecipe);
        return table;
    }

    /** The folder's tests of {@code table}, without the faulty rows, whose faults go to {@code findings}. */
    public static List<Reaction> readReactions(Path folder, RuleTable table, Findings findings) {
        return readReactions(List.of(TableLayer.of(folder)), table, findings);
    }

    /** As {@link #readReactions(Path, RuleTable, Findings)}, with the inherited tests first. */
    public static List<Reaction> readReactions(List<? extends TableLayer> layers, RuleTable table, Findings findings) {
        LayeredRows rows = new LayeredRows(layers);
        List<Reaction> reactions = new ArrayList<>();
        for (LayeredRows.Entry entry :
                rows.of(TableKind.REACTIONS, name -> table.find(name).isPresent(), findings)) {
            Row row = entry.row();
            Optional<List<Buff>> has =
                    cell(() -> buffs(row, "has", Buff.Type.INSTANT, "is never held", table), findings);
            Optional<List<TrialAction>> add = cell(() -> actions(row, table), findings);
            Optional<List<Buff>> expect =
                    cell(() -> buffs(row, "expect", Buff.Type.TRAIT, "never changes; leave it out", table), findings);
            boolean mayRepeat = List.of(allowed(entry, rows, findings)).contains("repeated-name");
            if (has.isPresent() && add.isPresent() && expect.isPresent()) {
                String name = row.text("name").isEmpty() ? row.place().lineName() : row.text("name");
                reactions.add(new Reaction(name, has.get(), add.get(), expect.get(), row.place()));
                if (!mayRepeat && !rows.isInherited(entry)) {
                    new RepeatedNameCheck(table, findings).inReaction(row);
                }
            }
        }
        return reactions;
    }

    /** The names of the rows that the layers come to, faulty or not. A table that cannot be read has none. */
    public static List<String> rowNames(List<? extends TableLayer> layers, TableKind kind) {
        List<String> names = new ArrayList<>();
        new Findings()
                .attempt(() -> rows(layers, kind).stream()
                        .map(row -> row.text(kind.nameColumn))
                        .filter(name -> !name.isEmpty())
                        .forEach(names::add));
        return names;
    }

    /** The rows that the layers come to, faulty or not, without their notes. */
    public static List<Row> rows(List<? extends TableLayer> layers, TableKind kind) {
        return new LayeredRows(layers)
                .of(kind, name -> false, new Findings()).stream()
                        .map(LayeredRows.Entry::row)
                        .toList();
    }

    private static List<String> codes(Row row) {
        return row.text("allow").isEmpty()
                ? List.of()
                : Stream.of(Names.key(row.text("allow")).split("[+,;\\s]+"))
                        .filter(code -> !code.isEmpty())
                        .distinct()
                        .toList();
    }

    private static String[] allowed(LayeredRows.Entry entry, LayeredRows rows, Findings findings) {
        List<String> codes = codes(entry.row());
        codes.stream()
                .filter(code -> !ROW_WARNINGS.contains(code) && !rows.isInherited(entry))
                .findFirst()
                .ifPresent(code -> findings.add(Diagnostic.warning(
                        "unknown-name",
                        entry.row().place(),
                        "column \"allow\": " + Names.unknown("warning", code, ROW_WARNINGS))));
        return codes.stream().filter(ROW_WARNINGS::contains).toArray(String[]::new);
    }

    private static BuffRow addBuff(Row row, TableBuilder builder, Findings findings) {
        BuffRow buff = builder.buff(
                        row.text("buff"),
                        cell(() -> row.choice("kind", Buff.Type.STATE), findings)
                                .orElse(Buff.Type.STATE))
                .at(row.place());
        if (!row.text("seconds").isEmpty() && !Names.key(row.text("seconds")).equals("forever")) {
            cell(() -> row.number("seconds"), findings).ifPresent(buff::seconds);
        }
        cell(() -> row.choice("stacking", Buff.Stacking.REFRESH), findings).ifPresent(buff::stacking);
        if (!row.text("then").isEmpty()) {
            buff.then(row.text("then"));
        }
        return buff;
    }

    private static List<TrialAction> actions(Row row, RuleTable table) {
        if (row.list("add").length == 0) {
            throw row.bad("add", "a test must offer at least one buff");
        }
        return Stream.of(row.list("add"))
                .map(entry -> TrialActions.waitIn(entry, table, row.place())
                        .map(TrialAction.class::cast)
                        .orElseGet(() -> buff(entry, row, "add", Buff.Type.TRAIT, "is never offered", table)))
                .toList();
    }

    private static List<Buff> buffs(Row row, String column, Buff.Type forbidden, String why, RuleTable table) {
        return Stream.of(row.list(column))
                .map(name -> buff(name, row, column, forbidden, why, table))
                .toList();
    }

    private static Buff buff(String name, Row row, String column, Buff.Type forbidden, String why, RuleTable table) {
        Buff buff = table.find(name)
                .orElseThrow(() -> new InvalidInputException(
                        "unknown-name",
                        row.place(),
                        "column \"" + column + "\": " + Names.unknown("buff", name, table.names())));
        if (buff.type() == forbidden) {
            throw row.bad(column, "\"" + buff + "\" is " + forbidden.withArticle() + ", which " + why);
        }
        return buff;
    }

    private static <T> Optional<T> cell(Supplier<T> reader, Findings findings) {
        try {
            return Optional.of(reader.get());
        } catch (InvalidInputException e) {
            e.diagnostics().forEach(findings::add);
            return Optional.empty();
        }
    }
}
