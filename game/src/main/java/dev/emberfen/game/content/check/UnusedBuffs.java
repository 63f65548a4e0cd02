package dev.emberfen.game.content.check;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.SensorBand;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the rows of {@code buffs.csv} that nothing else names, such as a spreadsheet's "Total". */
final class UnusedBuffs {
    private final RuleTable table;
    private final Set<String> used = new HashSet<>();
    /** Those that a thing can come to have. */
    private final Set<String> given = new HashSet<>();

    private List<SensorBand> unlinked = List.of();

    UnusedBuffs(RuleTable table) {
        this.table = table;
        table.buffs().forEach(buff -> Optional.ofNullable(buff.then()).ifPresent(this::give));
        table.recipes()
                .forEach(recipe -> recipe.produces().stream()
                        .filter(buff -> !buff.equals(recipe.incoming()))
                        .forEach(buff -> give(buff.name())));
        table.recipes()
                .forEach(recipe -> useAll(
                        List.of(List.of(recipe.incoming()), recipe.requires(), recipe.unless(), recipe.produces())));
    }

    void noteUses(Reaction test) {
        useAll(List.of(test.has(), test.add(), test.expect()));
    }

    void noteUses(Rules rules) {
        rules.things().values().forEach(this::noteUses);
        rules.shows().keySet().forEach(this::use);
        rules.skills().values().forEach(skill -> skill.offer().ifPresent(offer -> give(offer.buff())));
        rules.featureData().forEach(data -> data.buffsNamed().forEach(this::give));
        unlinked = rules.elements().bands().stream()
                .filter(band ->
                        rules.elements().places().containsKey(band.element().name()))
                .filter(band -> rules.things().values().stream()
                        .flatMap(type -> type.links().stream())
                        .noneMatch(link -> link.element().equals(band.element())))
                .toList();
    }

    void noteUses(Level level) {
        // Thousands of placements share a few types, which are slow to compare.
        Set<ThingType> types = Collections.newSetFromMap(new IdentityHashMap<>());
        level.placements().forEach(placement -> types.add(placement.type()));
        types.forEach(this::noteUses);
    }

    private void noteUses(ThingType type) {
        type.traits().forEach(this::give);
        type.states().forEach(this::give);
        type.seconds().keySet().forEach(this::use);
        type.links().forEach(link -> give(link.buff()));
        type.effects().forEach((trigger, byName) -> {
            if (trigger != Trigger.FEELS) {
                byName.keySet().forEach(this::use);
            }
        });
        type.everyEffect().forEach(effect -> {
            if (effect instanceof Effect.Offer offer) {
                give(offer.buff());
            } else if (effect instanceof Effect.Remove remove) {
                remove.unless().forEach(this::use);
            }
        });
        type.behaviours().forEach(behaviour -> behaviour.buffsNamed().forEach(this::use));
    }

    private void useAll(List<List<Buff>> lists) {
        lists.forEach(buffs -> buffs.forEach(buff -> use(buff.name())));
    }

    private void use(String name) {
        used.add(Names.key(name));
    }

    private void give(String name) {
        use(name);
        given.add(Names.key(name));
    }

    List<Diagnostic> warnings() {
        return Stream.concat(unused().stream(), awaitingLink()).toList();
    }

    /** A buff that recipes react to and nothing gives, beside an element that offers nothing, has lost its link. */
    private Stream<Diagnostic> awaitingLink() {
        return unlinked.stream()
                .limit(1)
                .flatMap(band -> table.recipes().stream()
                        .map(Recipe::incoming)
                        .distinct()
                        .filter(buff -> !given.contains(Names.key(buff.name())))
                        .map(buff -> Diagnostic.warning(
                                "unlinked-element",
                                buff.place(),
                                "nothing offers \"" + buff + "\", and "
                                        + band.element().name() + " offers nothing; to join them, write links: {"
                                        + band.band().name() + ": " + buff + "}")));
    }

    private List<Diagnostic> unused() {
        return table.buffs().stream()
                .filter(buff -> !used.contains(Names.key(buff.name())))
                .map(buff -> Diagnostic.warning(
                        "unused-buff",
                        buff.place(),
                        "column \"buff\": nothing uses \"" + buff + "\"; if this row is not a buff, delete it"))
                .toList();
    }
}
