package dev.emberfen.game.content.pack;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.Row;
import dev.emberfen.game.content.thing.ElementReader;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.thing.FeatureTables;
import dev.emberfen.game.content.thing.LooksFile;
import dev.emberfen.game.content.thing.ThingsFile;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import dev.emberfen.game.platform.Assets;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a pack defines in {@code things.yaml} and its features' tables, as text that can be compared. Layout, comments,
 * letter case and the order of keys are left out.
 *
 * @param bySection for each entry's name, its values by their keys, such as {@code body.mass}
 */
public record PackDefinitions(Map<Section, Map<String, Map<String, String>>> bySection) {
    /** A part of {@code things.yaml}, or a table. */
    public record Section(String key, String singular) {
        private static final Section SKILLS = new Section("skills", "skill");
        private static final Section ELEMENTS = new Section("elements", "element");
        private static final Section GROUND = new Section("ground", "ground");
        private static final Section LOOKS = new Section("looks", "look");
        private static final Section LINKS = new Section("links", "link");
        private static final List<Section> OF_THINGS_FILE = List.of(
                new Section("things", "thing"),
                ELEMENTS,
                SKILLS,
                LINKS,
                new Section("defaults", "default"),
                new Section("shows", "show"),
                GROUND);

        private static Section of(FeatureTables.Table table) {
            return new Section(table.sheet().rowsAre(), table.singular());
        }

        public static List<Section> all(FeatureSet features) {
            return Stream.concat(
                            Stream.concat(OF_THINGS_FILE.stream(), Stream.of(LOOKS)),
                            FeatureTables.all(features).stream().map(Section::of))
                    .toList();
        }
    }

    /** One value that differs. {@code key} is empty for an entry that is a single value, and a side that lacks it is null. */
    public record ValueChange(
            String key, @Nullable String was, @Nullable String now) {}

    /** An entry that was added, removed or redefined. */
    public record DefinitionChange(
            Section section, String name, boolean added, boolean removed, List<ValueChange> edits) {}

    /** Lists whose order means nothing. */
    private static final Set<String> UNORDERED = Set.of("traits", "holds", "senses");

    /** What a pack comes to after inheritance. The table decides the links of a pack that gives none. */
    public static PackDefinitions read(Path folder, RuleTable table, Assets assets, FeatureSet features) {
        PackLayers layers = PackLayers.of(folder, assets);
        YamlFields file = ThingsFile.read(layers.layers(), table, new Findings());
        Map<Section, Map<String, Map<String, String>>> all = new LinkedHashMap<>();
        Section.OF_THINGS_FILE.forEach(section -> all.put(section, entries(file.entries(section.key()))));
        all.put(
                Section.ELEMENTS,
                entries(ElementReader.merged(assets, file.find("elements")).entries()));
        requireNonNull(all.get(Section.LINKS)).values().removeIf(Map::isEmpty);
        // The short form of a ground and the long one say the same.
        requireNonNull(all.get(Section.GROUND))
                .replaceAll((name, values) -> values.keySet().equals(Set.of("holds"))
                        ? Map.of("", requireNonNull(values.get("holds")))
                        : values);
        all.put(Section.LOOKS, entries(LooksFile.merged(assets, layers.folders())));
        FeatureTables.all(features).forEach(each -> all.put(Section.of(each), rows(each, layers.folders())));
        return new PackDefinitions(all);
    }

    /** Section by section, in the order of the newer files. */
    public List<DefinitionChange> changesTo(PackDefinitions after) {
        List<DefinitionChange> changes = new ArrayList<>();
        for (Section section : bySection.keySet()) {
            Map<String, Map<String, String>> was = requireNonNull(bySection.get(section));
            Map<String, Map<String, String>> now = requireNonNull(after.bySection.get(section));
            for (String name : keysOfBoth(now, was)) {
                boolean added = !was.containsKey(name);
                boolean removed = !now.containsKey(name);
                List<ValueChange> edits = edits(was.getOrDefault(name, Map.of()), now.getOrDefault(name, Map.of()));
                if (section.equals(Section.SKILLS)
                        && !added
                        && !removed
                        && rank(name, was, now) != rank(name, now, was)) {
                    edits.add(new ValueChange("order", "" + rank(name, was, now), "" + rank(name, now, was)));
                }
                if (added || removed || !edits.isEmpty()) {
                    changes.add(new DefinitionChange(section, name, added, removed, List.copyOf(edits)));
                }
            }
        }
        return changes;
    }

    /**
     * The order of skills matters. Only those on both sides are counted, so adding one does not report the others as
     * moved.
     */
    private static int rank(String name, Map<String, ?> side, Map<String, ?> other) {
        return 1 + side.keySet().stream().filter(other::containsKey).toList().indexOf(name);
    }

    private static List<ValueChange> edits(Map<String, String> was, Map<String, String> now) {
        return keysOfBoth(now, was).stream()
                .filter(key -> !Objects.equals(was.get(key), now.get(key)))
                .map(key -> new ValueChange(key, was.get(key), now.get(key)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static List<String> keysOfBoth(Map<String, ?> first, Map<String, ?> second) {
        return Stream.concat(first.keySet().stream(), second.keySet().stream())
                .distinct()
                .toList();
    }

    private static Map<String, Map<String, String>> entries(List<YamlValue.Entry> entries) {
        Map<String, Map<String, String>> all = new LinkedHashMap<>();
        for (YamlValue.Entry entry : entries) {
            Map<String, String> values = new LinkedHashMap<>();
            if (!entry.value().isEmpty()) {
                flatten("", entry.value(), values);
            }
            all.put(entry.name(), values);
        }
        return all;
    }

    private static void flatten(String key, YamlValue value, Map<String, String> values) {
        if (value.isMap() && (key.isEmpty() || !value.entries().isEmpty())) {
            value.entries()
                    .forEach(entry -> flatten(key + (key.isEmpty() ? "" : ".") + entry.name(), entry.value(), values));
        } else {
            values.put(key, text(value, UNORDERED.contains(key)));
        }
    }

    /** Formats a value on one line. A list of one item is written as that item, as the readers treat the two alike. */
    private static String text(YamlValue value, boolean unordered) {
        if (value.isMap()) {
            return value.entries().stream()
                    .map(entry -> entry.name() + ": " + text(entry.value(), false))
                    .sorted()
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (!value.isList() && !value.isEmpty()) {
            return value.name().matches("[+-]?(\\d+\\.\\d*|\\.\\d+)")
                    ? plain(new BigDecimal(value.name()))
                    : value.name();
        }
        Stream<String> each = value.list().stream().map(item -> text(item, false));
        List<String> items = (unordered ? each.sorted() : each).toList();
        return items.size() == 1 ? items.get(0) : items.toString();
    }

    private static Map<String, Map<String, String>> rows(FeatureTables.Table table, List<Path> folders) {
        String namedBy = table.namedBy();
        Map<String, Map<String, String>> all = new LinkedHashMap<>();
        for (Row row : table.rows(folders, new Findings())) {
            Map<String, String> values = new LinkedHashMap<>();
            table.columns().stream()
                    .filter(column ->
                            !column.equals(namedBy) && !row.text(column).isEmpty())
                    .forEach(column -> values.put(column, cell(row, column)));
            all.put(cell(row, namedBy), values);
        }
        return all;
    }

    private static String cell(Row row, String column) {
        try {
            return plain(BigDecimal.valueOf(row.number(column)).round(MathContext.DECIMAL32));
        } catch (InvalidInputException | NumberFormatException noNumber) {
            return Names.key(row.text(column)).replaceAll("\\s+", " ").replaceAll(" ?\\+ ?(?=\\D)", "+");
        }
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
