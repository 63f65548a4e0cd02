package dev.emberfen.game.content.yaml;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** Parses the game's YAML files, and turns the parser's exceptions into diagnostics. */
public final class YamlFiles {
    private static final int FORMAT = 1;
    private static final Pattern NAME = Pattern.compile(".*\\.yaml");

    private YamlFiles() {}

    /** The file's top-level keys, after its {@code format} is checked. */
    public static YamlFields open(Path file, String... keys) {
        return open(TextFiles.read(file), file, keys);
    }

    public static YamlFields open(String text, Path file, String... keys) {
        YamlValue top = parse(text, file);
        if (!top.isMap()) {
            throw top.error("the file must be made of \"key: value\" lines, starting with \"format: 1\"");
        }
        YamlValue format = top.entries().stream()
                .filter(entry -> entry.name().equals("format"))
                .map(YamlValue.Entry::value)
                .findFirst()
                .orElseThrow(() -> top.error("\"format: 1\" is missing"));
        if (format.integer(1, Integer.MAX_VALUE) > FORMAT) {
            throw format.error("format " + format.text() + " needs a newer Emberfen; this one reads format " + FORMAT);
        }
        return top.fields(Stream.concat(Stream.of("format"), Stream.of(keys)).toArray(String[]::new));
    }

    /** The YAML files in a folder, by name; none if there is no such folder. */
    public static List<Path> in(Path folder) {
        return DataFiles.in(folder, NAME);
    }

    public static YamlValue parse(String given, Path file) {
        // No-break spaces come with text pasted from a web page, and look like any other.
        String text = given.replace('\u00a0', ' ').replaceAll("(?m)(?<![ \t])[ \t]++$", "");
        LoadSettings settings = LoadSettings.builder()
                .setLabel(file.toString())
                .setSchema(new FailsafeSchema())
                .setMaxAliasesForCollections(Integer.MAX_VALUE)
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(Math.max(1024, text.length() + 2))
                .build();
        YamlLimits limits = new YamlLimits(file);
        try {
            new Parse(settings).parseString(text).forEach(limits::count);
            return new Compose(settings)
                    .composeString(text)
                    .map(YamlValue::new)
                    .orElseThrow(() -> bad(file, 0, "the file is empty"));
        } catch (MarkedYamlEngineException e) {
            throw bad(file, lineOf(e), "this is not valid YAML: " + explain(e));
        } catch (ReaderException e) {
            long line = 1
                    + text.codePoints()
                            .takeWhile(c -> c != e.getCodePoint())
                            .filter(c -> c == '\n')
                            .count();
            throw bad(
                    file, (int) line, String.format("the invisible character U+%04X is not allowed", e.getCodePoint()));
        } catch (NumberFormatException e) {
            // The parser lets this through from an escape such as \U99999999.
            throw bad(
                    file,
                    limits.line(),
                    "a backslash in double quotes here starts no character's code; use single quotes");
        } catch (YamlEngineException e) {
            throw bad(file, 0, "this is not valid YAML: " + e.getMessage());
        }
    }

    /** An unclosed bracket or quote is reported at the line that opened it, and not where the parser gave up. */
    private static int lineOf(MarkedYamlEngineException e) {
        String context = String.valueOf(e.getContext());
        boolean leftOpen = context.contains("flow") || context.contains("quoted") || context.contains("simple key");
        return line(leftOpen ? e.getContextMark().or(e::getProblemMark) : e.getProblemMark());
    }

    private static String explain(MarkedYamlEngineException e) {
        String problem = String.valueOf(e.getProblem()).lines().findFirst().orElse("");
        if (problem.contains("TAB")) {
            return "indent with spaces, not tabs";
        }
        if (problem.contains("'`'")) {
            return "a line or a value cannot start with a backtick; delete any ``` lines that came with pasted text";
        }
        return problem.contains("<block end>") ? "this line is not indented like the ones before it" : problem;
    }

    static int line(Optional<Mark> mark) {
        return mark.map(at -> at.getLine() + 1).orElse(0);
    }

    private static InvalidInputException bad(Path file, int line, String message) {
        return new InvalidInputException("bad-file", new Place(file.toString(), line), message);
    }
}
