package dev.emberfen.game.content.check;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.thing.Trigger;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the rows of {@code buffs.csv} that nothing else names, such as a spreadsheet's "Total". */
final class UnusedBuffs {
    private final RuleTable table;
    private final Set<String> used = new HashSet<>();

    UnusedBuffs(RuleTable table) {
        this.table = table;
        table.buffs().forEach(buff -> Optional.ofNullable(buff.then()).ifPresent(this::use));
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
        rules.skills().values().forEach(skill -> skill.offer().ifPresent(offer -> use(offer.buff())));
        rules.featureData().forEach(data -> data.buffsNamed().forEach(this::use));
    }

    void noteUses(Level level) {
        // Thousands of placements share a few types, which are slow to compare.
        Set<ThingType> types = Collections.newSetFromMap(new IdentityHashMap<>());
        level.placements().forEach(placement -> types.add(placement.type()));
        types.forEach(this::noteUses);
    }

    private void noteUses(ThingType type) {
        type.traits().forEach(this::use);
        type.states().forEach(this::use);
        type.seconds().keySet().forEach(this::use);
        type.links().forEach(link -> use(link.buff()));
        type.effects().forEach((trigger, byName) -> {
            if (trigger != Trigger.FEELS) {
                byName.keySet().forEach(this::use);
            }
        });
        type.everyEffect().forEach(effect -> {
            if (effect instanceof Effect.Offer offer) {
                use(offer.buff());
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

    List<Diagnostic> warnings() {
        return table.buffs().stream()
                .filter(buff -> !used.contains(Names.key(buff.name())))
                .map(buff -> Diagnostic.warning(
                        "unused-buff",
                        buff.place(),
                        "column \"buff\": nothing uses \"" + buff + "\"; if this row is not a buff, delete it"))
                .toList();
    }
}
