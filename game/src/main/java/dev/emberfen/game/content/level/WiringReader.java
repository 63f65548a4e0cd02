package dev.emberfen.game.content.level;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a legend entry's signals. */
final class WiringReader {
    private static final int MAX_SIGNALS = 100;
    private static final Pattern NOT = Pattern.compile("not\\s+(.*)");

    private WiringReader() {}

    static Wiring read(YamlFields entry, ThingType type) {
        if (!type.has(Behaviour.Receiver.class)) {
            entry.forbid("opens", "what a signal can power, such as a gate");
        }

        if (entry.find("sends").isEmpty()) {
            entry.forbid("hold", "a thing that \"sends\" a signal");
        }
        return new Wiring(
                entry.find("sends").map(value -> signal(value, value.name())),
                entry.find("hold")
                        .map(value -> value.name().equals("forever")
                                ? Double.POSITIVE_INFINITY
                                : (double) value.number(0, 1_000_000)),
                entry.find("opens").map(WiringReader::condition),
                entry.find("when").map(WiringReader::facts));
    }

    /** A condition that is settled before a region is entered, and so cannot listen to the things in it. */
    static Condition facts(YamlValue value) {
        Condition condition = condition(value);
        condition
                .signals()
                .filter(signal -> Facts.kindOf(signal.name()).isEmpty())
                .findFirst()
                .ifPresent(signal -> {
                    throw value.error("\"when\" goes by facts such as won.LEVEL, kept.ID or embers.5, and \""
                            + signal.name() + "\" is none");
                });
        return condition;
    }

    /** {@code NAME}, {@code not NAME}, {@code {any: […]}}, or {@code {all: […]}} for which a plain list will do. */
    static Condition condition(YamlValue value) {
        Condition condition = nested(value);
        if (condition.signals().count() > MAX_SIGNALS) {
            throw value.tooLarge("a condition may name at most 100 signals");
        }
        return condition;
    }

    private static Condition nested(YamlValue value) {
        if (value.isList()) {
            return new Condition.All(parts(value));
        }
        if (value.isMap()) {
            YamlFields fields = value.fields("any", "all");
            if (fields.values().size() != 1) {
                throw value.error("write either {any: [...]} or {all: [...]}");
            }
            return fields.values().containsKey("any")
                    ? new Condition.Any(parts(fields.get("any")))
                    : new Condition.All(parts(fields.get("all")));
        }
        Matcher negated = NOT.matcher(value.name());
        boolean wanted = !negated.matches();
        return new Condition.SignalIs(signal(value, wanted ? value.name() : negated.group(1)), wanted, value.place());
    }

    private static List<Condition> parts(YamlValue list) {
        if (list.list().isEmpty()) {
            throw list.error("name at least one signal");
        }
        return list.list().stream().map(WiringReader::nested).toList();
    }

    static String signal(YamlValue value, String name) {
        if (!name.matches("[^\\s,]+") || name.equals("calm") || name.equals("not")) {
            throw value.error("a signal's name is one word, and neither \"calm\" nor \"not\"");
        }
        return name;
    }
}
