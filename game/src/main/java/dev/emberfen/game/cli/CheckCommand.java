package dev.emberfen.game.cli;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.check.PackCheck;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine;

/** The {@code check} command: reports the errors and warnings in a pack or a level, without playing it. */
@CommandLine.Command(
        name = "check",
        description = "Report every fault in the tables, things and levels, without playing.")
final class CheckCommand extends Subcommand {
    @CommandLine.Parameters(
            paramLabel = "DIR|LEVEL",
            arity = "0..1",
            description = "A pack, a folder of tables, or one level (default: the campaign).")
    Optional<String> target = Optional.empty();

    @CommandLine.Option(names = "--strict", description = "Fail on warnings too.")
    boolean strict;

    @CommandLine.Mixin
    JunitOption junit = new JunitOption();

    @Override
    void run(PackCache packCache, Report report) {
        report.findingsAreTheResult(strict);
        junit.begin(OutputFile.Kind.CHECK_RESULTS);
        Assets assets = Assets.find();
        Findings found = new Findings();
        PackCheck check = new PackCheck(assets, Features.ALL, found);
        Path path = target.map(Path::of).orElseGet(() -> PackCache.shortened(assets.campaign()));
        found.attempt(() -> {
            if (PackCache.isPack(path)) {
                check.folder(path);
            } else if (PackCheck.isPartOfPack(path)) {
                check.folder(Objects.requireNonNullElse(path.getParent(), Path.of(".")));
            } else {
                check.level(packCache.locate(path.toString(), Optional.empty()).read());
            }
        });
        found.byPlace().forEach(report.findings::add);
        long errors = report.findings.all().stream()
                .filter(each -> each.severity() == Diagnostic.Severity.ERROR)
                .count();
        report.print(
                counted(errors, "error") + ", " + counted(report.findings.all().size() - errors, "warning"));
        junit.write("check", cases(path, report.findings.all()));
    }

    /** One for each place and code, so that CI shows each. With no finding, what was checked passes as a whole. */
    private List<JunitOption.TestCase> cases(Path checked, List<Diagnostic> findings) {
        if (findings.isEmpty()) {
            return List.of(new JunitOption.TestCase(checked.toString(), List.of()));
        }
        Map<String, List<Diagnostic>> byName = findings.stream()
                .collect(Collectors.groupingBy(
                        found -> found.place() + " " + found.code(), LinkedHashMap::new, Collectors.toList()));
        List<JunitOption.TestCase> cases = new ArrayList<>();
        byName.forEach((name, alike) -> cases.add(
                strict || alike.stream().anyMatch(found -> found.severity() == Diagnostic.Severity.ERROR)
                        ? new JunitOption.TestCase(name, alike)
                        : new JunitOption.TestCase(name, List.of(), alike)));
        return cases;
    }

    private static String counted(long count, String what) {
        return count + " " + what + (count == 1 ? "" : "s");
    }
}
