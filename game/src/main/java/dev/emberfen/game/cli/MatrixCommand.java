package dev.emberfen.game.cli;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.pack.PackTables;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** The {@code matrix} command: writes an HTML table of every reaction between two buffs. */
@CommandLine.Command(name = "matrix", description = "Write a web page of every buff offered to every buff.")
final class MatrixCommand extends Subcommand {
    @CommandLine.Mixin
    TablesArgument tables = new TablesArgument();

    @CommandLine.Option(names = "--out", paramLabel = "FILE.html", required = true, description = "Where to save it.")
    Path out = Path.of("");

    @Override
    void run(PackCache packCache, Report report) {
        OutputFile page = new OutputFile(out, OutputFile.Kind.MATRIX);
        PackTables pack = tables.open();
        RuleTable table = pack.table(report.findings);
        String title =
                String.valueOf(tables.folder().toAbsolutePath().normalize().getFileName());
        List<Diagnostic> findings = Stream.concat(report.findings.all().stream(), pack.check(table).stream())
                .toList();
        page.write(new MatrixPage(title, table, findings).html().getBytes(StandardCharsets.UTF_8));
        report.print("wrote " + out);
        report.json.addProperty("file", out.toString());
    }
}
