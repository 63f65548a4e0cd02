package dev.emberfen.game.content.yaml;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.text.Names;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A YAML node that knows its file and line. Reading it as the wrong type throws a diagnostic. */
public record YamlValue(Node node) {
    /** Far above the limit for a grid, so a text that is truncated here is still rejected as too large. */
    private static final int MAX_LINES = 10_000;

    private static final int MAX_TEXT = 1000;
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)");

    /** One {@code key: value}. */
    public record Entry(YamlValue key, YamlValue value) {
        public String name() {
            return key.name();
        }
    }

    /** One line of a grid. */
    public record GridRow(String text, Place place) {}

    /** Each node carries its own, as a merged value has parts from several files. */
    private String file() {
        return node.getStartMark().orElseThrow().getName();
    }

    public Place place() {
        return new Place(file(), YamlFiles.line(node.getStartMark()));
    }

    public boolean isMap() {
        return node instanceof MappingNode;
    }

    public boolean isList() {
        return node instanceof SequenceNode;
    }

    public boolean isEmpty() {
        return node instanceof ScalarNode scalar
                && scalar.isPlain()
                && List.of("", "~", "null").contains(scalar.getValue());
    }

    /** Whether it says {@code null}, and is not just blank. */
    public boolean isNull() {
        return isEmpty() && !text().isEmpty();
    }

    public String text() {
        String text = textOfAnyLength();
        if (text.length() > MAX_TEXT) {
            throw tooLarge("a single value may have at most 1,000 characters");
        }
        return text;
    }

    private String textOfAnyLength() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue().strip();
        }
        throw error("expected a single value, not " + (isMap() ? "\"key: value\" pairs" : "a list"));
    }

    /** The text in the form in which names are compared. */
    public String name() {
        return Names.key(text());
    }

    public float number(float least, float most) {
        if (!NUMBER.matcher(name()).matches()) {
            throw error("\"" + text() + "\" is not a number" + (text().contains(",") ? "; write a decimal point" : ""));
        }
        float number = Float.parseFloat(name());
        if (number < least || number > most) {
            throw error(text() + " is out of range: it must be from " + plain(least) + " to " + plain(most));
        }
        return number;
    }

    public int integer(int least, int most) {
        float number = number((float) least, (float) most);
        if (number != Math.rint(number)) {
            throw error("\"" + text() + "\" is not a whole number");
        }
        return (int) number;
    }

    /** A duration, which may be {@code forever}. */
    public double seconds() {
        return name().equals("forever") ? Double.POSITIVE_INFINITY : number(0.01f, 1_000_000);
    }

    public boolean flag() {
        return switch (name()) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw error("expected true or false, not \"" + text() + "\"");
        };
    }

    /** One of an enum's constants, written in lower case with hyphens. */
    public <E extends Enum<E>> E choice(String what, Class<E> type) {
        List<E> choices = List.of(type.getEnumConstants());
        List<String> names = choices.stream()
                .map(each -> Names.key(each.name()).replace('_', '-'))
                .toList();
        if (!names.contains(name())) {
            throw unknown(what, names);
        }
        return choices.get(names.indexOf(name()));
    }

    /** The items of a list; a single value counts as a list of one. */
    public List<YamlValue> list() {
        if (node instanceof SequenceNode sequence) {
            return sequence.getValue().stream().map(item -> new YamlValue(item)).toList();
        }
        return isEmpty() ? List.of() : List.of(this);
    }

    /** Exactly {@code count} numbers; a single number stands for all of them. */
    public List<Float> numbers(int count, float least, float most) {
        if (!isList()) {
            return Collections.nCopies(count, number(least, most));
        }
        if (list().size() != count) {
            throw error("expected " + count + " numbers, not " + list().size());
        }
        return list().stream().map(item -> item.number(least, most)).toList();
    }

    public Vec3 vector() {
        List<Float> parts = numbers(3, -1000, 1000);
        return new Vec3(parts.get(0), parts.get(1), parts.get(2));
    }

    public List<Entry> entries() {
        if (isEmpty()) {
            return List.of();
        }
        if (!(node instanceof MappingNode mapping)) {
            throw error("expected \"key: value\" pairs, not " + (isList() ? "a list" : "\"" + text() + "\""));
        }
        Map<String, Entry> entries = new LinkedHashMap<>();
        for (NodeTuple tuple : mapping.getValue()) {
            Entry entry = new Entry(new YamlValue(tuple.getKeyNode()), new YamlValue(tuple.getValueNode()));
            Entry earlier = entries.putIfAbsent(entry.key().text(), entry);
            if (earlier != null) {
                throw entry.key()
                        .error("\"" + entry.key().text() + "\" is already given on line "
                                + earlier.key().place().line());
            }
        }
        return List.copyOf(entries.values());
    }

    /** The entries, all of which must have one of these keys. */
    public YamlFields fields(String... keys) {
        Map<String, YamlValue> values = new HashMap<>();
        for (Entry entry : entries()) {
            if (!List.of(keys).contains(entry.name())) {
                throw entry.key().unknown("key", List.of(keys));
            }
            if (values.put(entry.name(), entry.value()) != null) {
                throw entry.key().error("\"" + entry.name() + "\" is given twice");
            }
        }
        return new YamlFields(this, values);
    }

    /** The lines of a block of text, or the items of a list, without the empty ones. */
    public List<GridRow> lines() {
        if (isList()) {
            return list().stream()
                    .map(item -> new GridRow(item.textOfAnyLength(), item.place()))
                    .toList();
        }
        if (!(node instanceof ScalarNode scalar)
                || (scalar.getScalarStyle() != ScalarStyle.LITERAL
                        && textOfAnyLength().contains(" "))) {
            throw error("start a grid with \"|\" after the colon, and put each row on a line of its own");
        }
        int first = place().line() + (scalar.getScalarStyle() == ScalarStyle.LITERAL ? 1 : 0);
        List<String> rows = scalar.getValue().lines().limit(MAX_LINES).toList();
        return IntStream.range(0, rows.size())
                .filter(row -> !rows.get(row).isBlank())
                .mapToObj(row -> new GridRow(rows.get(row).strip(), new Place(file(), first + row)))
                .toList();
    }

    /** A canonical form of the value, without layout or comments. */
    public String canonical() {
        if (isMap()) {
            return entries().stream()
                    .map(entry -> entry.key().text() + ":" + entry.value().canonical())
                    .sorted()
                    .toList()
                    .toString();
        }
        return isList()
                ? list().stream().map(YamlValue::canonical).toList().toString()
                : textOfAnyLength().replaceAll("\\s+", " ");
    }

    public InvalidInputException error(String message) {
        return new InvalidInputException("bad-value", place(), message);
    }

    public InvalidInputException tooLarge(String message) {
        return new InvalidInputException("too-large", place(), message);
    }

    public InvalidInputException unknown(String what, Collection<String> known) {
        return new InvalidInputException("unknown-name", place(), Names.unknown(what, text(), known));
    }

    public static String plain(float number) {
        return number == Math.rint(number) ? Long.toString((long) number) : Float.toString(number);
    }
}
