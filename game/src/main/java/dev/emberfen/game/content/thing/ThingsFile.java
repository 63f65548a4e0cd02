package dev.emberfen.game.content.thing;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.Link;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.yaml.PackLayer;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlMerge;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Merges the {@code things.yaml} of a pack with those of the packs that it extends, into what one file would say. */
public final class ThingsFile {
    public static final String NAME = "things.yaml";

    private static final String[] KEYS = {"elements", "links", "shows", "ground", "defaults", "skills", "things"};
    private static final int MAX_THINGS = 1000;

    private final Map<String, YamlValue> sections = new HashMap<>();
    private final RuleTable table;

    private final Findings findings;

    private ThingsFile(RuleTable table, Findings findings) {
        this.findings = findings;
        this.table = table;
    }

    /** The table decides the links of a pack that gives none. Errors after which reading can go on are left in {@code findings}. */
    public static YamlFields read(List<PackLayer> layers, RuleTable table, Findings findings) {
        ThingsFile merged = new ThingsFile(table, findings);
        YamlValue owner = null;
        for (PackLayer layer : layers) {
            Optional<YamlFields> file = open(layer);
            owner = file.map(YamlFields::owner).orElse(owner);
            merged.add(layer, file);
        }
        return new YamlFields(requireNonNull(owner), merged.sections);
    }

    /** One pack's own file, as it is written. Only a pack that extends another may have none. */
    public static Optional<YamlFields> open(PackLayer layer) {
        Path path = layer.folder().resolve(NAME);
        return layer.extendsAny() && Files.notExists(path) ? Optional.empty() : Optional.of(YamlFiles.open(path, KEYS));
    }

    /** The names in one section of any of the files, as {@code removes} may give them. */
    public static List<String> names(List<PackLayer> layers, String section) {
        return layers.stream()
                .flatMap(layer -> open(layer).stream())
                .flatMap(file -> file.entries(section).stream())
                .map(YamlValue.Entry::name)
                .toList();
    }

    private void add(PackLayer layer, Optional<YamlFields> given) {
        Map<String, YamlValue.Entry> inheritedThings = entriesOf("things");
        for (String section : List.of("things", "skills")) {
            Map<String, YamlValue.Entry> kept = entriesOf(section);
            layer.removes().forEach(name -> kept.remove(name.name()));
            sections.computeIfPresent(section, (key, was) -> YamlMerge.map(kept.values(), was));
        }
        if (given.isEmpty()) {
            return;
        }
        YamlFields file = given.get();
        if (!layer.extendsAny()) {
            file.get("things");
            if (!file.values().containsKey("links")) {
                merge("links", usualLinks(file.owner()));
            }
        }
        ElementReader.checkNoneTakenOut(Optional.ofNullable(file.values().get("elements")));
        for (String section : List.of("elements", "links", "shows", "defaults", "ground")) {
            Optional.ofNullable(file.values().get(section)).ifPresent(value -> merge(section, value));
        }
        file.find("skills").ifPresent(skills -> replace("skills", skills.entries(), skills));
        file.find("things").ifPresent(things -> {
            if (things.entries().size() > MAX_THINGS) {
                throw things.entries().get(MAX_THINGS).key().tooLarge("a pack may define at most 1,000 things");
            }
            Map<String, YamlValue.Entry> own = new LinkedHashMap<>();
            for (YamlValue.Entry thing : things.entries()) {
                if (own.putIfAbsent(thing.name(), thing) != null) {
                    findings.add(Diagnostic.error(
                            "bad-value", thing.key().place(), "\"" + thing.name() + "\" is defined twice"));
                }
            }
            replace("things", new LikeResolver("thing", inheritedThings, own).expandAll(), things);
        });
    }

    private Map<String, YamlValue.Entry> entriesOf(String section) {
        return YamlMerge.byName(Optional.ofNullable(sections.get(section)));
    }

    /** An entry with an inherited name takes that one's place, and the rest come after. */
    private void replace(String section, List<YamlValue.Entry> entries, YamlValue at) {
        Map<String, YamlValue.Entry> all = entriesOf(section);
        entries.forEach(entry -> all.put(entry.name(), entry));
        sections.put(section, YamlMerge.map(all.values(), at));
    }

    private void merge(String section, YamlValue over) {
        YamlValue base = sections.get(section);
        if (base == null || over.isNull()) {
            sections.put(section, over);
        } else if (!over.isEmpty()) {
            boolean isGround = section.equals("ground");
            sections.put(
                    section,
                    YamlMerge.merge(
                            Optional.of(isGround ? inLongForm(base) : base), isGround ? inLongForm(over) : over));
        }
    }

    /** {@code ford: water} becomes {@code ford: {holds: water}}, so that the two forms merge. */
    private static YamlValue inLongForm(YamlValue grounds) {
        return YamlMerge.map(
                grounds.entries().stream()
                        .map(entry -> entry.value().isMap() || entry.value().isEmpty()
                                ? entry
                                : new YamlValue.Entry(
                                        entry.key(),
                                        YamlMerge.map(
                                                List.of(new YamlValue.Entry(
                                                        YamlMerge.word("holds", entry.value()), entry.value())),
                                                entry.value())))
                        .toList(),
                grounds);
    }

    private YamlValue usualLinks(YamlValue at) {
        return YamlMerge.map(
                Link.USUAL.stream()
                        .filter(link -> table.find(link.buff()).isPresent())
                        .map(link -> new YamlValue.Entry(
                                YamlMerge.word(link.band().name(), at), YamlMerge.word(link.buff(), at)))
                        .toList(),
                at);
    }
}
