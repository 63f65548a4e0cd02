package dev.emberfen.elements.rules.io;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.TableBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads {@code buffs.csv}, {@code recipes.csv} and {@code reactions.csv} from a folder. */
public final class TableReader {
    private static final Sheet BUFFS = new Sheet(List.of("buff"), List.of("kind", "seconds", "stacking", "then"));
    private static final Sheet RECIPES =
            new Sheet(List.of("name", "incoming", "priority", "requires", "produces"), List.of("unless", "keeps"));
    private static final Sheet REACTIONS = new Sheet(List.of("name", "has", "add", "expect"), List.of());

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
        TableBuilder builder = new TableBuilder();
        List<Row> buffs = BUFFS.read(folder.resolve("buffs.csv"), findings);
        each(buffs, findings, row -> addBuff(row, builder, findings));
        findings.attempt(builder::build);
        findings.attempt(() -> each(
                RECIPES.read(folder.resolve("recipes.csv"), findings),
                findings,
                row -> addRecipe(row, builder, findings)));
        findings.failOnErrors();
        return builder.build();
    }

    /** The folder's tests of {@code table}. */
    public static List<Reaction> readReactions(Path folder, RuleTable table, Findings findings) {
        List<Reaction> reactions = new ArrayList<>();
        List<Row> rows = REACTIONS.read(folder.resolve("reactions.csv"), findings);
        each(rows, findings, row -> reactions.add(reaction(row, table)));
        findings.failOnErrors();
        return reactions;
    }

    /** Reads on past a bad row, but not past a limit. */
    private static void each(List<Row> rows, Findings findings, Consumer<Row> reader) {
        for (Row row : rows) {
            try {
                reader.accept(row);
            } catch (InvalidInputException e) {
                if (e.diagnostics().get(0).code().equals("too-large")) {
                    throw e;
                }
                e.diagnostics().forEach(findings::add);
            }
        }
    }

    /** A bad cell falls back to its default, so that the buff exists and its every use is not reported as well. */
    private static void addBuff(Row row, TableBuilder builder, Findings findings) {
        builder.buff(
                row.text("buff"),
                orElse(() -> row.choice("kind", Buff.Type.STATE), Buff.Type.STATE, findings),
                orElse(() -> beats(row), Beats.FOREVER, findings),
                orElse(() -> row.choice("stacking", Buff.Stacking.REFRESH), Buff.Stacking.REFRESH, findings),
                row.text("then").isEmpty() ? null : row.text("then"),
                row.place());
    }

    private static int beats(Row row) {
        if (row.text("seconds").isEmpty() || Names.key(row.text("seconds")).equals("forever")) {
            return Beats.FOREVER;
        }
        double seconds = row.number("seconds");
        if (seconds <= 0) {
            throw row.bad("seconds", "it must be more than 0, or empty for a state that never runs out");
        }
        return Beats.of(seconds);
    }

    private static void addRecipe(Row row, TableBuilder builder, Findings findings) {
        Function<String, List<Buff>> buffs = column -> {
            List<Buff> found = new ArrayList<>();
            row.list(column)
                    .forEach(name -> findings.attempt(() -> found.add(builder.named(name, column, row.place()))));
            return found;
        };
        List<Buff> incoming = buffs.apply("incoming");
        int priority = orElse(() -> row.wholeNumber("priority"), 0, findings);
        List<Buff> requires = buffs.apply("requires");
        List<Buff> unless = buffs.apply("unless");
        List<Buff> keeps = buffs.apply("keeps");
        List<Buff> produces = buffs.apply("produces");
        if (row.list("incoming").size() != 1) {
            throw row.bad("incoming", "it must name exactly one buff");
        }
        if (!incoming.isEmpty() && requires.size() == row.list("requires").size()) {
            builder.recipe(new Recipe(
                    row.text("name"), incoming.get(0), priority, requires, unless, keeps, produces, row.place()));
        }
    }

    private static Reaction reaction(Row row, RuleTable table) {
        List<Buff> has = buffs(row, "has", table);
        List<Buff> add = buffs(row, "add", table);
        List<Buff> expect = buffs(row, "expect", table);
        TableBuilder.holdable(has, "has", row.place());
        TableBuilder.offerable(add, "add", row.place());
        if (add.isEmpty()) {
            throw row.bad("add", "a test must offer at least one buff");
        }
        for (Buff buff : expect) {
            if (buff.type() == Buff.Type.TRAIT) {
                throw row.bad("expect", "\"" + buff + "\" is a trait; traits never change, so leave it out");
            }
        }
        String name = row.text("name").isEmpty() ? "line " + row.place().line() : row.text("name");
        return new Reaction(name, has, add, expect, row.place());
    }

    private static List<Buff> buffs(Row row, String column, RuleTable table) {
        return row.list(column).stream()
                .map(name -> table.find(name)
                        .orElseThrow(() -> new InvalidInputException(
                                "unknown-name",
                                row.place(),
                                "column \"" + column + "\": " + Names.unknown("buff", name, table.names()))))
                .toList();
    }

    private static <T> T orElse(Supplier<T> cell, T fallback, Findings findings) {
        try {
            return cell.get();
        } catch (InvalidInputException e) {
            e.diagnostics().forEach(findings::add);
            return fallback;
        }
    }
}
