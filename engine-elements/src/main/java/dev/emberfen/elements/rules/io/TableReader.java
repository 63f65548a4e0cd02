package dev.emberfen.elements.rules.io;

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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Reads {@code buffs.csv}, {@code recipes.csv} and {@code reactions.csv} from a folder, however they were saved. */
public final class TableReader {
    private static final Sheet BUFFS =
            new Sheet(List.of("buff"), List.of("kind", "seconds", "stacking", "then"), 256, "buffs");
    private static final Sheet RECIPES = new Sheet(
            List.of("name", "incoming", "priority", "requires", "produces"),
            List.of("unless", "keeps"),
            4096,
            "recipes");
    static final Sheet REACTIONS = new Sheet(List.of("name", "has", "add", "expect"), List.of(), 100_000, "tests");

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
        Findings own = new Findings();
        RuleTable table = readWhatIsValid(folder, own);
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
        TableBuilder builder = RuleTable.builder();
        BUFFS.read(folder.resolve("buffs.csv"), findings).forEach(row -> addBuff(row, builder, findings));
        Set<Place> withoutPriority = new HashSet<>();
        List<Row> recipes = new ArrayList<>();
        findings.attempt(() -> {
            recipes.addAll(RECIPES.read(folder.resolve("recipes.csv"), findings));
            for (Row row : recipes) {
                Optional<Integer> priority = cell(() -> row.wholeNumber("priority"), findings);
                builder.recipe(row.text("name"), row.text("incoming"), priority.orElse(0))
                        .requires(row.list("requires"))
                        .unless(row.list("unless"))
                        .keeps(row.list("keeps"))
                        .produces(row.list("produces"))
                        .at(row.place());
                if (priority.isEmpty()) {
                    withoutPriority.add(row.place());
                }
            }
        });
        RuleTable table =
                builder.buildWhatIsValid(findings).without(recipe -> withoutPriority.contains(recipe.place()));
        Set<Place> valid = table.recipes().stream().map(Recipe::place).collect(Collectors.toSet());
        recipes.stream()
                .filter(row -> valid.contains(row.place()))
                .forEach(new RepeatedNameCheck(table, findings)::inRecipe);
        return table;
    }

    /** The folder's tests of {@code table}, without the faulty rows, whose faults go to {@code findings}. */
    public static List<Reaction> readReactions(Path folder, RuleTable table, Findings findings) {
        List<Reaction> reactions = new ArrayList<>();
        for (Row row : REACTIONS.read(folder.resolve("reactions.csv"), findings)) {
            Optional<List<Buff>> has =
                    cell(() -> buffs(row, "has", Buff.Type.INSTANT, "is never held", table), findings);
            Optional<List<Buff>> add = cell(() -> offers(row, table), findings);
            Optional<List<Buff>> expect =
                    cell(() -> buffs(row, "expect", Buff.Type.TRAIT, "never changes; leave it out", table), findings);
            if (has.isPresent() && add.isPresent() && expect.isPresent()) {
                String name = row.text("name").isEmpty() ? "line " + row.place().line() : row.text("name");
                reactions.add(new Reaction(name, has.get(), add.get(), expect.get(), row.place()));
                new RepeatedNameCheck(table, findings).inReaction(row);
            }
        }
        return reactions;
    }

    private static void addBuff(Row row, TableBuilder builder, Findings findings) {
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
    }

    private static List<Buff> offers(Row row, RuleTable table) {
        if (row.list("add").length == 0) {
            throw row.bad("add", "a test must offer at least one buff");
        }
        return buffs(row, "add", Buff.Type.TRAIT, "is never offered", table);
    }

    private static List<Buff> buffs(Row row, String column, Buff.Type forbidden, String why, RuleTable table) {
        List<Buff> buffs = new ArrayList<>();
        for (String name : row.list(column)) {
            Buff buff = table.find(name)
                    .orElseThrow(() -> new InvalidInputException(
                            "unknown-name",
                            row.place(),
                            "column \"" + column + "\": " + Names.unknown("buff", name, table.names())));
            if (buff.type() == forbidden) {
                throw row.bad(column, "\"" + buff + "\" is " + forbidden.withArticle() + ", which " + why);
            }
            buffs.add(buff);
        }
        return buffs;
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
