package dev.emberfen.game.cli;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.check.PackCheck;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.pack.PackZip;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/** The {@code zip} command: checks a pack, runs its tests, proves its levels, and only then packs it to be shared. */
@CommandLine.Command(name = "zip", description = "Check, test and verify a pack, and write it as one file to share.")
final class ZipCommand extends Subcommand {
    @CommandLine.Parameters(paramLabel = "DIR", description = "The pack's folder.")
    Path folder = Path.of("");

    @CommandLine.Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "Where to write it, ending in .zip.")
    Path out = Path.of("");

    @Override
    void run(PackCache packCache, Report report) {
        if (!out.toString().matches("(?is).*\\.zip")) {
            throw wrongUsage("--out must end in .zip, or the game would not take it for a pack");
        }
        OutputFile zip = new OutputFile(out, OutputFile.Kind.PACK);
        Findings found = new Findings();
        found.attempt(() -> new PackCheck(Assets.find(), Features.ALL, found).folder(folder));
        found.byPlace().forEach(report.findings::add);
        report.findings.failOnErrors();
        Pack pack = packCache.pack(folder);
        List<JunitOption.TestCase> cases = new ArrayList<>(TestCommand.casesOf(pack.folder(), report));
        report.json.addProperty("tests", cases.size());
        VerifyCommand verify = new VerifyCommand();
        verify.targets = List.of(folder.toString());
        cases.addAll(verify.casesOf(packCache, report));
        report.findings.failOnErrors();
        byte[] bytes = PackZip.of(pack.folder());
        zip.write(bytes);
        report.json.addProperty("file", out.toString());
        report.json.addProperty("bytes", bytes.length);
        report.print(cases.size() + " passed; wrote " + out);
    }
}
