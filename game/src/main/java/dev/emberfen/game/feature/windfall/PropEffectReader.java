package dev.emberfen.game.feature.windfall;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.Row;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a prop's {@code effect}: terms joined by pluses, and for a gamble several such outcomes joined by "or". */
record PropEffectReader(Row row, Map<String, ThingType> things, RuleTable table) {
    private static final String COLUMN = "effect";
    private static final Pattern TERM = Pattern.compile("(\\S+)(?: (.*?))??(?: (-?\\d{1,4}(?:[.,]\\d+)?))?");

    List<List<WindfallTables.Term>> outcomes() {
        // A plus before a digit is a sign.
        String text = Names.key(row.text(COLUMN))
                .replace('\u2212', '-')
                .replaceAll("\\+(?=\\d)", " ")
                .replaceAll("\\s+", " ");
        return Stream.of(text.split(" or ", -1))
                .map(outcome -> Stream.of(outcome.split("\\+", -1))
                        .map(String::strip)
                        .map(this::term)
                        .toList())
                .toList();
    }

    private WindfallTables.Term term(String text) {
        Matcher parts = TERM.matcher(text);
        if (!parts.matches()) {
            throw row.bad(COLUMN, "a term is missing; write as \"score 5+health 10\"");
        }
        List<String> verbs = Stream.of(WindfallTables.Verb.values())
                .map(verb -> Names.key(verb.name()))
                .toList();
        if (!verbs.contains(parts.group(1))) {
            throw unknown(COLUMN, "effect", parts.group(1), verbs);
        }
        WindfallTables.Verb verb = WindfallTables.Verb.valueOf(parts.group(1).toUpperCase(Locale.ROOT));
        String syntax = switch (verb) {
            case SCORE, HEALTH -> " N";
            case PHASE, HASTE -> " SECONDS";
            case GIVE -> " BUFF";
            case LEAVE -> " THING SECONDS";
            case SMASH -> "";
        };
        float amount =
                parts.group(3) == null ? 0 : Float.parseFloat(parts.group(3).replace(',', '.'));
        if ((parts.group(2) != null) != syntax.matches(" (BUFF|THING).*")
                || (parts.group(3) != null) != syntax.matches(".* (N|SECONDS)")
                || (syntax.endsWith("SECONDS") && amount <= 0)) {
            throw row.bad(COLUMN, "write \"" + parts.group(1) + syntax + "\", and not \"" + text + "\"");
        }
        return new WindfallTables.Term(
                verb,
                verb == WindfallTables.Verb.GIVE
                        ? buff(parts.group(2))
                        : verb == WindfallTables.Verb.LEAVE ? leftoverType(parts.group(2)) : "",
                amount);
    }

    private String buff(String name) {
        Buff buff = table.find(name).orElseThrow(() -> unknown(COLUMN, "buff", name, table.names()));
        if (buff.type() == Buff.Type.TRAIT) {
            throw row.bad(COLUMN, "\"" + buff + "\" is a trait, which cannot be given");
        }
        return buff.name();
    }

    private String leftoverType(String name) {
        ThingType type = thing(COLUMN, name);
        if (type.is(Body::opaque) || !(type.isInert() || type.has(Behaviour.Drifter.class))) {
            throw row.bad(
                    COLUMN,
                    "\"" + type
                            + "\" cannot be left: that takes a thing that is not opaque, and has no behaviour but \"drift\"");
        }
        return type.name();
    }

    ThingType thing(String column, String name) {
        return Optional.ofNullable(things.get(Names.key(name)))
                .orElseThrow(() -> unknown(column, "thing", name, things.keySet()));
    }

    private InvalidInputException unknown(String column, String what, String name, Collection<String> known) {
        return new InvalidInputException(
                "unknown-name", row.place(), "column \"" + column + "\": " + Names.unknown(what, name, known));
    }
}
