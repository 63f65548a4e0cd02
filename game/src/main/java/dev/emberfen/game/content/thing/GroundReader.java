package dev.emberfen.game.content.thing;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.GroundType;
import dev.emberfen.game.content.model.ModelReader;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the {@code ground} of {@code things.yaml}: what the game's grounds hold, and a pack's own grounds. */
final class GroundReader {
    private static final int MAX_GROUNDS = 32;

    private GroundReader() {}

    /** The game's eight, and then the new ones. */
    static List<GroundType> read(List<YamlValue.Entry> entries, NameResolver names) {
        Map<String, GroundType> grounds = new LinkedHashMap<>();
        Stream.of(Ground.values()).map(GroundType::plain).forEach(ground -> grounds.put(ground.name(), ground));
        Map<Boolean, List<YamlValue.Entry>> isKnown =
                entries.stream().collect(Collectors.partitioningBy(entry -> grounds.containsKey(entry.name())));
        // The game's own go first, so that a ground that is like one has what the pack made of it.
        for (YamlValue.Entry entry : requireNonNull(isKnown.get(true))) {
            YamlFields fields = fields(entry);
            fields.forbid("letter", "a new ground");
            fields.forbid("like", "a new ground");
            GroundType was = requireNonNull(grounds.get(entry.name()));
            grounds.put(entry.name(), ground(entry.name(), was.letter(), was, fields, names));
        }
        for (YamlValue.Entry entry : requireNonNull(isKnown.get(false))) {
            if (!entry.value().isMap()) {
                throw entry.key().unknown("ground", grounds.keySet());
            }
            if (grounds.size() == MAX_GROUNDS) {
                throw entry.key().tooLarge("a pack may have at most 32 grounds, counting the game's eight");
            }
            YamlFields fields = fields(entry);
            GroundType like = grounds.get(fields.get("like").name());
            if (like == null) {
                throw fields.get("like").unknown("ground", grounds.keySet());
            }
            grounds.put(
                    entry.name(),
                    ground(entry.name(), letter(fields.get("letter"), grounds.values()), like, fields, names));
        }
        return List.copyOf(grounds.values());
    }

    private static YamlFields fields(YamlValue.Entry entry) {
        return entry.value().isMap()
                ? entry.value().fields("letter", "like", "colour", "holds")
                : new YamlFields(entry.value(), Map.of("holds", entry.value()));
    }

    private static GroundType ground(String name, int letter, GroundType like, YamlFields fields, NameResolver names) {
        return new GroundType(
                name,
                letter,
                like.like(),
                fields.find("colour")
                        .map(colour -> OptionalInt.of(ModelReader.colour(colour)))
                        .orElse(like.colour()),
                fields.values().containsKey("holds")
                        ? fields.find("holds")
                                .filter(holds ->
                                        !holds.isList() || !holds.list().isEmpty())
                                .map(names::thing)
                        : like.holds());
    }

    private static int letter(YamlValue value, Collection<GroundType> others) {
        String text = value.text();
        if (text.codePointCount(0, text.length()) != 1 || !Character.isLetterOrDigit(text.codePointAt(0))) {
            throw value.error("a ground's letter is one letter or digit, not \"" + text + "\"");
        }
        int letter = Character.toLowerCase(text.codePointAt(0));
        for (GroundType other : others) {
            if (other.letter() == letter) {
                throw value.error("\"" + text + "\" already stands for " + other.name());
            }
        }
        return letter;
    }
}
