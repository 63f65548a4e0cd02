package dev.emberfen.game.content.bench;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * A test of how something spreads along a row of things.
 *
 * @param gets for each thing, the buffs that it gains in that time, and {@link #GONE} if it leaves the world
 */
public record BenchCase(
        String name, BenchRow row, Optional<String> offer, int seconds, List<Set<String>> gets, Place place) {
    public static final String FILE = "bench.yaml";
    public static final String GONE = "gone";
    public static final int MAX_SECONDS = 60;

    private static final int MAX_CASES = 1000;

    /** A pack's own, without the faulty ones, whose faults go to {@code findings}. */
    public static List<BenchCase> read(Path pack, Rules rules, Findings findings) {
        List<BenchCase> cases = new ArrayList<>();
        if (Files.exists(pack.resolve(FILE))) {
            findings.attempt(() -> {
                List<YamlValue.Entry> entries =
                        YamlFiles.open(pack.resolve(FILE), "tests").entries("tests");
                if (entries.size() > MAX_CASES) {
                    throw entries.get(MAX_CASES).key().tooLarge("a pack may have at most 1,000 tests of the bench");
                }
                entries.forEach(entry -> findings.attempt(() -> cases.add(read(entry, rules))));
            });
        }
        return cases;
    }

    private static BenchCase read(YamlValue.Entry entry, Rules rules) {
        NameResolver names = NameResolver.of(rules);
        YamlFields fields = entry.value().fields("row", "offer", "seconds", "gets");
        List<BenchRow.Slot> slots = fields.get("row").list().stream()
                .map(value -> slot(value, names, rules))
                .toList();
        if (slots.isEmpty() || slots.size() > BenchRow.MAX_SLOTS) {
            throw fields.get("row").error("a row has from 1 to 8 things");
        } else if (fields.get("gets").list().size() != slots.size()) {
            throw fields.get("gets")
                    .error("\"gets\" needs a list for each thing in the row; write [] for one that gets nothing");
        }
        return new BenchCase(
                entry.key().text(),
                new BenchRow(slots),
                fields.find("offer")
                        .map(buff -> names.buff(buff, Buff.Type.STATE, Buff.Type.INSTANT)
                                .name()),
                fields.get("seconds").integer(1, MAX_SECONDS),
                fields.get("gets").list().stream()
                        .<Set<String>>map(buffs -> buffs.list().stream()
                                .map(buff -> buff.name().equals(GONE)
                                        ? GONE
                                        : names.buff(buff, Buff.Type.STATE, Buff.Type.INSTANT)
                                                .name())
                                .collect(Collectors.toCollection(TreeSet::new)))
                        .toList(),
                entry.key().place());
    }

    private static BenchRow.Slot slot(YamlValue value, NameResolver names, Rules rules) {
        YamlFields fields =
                value.isMap() ? value.fields("thing", "buffs") : new YamlFields(value, Map.of("thing", value));
        String thing = names.thing(fields.get("thing"));
        if (!isNeighbourly(rules.thing(thing))) {
            throw value.error("the " + thing + " cannot stand in a row on the bench");
        }
        return new BenchRow.Slot(
                thing,
                fields.list("buffs").stream()
                        .map(buff -> names.buff(buff, Buff.Type.STATE, Buff.Type.TRAIT)
                                .name())
                        .toList());
    }

    /** Whether it can be one of several. */
    public static boolean isNeighbourly(ThingType type) {
        return BenchRow.canStand(type) && !type.has(Behaviour.Hero.class);
    }
}
