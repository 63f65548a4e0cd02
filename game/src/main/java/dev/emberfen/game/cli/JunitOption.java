package dev.emberfen.game.cli;

import dev.emberfen.elements.core.Diagnostic;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import picocli.CommandLine;

/** The {@code --junit} option: prints how many checks passed and failed, and writes them as JUnit XML if asked. */
final class JunitOption {
    private static final Pattern NOT_IN_XML =
            Pattern.compile("[^\\t\\n\\r\\x20-\\ud7ff\\ue000-\\ufffd\\x{10000}-\\x{10ffff}]");

    /** One check; it passed if it has no faults. Its {@code remarks} are warnings that do not fail it. */
    record TestCase(String name, List<Diagnostic> faults, List<Diagnostic> remarks) {
        TestCase(String name, List<Diagnostic> faults) {
            this(name, faults, List.of());
        }
    }

    @CommandLine.Option(names = "--junit", paramLabel = "FILE", description = "Also write the results as JUnit XML.")
    Optional<Path> file = Optional.empty();

    private Optional<OutputFile> output = Optional.empty();

    /** Call before the checks are run, so that a file which may not be written over is refused at once. */
    void begin(OutputFile.Kind kind) {
        output = file.map(path -> new OutputFile(path, kind));
    }

    void finish(String suite, List<TestCase> cases, Report report) {
        long failed = failures(cases);
        report.json.addProperty("passed", cases.size() - failed);
        report.json.addProperty("failed", failed);
        report.print((cases.size() - failed) + " passed, " + failed + " failed");
        write(suite, cases);
    }

    /** Writes the file, if one was asked for, and prints nothing. */
    void write(String suite, List<TestCase> cases) {
        output.ifPresent(results -> results.write(xml(suite, cases, failures(cases))));
    }

    private static long failures(List<TestCase> cases) {
        return cases.stream().filter(each -> !each.faults().isEmpty()).count();
    }

    private static String lines(List<Diagnostic> found) {
        return xmlSafe(found.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
    }

    private static byte[] xml(String suite, List<TestCase> cases, long failed) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", suite);
            xml.writeAttribute("tests", Integer.toString(cases.size()));
            xml.writeAttribute("failures", Long.toString(failed));
            xml.writeAttribute("errors", "0");
            for (TestCase each : cases) {
                xml.writeCharacters("\n  ");
                xml.writeStartElement("testcase");
                xml.writeAttribute("classname", suite);
                xml.writeAttribute("name", xmlSafe(each.name()));
                if (!each.faults().isEmpty()) {
                    xml.writeStartElement("failure");
                    xml.writeAttribute(
                            "message",
                            xmlSafe(each.faults()
                                    .get(0)
                                    .message()
                                    .lines()
                                    .findFirst()
                                    .orElse("")));
                    xml.writeCharacters(lines(each.faults()));
                    xml.writeEndElement();
                }
                if (!each.remarks().isEmpty()) {
                    xml.writeStartElement("system-out");
                    xml.writeCharacters(lines(each.remarks()));
                    xml.writeEndElement();
                }
                xml.writeEndElement();
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return (text + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static String xmlSafe(String text) {
        return NOT_IN_XML.matcher(text).replaceAll("\ufffd");
    }
}
