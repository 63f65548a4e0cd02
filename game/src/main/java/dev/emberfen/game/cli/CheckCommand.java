package dev.emberfen.game.cli;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.check.PackCheck;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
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

    @Override
    void run(PackCache packCache, Report report) {
        report.findingsAreTheResult(strict);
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
    }

    private static String counted(long count, String what) {
        return count + " " + what + (count == 1 ? "" : "s");
    }
}
