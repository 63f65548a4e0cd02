package dev.emberfen.game.content.check;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.field.Element;
import dev.emberfen.game.content.pack.PackLayers;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.ThingsFile;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds elements and offers that can never arrive, because nothing has the sense that they need. */
record UnsensedThings(Rules rules, YamlFields file) {
    static List<Diagnostic> warnings(Rules rules, PackLayers layers) {
        UnsensedThings check =
                new UnsensedThings(rules, ThingsFile.read(layers.layers(), rules.table(), new Findings()));
        return Stream.of(check.elements(), check.relays(), check.offers(), check.gains())
                .flatMap(found -> found)
                .toList();
    }

    private Stream<Diagnostic> elements() {
        return rules.elements().all().stream()
                .filter(element -> rules.elements().places().containsKey(element.name()))
                .filter(element -> rules.things().values().stream()
                        .noneMatch(type -> type.senses(element) || seeks(type, element)))
                .map(element -> Diagnostic.warning(
                        "unsensed-element",
                        requireNonNull(rules.elements().places().get(element.name())),
                        "no thing senses \"" + element.name()
                                + "\", so it does nothing; add it to a thing's \"senses\""));
    }

    /** A scent that only draws creatures, or that only marks where an offer holds, needs no sensor. */
    private static boolean seeks(ThingType type, Element element) {
        return type.everyEffect()
                .anyMatch(effect ->
                        (effect instanceof Effect.Panic panic && panic.seeks().equals(element))
                                || (effect instanceof Effect.Offer offer && element.equals(offer.within())));
    }

    /** A state such as wet may make only some things conduct, but a trait was given to this very thing on purpose. */
    private Stream<Diagnostic> relays() {
        return file.entries("things").stream().flatMap(entry -> {
            ThingType type = rules.thing(entry.name());
            return type.traits().stream()
                    .flatMap(trait -> type.effects(Trigger.WHILE, trait).stream()
                            .filter(Effect.Relay.class::isInstance)
                            .map(effect -> ((Effect.Relay) effect).element())
                            .filter(element -> !type.senses(element))
                            .map(element -> Diagnostic.warning(
                                    "unsensed-element",
                                    entry.key().place(),
                                    "\"" + type + "\" is " + trait + ", but it relays nothing until " + element.name()
                                            + " is among its \"senses\"")));
        });
    }

    private Stream<Diagnostic> offers() {
        Set<String> offered = Stream.concat(
                        rules.things().values().stream()
                                .flatMap(UnsensedThings::offersOf)
                                .filter(offer -> offer.reach() > 0),
                        rules.skills().values().stream().flatMap(skill -> skill.offer().stream()))
                .map(offer -> Names.key(offer.buff()))
                .collect(Collectors.toSet());
        return file.entries("things").stream()
                .filter(entry -> rules.thing(entry.name()).sensors().isEmpty())
                .flatMap(entry -> buffsWithEffects(entry.value())
                        .filter(buff ->
                                offered.contains(buff.name()) && !getsByItself(rules.thing(entry.name()), buff.name()))
                        .limit(1)
                        .map(buff -> Diagnostic.warning(
                                "unfelt-offer",
                                buff.place(),
                                "\"" + entry.name() + "\" senses nothing, so no offer of " + buff.name()
                                        + " reaches it; give it any element under \"senses\"")));
    }

    /** A thing that holds a state, but senses nothing and never changes by itself, gains nothing more. */
    private Stream<Diagnostic> gains() {
        return file.entries("things").stream().flatMap(entry -> {
            ThingType type = rules.thing(entry.name());
            boolean isStuck = type.sensors().isEmpty()
                    && type.isInert()
                    && !type.states().isEmpty()
                    && type.states().stream()
                            .allMatch(state -> rules.table().buff(state).then() == null)
                    && entry.value().entries().stream()
                            .noneMatch(key -> key.value().canonical().contains("offer"));
            return entry.value().entries().stream()
                    .filter(key -> isStuck && key.name().equals(Trigger.GAINS.key()))
                    .flatMap(gains -> gains.value().entries().stream())
                    .filter(buff -> !type.states().contains(buff.name()))
                    .limit(1)
                    .map(buff -> Diagnostic.warning(
                            "unfelt-offer",
                            buff.key().place(),
                            "\"" + type + "\" senses nothing, so it never gains " + buff.name()
                                    + "; give it an element under \"senses\""));
        });
    }

    private static Stream<YamlValue> buffsWithEffects(YamlValue thing) {
        return thing.entries().stream()
                .filter(key -> Stream.of(Trigger.values()).map(Trigger::key).anyMatch(key.name()::equals))
                .flatMap(trigger -> trigger.value().entries().stream())
                .map(YamlValue.Entry::key);
    }

    /** What starts with a state, or offers itself anything, may come by the buff through the tables. */
    private static boolean getsByItself(ThingType type, String buff) {
        return !type.states().isEmpty()
                || type.traits().stream()
                        .flatMap(trait -> type.effects(Trigger.WHILE, trait).stream())
                        .anyMatch(effect -> effect instanceof Effect.Offer offer && offer.reach() == 0)
                || type.behaviours().stream()
                        .flatMap(behaviour -> behaviour.buffsNamed().stream())
                        .map(Names::key)
                        .anyMatch(buff::equals);
    }

    private static Stream<Effect.Offer> offersOf(ThingType type) {
        return type.everyEffect().filter(Effect.Offer.class::isInstance).map(Effect.Offer.class::cast);
    }
}
