package dev.emberfen.game.cli;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.content.bench.BenchCase;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.pack.PackLayers;
import dev.emberfen.game.content.pack.PackTables;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.solver.verify.BenchRun;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        if (Files.notExists(tables.folder().resolve(BenchCase.FILE))) {
            PackTables pack = tables.open();
            pack.table(report.findings);
            pack.requireTests();
        }
        junit.finish("reactions", casesOf(tables.folder(), report), report);
    }

    /** Those of the tables, and then those of the bench. */
    static List<JunitOption.TestCase> casesOf(Path folder, Report report) {
        PackTables pack = PackTables.of(folder, Assets.find());
        RuleTable table = pack.table(report.findings);
        List<Reaction> reactions = pack.tests(table, report.findings);
        report.findings.failOnErrors();
        List<JunitOption.TestCase> cases = new ArrayList<>();
        reactions.forEach(test -> cases.add(result(test.name(), test.place(), Trial.failureOf(table, test), report)));
        if (Files.exists(folder.resolve(BenchCase.FILE))) {
            Rules rules = Pack.rules(
                    PackLayers.of(folder, Assets.find()), table, Assets.find(), Features.ALL, new Findings());
            BenchCase.read(folder, rules, report.findings)
                    .forEach(test ->
                            cases.add(result(test.name(), test.place(), BenchRun.failureOf(test, rules), report)));
        }
        return cases;
    }

    private static JunitOption.TestCase result(String name, Place place, Optional<String> failure, Report report) {
        List<Diagnostic> faults = failure.stream()
                .map(why -> Diagnostic.error("failed-test", place, "\"" + name + "\": " + why))
                .toList();
        faults.forEach(report.findings::add);
        return new JunitOption.TestCase(name, faults);
    }
}
