package dev.emberfen.game.content.yaml;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** Lays one YAML value over another, as {@code like} and {@code extends} do. Every part keeps its own file and line. */
public final class YamlMerge {
    public static final String INHERITED = "inherited";

    private YamlMerge() {}

    /** Maps merge by key, and {@code null} takes a key out. Anything else replaces, unless it holds the word {@code inherited}. */
    public static YamlValue merge(Optional<YamlValue> base, YamlValue over) {
        if (over.isMap()) {
            Map<String, YamlValue.Entry> merged = byName(base.filter(YamlValue::isMap));
            for (YamlValue.Entry entry : byName(Optional.of(over)).values()) {
                Optional<YamlValue> below =
                        Optional.ofNullable(merged.get(entry.name())).map(YamlValue.Entry::value);
                if (entry.value().isNull()) {
                    merged.remove(entry.name());
                } else {
                    merged.put(entry.name(), new YamlValue.Entry(entry.key(), merge(below, entry.value())));
                }
            }
            return map(merged.values(), over);
        }
        return inherits(over) ? splice(base.map(YamlValue::list).orElse(List.of()), over) : over;
    }

    /** Whether it is the word {@code inherited}, or a list that has it. */
    public static boolean inherits(YamlValue value) {
        return value.list().stream().anyMatch(YamlMerge::isInheritedWord);
    }

    /** A map's entries by their names, in order. */
    public static Map<String, YamlValue.Entry> byName(Optional<YamlValue> map) {
        Map<String, YamlValue.Entry> entries = new LinkedHashMap<>();
        for (YamlValue.Entry entry : map.map(YamlValue::entries).orElse(List.of())) {
            if (entries.put(entry.name(), entry) != null) {
                throw entry.key().error("\"" + entry.name() + "\" is defined twice");
            }
        }
        return entries;
    }

    /** A new map, which errors place where {@code at} is. */
    public static YamlValue map(Collection<YamlValue.Entry> entries, YamlValue at) {
        return new YamlValue(new MappingNode(
                Tag.MAP,
                true,
                entries.stream()
                        .map(entry ->
                                new NodeTuple(entry.key().node(), entry.value().node()))
                        .toList(),
                FlowStyle.FLOW,
                at.node().getStartMark(),
                at.node().getEndMark()));
    }

    /** A word that no file has, which errors place where {@code at} is. */
    public static YamlValue word(String text, YamlValue at) {
        return new YamlValue(new ScalarNode(
                Tag.STR,
                true,
                text,
                ScalarStyle.PLAIN,
                at.node().getStartMark(),
                at.node().getEndMark()));
    }

    /** How many values it is made of. */
    public static int size(YamlValue value) {
        if (value.node() instanceof MappingNode map) {
            return 1
                    + map.getValue().stream()
                            .mapToInt(tuple -> 1 + size(new YamlValue(tuple.getValueNode())))
                            .sum();
        }
        return 1
                + (value.isList()
                        ? value.list().stream().mapToInt(YamlMerge::size).sum()
                        : 0);
    }

    /** What is named twice keeps its first place, and the list's own version of it wins. */
    private static YamlValue splice(List<YamlValue> inherited, YamlValue list) {
        Map<String, YamlValue> items = new LinkedHashMap<>();
        boolean spliced = false;
        for (YamlValue item : list.list()) {
            if (!isInheritedWord(item)) {
                items.put(identity(item), item);
            } else if (!spliced) {
                inherited.forEach(each -> items.putIfAbsent(identity(each), each));
                spliced = true;
            }
        }
        return new YamlValue(new SequenceNode(
                Tag.SEQ,
                true,
                items.values().stream().map(YamlValue::node).toList(),
                FlowStyle.FLOW,
                list.node().getStartMark(),
                list.node().getEndMark()));
    }

    /** A sense is named by its element, whether or not it has more keys. */
    private static String identity(YamlValue item) {
        if (!item.isMap()) {
            return item.isList() ? item.canonical() : item.name();
        }
        return item.entries().stream()
                .filter(entry -> entry.name().equals("element"))
                .findFirst()
                .map(entry -> identity(entry.value()))
                .orElseGet(item::canonical);
    }

    private static boolean isInheritedWord(YamlValue item) {
        return !item.isMap() && !item.isList() && item.name().equals(INHERITED);
    }
}
