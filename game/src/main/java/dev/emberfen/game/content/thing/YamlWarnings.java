package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Warns of likely mistakes in {@code things.yaml} or a legend: text that is valid, but does not mean what it seems to.
 */
public record YamlWarnings(Findings findings) {
    /** Call it once the file has been read without an error. In a pack that {@code inherits}, {@code null} is meant. */
    public void inThings(YamlFields file, boolean inherits) {
        Optional.ofNullable(file.values().get("links"))
                .filter(links -> links.isEmpty() && !inherits)
                .ifPresent(
                        links -> warnNoValue(
                                links,
                                "\"links\" has no value, so no sensor offers any buff; leave it out for the usual links, or write {} for none"));
        for (YamlValue.Entry link : file.entries("links")) {
            if (isBlank(link.value(), inherits)) {
                warnNoValue(
                        link.key(),
                        "the link \"" + link.name()
                                + "\" has no value, so that band offers nothing; name a buff, or delete the line");
            }
        }
        file.entries("defaults").forEach(trigger -> inTrigger(trigger, inherits));
        for (YamlValue.Entry thing : file.entries("things")) {
            for (YamlValue.Entry field : thing.value().entries()) {
                if (List.of("traits", "holds").contains(field.name())) {
                    inBuffList(field);
                } else if (Stream.of(Trigger.values()).map(Trigger::key).anyMatch(field.name()::equals)) {
                    inTrigger(
                            field,
                            thing.value().entries().stream()
                                    .anyMatch(key -> key.name().equals("like")));
                }
            }
        }
    }

    /** Call it once the level has been read without an error. */
    public void inLegend(YamlValue legend) {
        legend.entries().stream()
                .flatMap(entry -> entry.value().list().stream())
                .filter(YamlValue::isMap)
                .flatMap(item -> item.entries().stream())
                .filter(field -> field.name().equals("buffs"))
                .forEach(this::inBuffList);
    }

    private static boolean isBlank(YamlValue value, boolean nullIsMeant) {
        return value.isEmpty() && !(nullIsMeant && value.isNull());
    }

    private void inTrigger(YamlValue.Entry trigger, boolean nullIsMeant) {
        for (YamlValue.Entry subject : trigger.value().entries()) {
            if (isBlank(subject.value(), nullIsMeant)) {
                warnNoValue(
                        subject.key(),
                        "\"" + subject.name() + "\" under \"" + trigger.name()
                                + "\" has no value, so it has no effect, not even a default one; write [] if that is meant");
            }
        }
    }

    private void inBuffList(YamlValue.Entry list) {
        Set<String> seen = new HashSet<>();
        for (YamlValue buff : list.value().list()) {
            if (!seen.add(buff.name())) {
                findings.add(Diagnostic.warning(
                        "repeated-name",
                        buff.place(),
                        "\"" + buff.name() + "\" twice in \"" + list.name() + "\" means one " + buff.name()
                                + ": a thing holds a buff or does not, and buffs are not counted"));
            }
        }
    }

    private void warnNoValue(YamlValue where, String message) {
        findings.add(Diagnostic.warning("no-value", where.place(), message));
    }
}
