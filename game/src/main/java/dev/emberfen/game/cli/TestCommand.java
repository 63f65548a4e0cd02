package dev.emberfen.game.cli;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.elements.rules.io.TableReader;
import dev.emberfen.game.content.Shelf;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;

@CommandLine.Command(name = "test", description = "Run the reaction tests in reactions.csv.")
final class TestCommand extends Subcommand {
    @CommandLine.Parameters(
            paramLabel = "DIR",
            arity = "0..1",
            description = "A folder with the three tables (default: the campaign).")
    Optional<Path> folder = Optional.empty();

    @CommandLine.Mixin
    JunitOption junit = new JunitOption();

    @Override
    void run(Shelf shelf, Report report) {
        Path tables = folder.orElseGet(() -> Shelf.nearby(Assets.find().campaign()));
        Shelf.requireFolder(tables);
        RuleTable table = TableReader.read(tables, report.findings);
        List<JunitOption.Case> cases = new ArrayList<>();
        for (Reaction reaction : TableReader.readReactions(tables, table, report.findings)) {
            List<Diagnostic> faults = Trial.failureOf(table, reaction).stream()
                    .map(why ->
                            Diagnostic.error("failed-test", reaction.place(), "\"" + reaction.name() + "\": " + why))
                    .toList();
            faults.forEach(report.findings::add);
            cases.add(new JunitOption.Case(reaction.name(), faults));
        }
        junit.conclude("reactions", cases, report);
    }
}
