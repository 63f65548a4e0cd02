package dev.emberfen.game.cli;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.pack.PackTables;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/** The {@code test} command: runs a pack's reaction tests, and those that it inherits. */
@CommandLine.Command(name = "test", description = "Run the reaction tests, inherited ones too.")
final class TestCommand extends Subcommand {
    @CommandLine.Mixin
    TablesArgument tables = new TablesArgument();

    @CommandLine.Mixin
    JunitOption junit = new JunitOption();

    @Override
    void run(PackCache packCache, Report report) {
        junit.begin(OutputFile.Kind.REACTION_RESULTS);
        PackTables pack = tables.open();
        RuleTable table = pack.table(report.findings);
        pack.requireTests();
        List<JunitOption.TestCase> cases = new ArrayList<>();
        List<Reaction> reactions = pack.tests(table, report.findings);
        report.findings.failOnErrors();
        for (Reaction reaction : reactions) {
            List<Diagnostic> faults = Trial.failureOf(table, reaction).stream()
                    .map(why ->
                            Diagnostic.error("failed-test", reaction.place(), "\"" + reaction.name() + "\": " + why))
                    .toList();
            faults.forEach(report.findings::add);
            cases.add(new JunitOption.TestCase(reaction.name(), faults));
        }
        junit.finish("reactions", cases, report);
    }
}
