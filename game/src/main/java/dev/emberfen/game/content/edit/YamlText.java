package dev.emberfen.game.content.edit;

import com.google.gson.GsonBuilder;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.CollectionNode;
import org.snakeyaml.engine.v2.nodes.ScalarNode;

/** Edits YAML text one value at a time, leaving the text around that value exactly as it was typed. */
final class YamlText {
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_. -]*(?<! )");
    private static final Pattern COMMENT = Pattern.compile("(?m)(?:^|[ \\t])(#.*)");

    /**
     * A value to write: as {@code flow} on one line, or as {@code lines} after {@code opener} if it has any and block
     * style is allowed there.
     */
    record NewValue(String flow, String opener, List<String> lines) {
        static NewValue of(String flow) {
            return new NewValue(flow, "", List.of());
        }

        static NewValue grid(List<String> rows) {
            return new NewValue(list(rows), " |", rows);
        }

        static NewValue steps(List<String> steps) {
            return new NewValue(
                    list(steps), "", steps.stream().map(step -> "- " + step).toList());
        }

        NewValue under(String key) {
            return new NewValue(
                    "{" + quoted(key) + ": " + flow + "}",
                    "",
                    (quoted(key) + ":" + render("")).lines().toList());
        }

        private String render(String indent) {
            return lines.isEmpty()
                    ? " " + flow
                    : opener
                            + lines.stream()
                                    .map(line -> "\n" + indent + "  " + line)
                                    .collect(Collectors.joining());
        }

        static String list(List<String> items) {
            return items.stream().map(YamlText::quoted).collect(Collectors.joining(", ", "[", "]"));
        }
    }

    private final Path file;
    private final String text;
    private final YamlValue top;
    private final int[] lineStarts;

    YamlText(Path file, String text) {
        this.file = file;
        this.text = text;
        top = YamlFiles.parse(text, file);
        lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
                .toArray();
    }

    String text() {
        return text;
    }

    YamlValue top() {
        return top;
    }

    static Optional<YamlValue.Entry> entry(YamlValue map, String key) {
        // Only one-character keys, as in a legend, are case-sensitive.
        return map.entries().stream()
                .filter(entry -> key.codePointCount(0, key.length()) == 1
                        ? entry.key().text().equals(key)
                        : entry.name().equals(Names.key(key)))
                .findFirst();
    }

    Optional<YamlValue> find(String key) {
        return entry(top, key).map(YamlValue.Entry::value).filter(value -> !value.isEmpty());
    }

    static String quoted(String word) {
        return PLAIN.matcher(word).matches() && !word.equals("null")
                ? word
                : new GsonBuilder().disableHtmlEscaping().create().toJson(word);
    }

    /** A value on one line. */
    static String flow(YamlValue value) {
        return flow(value, part -> Optional.empty());
    }

    /** The same, with other text for some of its parts. */
    static String flow(YamlValue value, Function<YamlValue, Optional<String>> instead) {
        if (value.isMap()) {
            return value.entries().stream()
                    .map(entry -> flow(entry.key()) + ": " + flow(entry.value(), instead))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return value.isList()
                ? value.list().stream().map(item -> flow(item, instead)).collect(Collectors.joining(", ", "[", "]"))
                : instead.apply(value).orElseGet(() -> value.isEmpty() ? "null" : quoted(value.text()));
    }

    /**
     * Sets a top-level key. A new key goes after the last key in {@code before} that is present, or else at the end.
     */
    YamlText put(String key, NewValue value, List<String> before) {
        return put(top, key, value, before);
    }

    /** Sets a key of the map under one of the file's keys. */
    YamlText putWithin(String mapKey, String key, NewValue value, List<String> before) {
        return find(mapKey)
                .filter(map -> !map.entries().isEmpty())
                .map(map -> put(map, key, value, List.of()))
                .orElseGet(() -> put(mapKey, value.under(key), before));
    }

    YamlText put(YamlValue map, String key, NewValue value, List<String> before) {
        Optional<YamlValue.Entry> existing = entry(map, key);
        if (existing.isPresent()) {
            return replace(map, existing.get(), value);
        }
        if (isFlow(map)) {
            int at = text.indexOf('{', start(map)) + 1;
            return splice(at, at, quoted(key) + ": " + value.flow() + ", ");
        }
        List<YamlValue.Entry> entries = map.entries();
        YamlValue.Entry last = entries.stream()
                .filter(entry -> before.contains(entry.name()))
                .reduce((one, next) -> next)
                .orElse(entries.get(entries.size() - 1));
        String indent = indentOf(last.key());
        int at = lineEnd(end(last));
        return splice(at, at, "\n" + indent + quoted(key) + ":" + value.render(indent));
    }

    /** Replaces a value. Comments within the old value are moved above its key. */
    private YamlText replace(YamlValue map, YamlValue.Entry entry, NewValue value) {
        int from = text.indexOf(':', end(entry.key())) + 1;
        boolean oneLine = isFlow(map) || (value.lines().isEmpty() && lineEnd(from) >= end(entry));
        int to = oneLine ? end(entry) : lineEnd(end(entry));
        String indent = indentOf(entry.key());
        YamlText replaced = splice(from, to, isFlow(map) ? " " + value.flow() : value.render(indent));
        String comments = text.substring(from, isLiteral(entry.value()) ? lineEnd(from) : to)
                .lines()
                .filter(line -> COMMENT.matcher(line).find())
                .map(line -> indent + (line.strip().startsWith("#") ? "" : "# ") + line.strip() + "\n")
                .collect(Collectors.joining());
        return comments.isEmpty() ? replaced : replaced.splice(lineStart(from), lineStart(from), comments);
    }

    /** Takes an entry out, if it has lines to itself and no comment. Otherwise it is left as it is. */
    YamlText without(YamlValue map, String key) {
        return entry(map, key)
                .filter(entry -> !isFlow(map))
                .map(entry -> {
                    int from = lineStart(start(entry.key()));
                    int to = lineEnd(end(entry));
                    boolean hasComment = COMMENT.matcher(text.substring(lineStart(Math.max(0, from - 1)), to))
                            .find();
                    return hasComment ? this : splice(from, Math.min(text.length(), to + 1), "");
                })
                .orElse(this);
    }

    /** Writes a grid, touching only the rows that differ from {@code was}, if there are as many. */
    YamlText putGrid(String key, List<String> was, List<String> rows, List<String> before) {
        Optional<YamlValue> grid = find(key).filter(YamlText::isLiteral);
        if (was.equals(rows)) {
            return this;
        } else if (grid.isEmpty()) {
            return put(key, NewValue.grid(rows), before);
        }
        List<YamlValue.GridRow> lines = grid.get().lines();
        IntUnaryOperator startOf = row -> text.indexOf(
                lines.get(row).text(), lineStarts[lines.get(row).place().line() - 1]);
        StringBuilder changed = new StringBuilder(text);
        if (was.size() != rows.size()) {
            int from = startOf.applyAsInt(0);
            changed.replace(
                    from,
                    lineEnd(startOf.applyAsInt(lines.size() - 1)),
                    String.join("\n" + text.substring(lineStart(from), from), rows));
        }
        for (int row = rows.size() - 1; row >= 0 && was.size() == rows.size(); row--) {
            if (!rows.get(row).equals(was.get(row))) {
                changed.replace(
                        startOf.applyAsInt(row),
                        startOf.applyAsInt(row) + lines.get(row).text().length(),
                        rows.get(row));
            }
        }
        return new YamlText(file, changed.toString());
    }

    /** Adds an item to the end of the list under a key of a map. */
    YamlText append(YamlValue map, String key, String word) {
        List<YamlValue> items =
                entry(map, key).map(entry -> entry.value().list()).orElse(List.of());
        if (items.isEmpty() || !entry(map, key).orElseThrow().value().isList()) {
            return put(
                    map,
                    key,
                    NewValue.of(NewValue.list(Stream.concat(items.stream().map(YamlValue::text), Stream.of(word))
                            .toList())),
                    List.of());
        }
        YamlValue last = items.get(items.size() - 1);
        return isFlow(entry(map, key).orElseThrow().value())
                ? splice(end(last), end(last), ", " + quoted(word))
                : splice(
                        lineEnd(end(last)),
                        lineEnd(end(last)),
                        "\n" + text.substring(lineStart(start(last)), start(last)) + quoted(word));
    }

    /** Changes the text of each of these single values, which are given in the file's order. */
    YamlText rewrite(List<YamlValue> scalars, UnaryOperator<String> change) {
        StringBuilder changed = new StringBuilder(text);
        int done = text.length();
        for (int index = scalars.size() - 1; index >= 0; index--) {
            YamlValue scalar = scalars.get(index);
            // An alias has its anchor's position, so that text may have been rewritten already.
            if (end(scalar) <= done) {
                changed.replace(start(scalar), end(scalar), change.apply(text.substring(start(scalar), end(scalar))));
                done = start(scalar);
            }
        }
        return new YamlText(file, changed.toString());
    }

    private YamlText splice(int from, int to, String with) {
        return new YamlText(file, text.substring(0, from) + with + text.substring(to));
    }

    private static boolean isFlow(YamlValue value) {
        return value.node() instanceof CollectionNode<?> collection && collection.getFlowStyle() == FlowStyle.FLOW;
    }

    private static boolean isLiteral(YamlValue value) {
        return value.node() instanceof ScalarNode scalar && scalar.getScalarStyle() == ScalarStyle.LITERAL;
    }

    private int start(YamlValue value) {
        return offset(value.node().getStartMark());
    }

    /** An empty value, or an alias, ends with what follows its colon on that line. */
    private int end(YamlValue.Entry entry) {
        int colon = text.indexOf(':', end(entry.key())) + 1;
        if (entry.value().isEmpty()
                && (colon == 0 || !text.substring(end(entry.key()), colon - 1).isBlank())) {
            // A key that is marked with "?" needs no colon.
            return end(entry.key());
        }
        Matcher alias = Pattern.compile("[ \\t]*\\*[^\\s,}]+").matcher(text).region(colon, text.length());
        return alias.lookingAt()
                ? alias.end()
                : entry.value().isEmpty() && start(entry.value()) >= end(entry.value())
                        ? colon
                        : Math.max(colon, end(entry.value()));
    }

    /** The offset just after a value. The parser's own end mark for a block would include the comments that follow. */
    private int end(YamlValue value) {
        if (value.isMap() && !isFlow(value)) {
            return value.entries().stream().mapToInt(this::end).max().orElseThrow();
        } else if (value.isList() && !isFlow(value)) {
            return value.list().stream().mapToInt(this::end).max().orElseThrow();
        }
        return text.substring(0, offset(value.node().getEndMark()))
                .stripTrailing()
                .length();
    }

    private int offset(Optional<Mark> mark) {
        return text.offsetByCodePoints(
                lineStarts[mark.orElseThrow().getLine()], mark.orElseThrow().getColumn());
    }

    private String indentOf(YamlValue key) {
        return " ".repeat(start(key) - lineStart(start(key)));
    }

    private int lineStart(int at) {
        return text.lastIndexOf('\n', at - 1) + 1;
    }

    private int lineEnd(int at) {
        int end = text.indexOf('\n', at);
        return end < 0 ? text.length() : end;
    }
}
