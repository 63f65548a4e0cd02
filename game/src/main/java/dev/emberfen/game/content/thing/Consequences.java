package dev.emberfen.game.content.thing;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Trial;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Works out from the rules which effects an element or an offer sets off in a type of thing, as it is at the start. */
public record Consequences(RuleTable table, ThingType type) {
    /** The effects of being given a dose for long enough: of the bands that it feels, and the buffs that its links offer. */
    public Stream<Effect> of(Dose dose) {
        if (!type.senses(dose.element())) {
            return Stream.empty();
        }
        return SensorBand.allOf(dose.element()).stream()
                .filter(band -> band.isReachedBy(dose))
                .flatMap(band -> Stream.concat(
                        type.effects(Trigger.FEELS, band.band().name()).stream(),
                        type.links().stream()
                                .filter(link ->
                                        link.band().name().equals(band.band().name()))
                                .flatMap(link -> ofOffer(link.buff()))));
    }

    /** The effects of the buff itself, of what the recipes make of it, and of what follows when those run out. */
    public Stream<Effect> ofOffer(String buff) {
        Set<Buff> reached = new LinkedHashSet<>();
        Deque<Buff> offers = new ArrayDeque<>(List.of(table.buff(buff)));
        List<Buff> held = Stream.concat(type.traits().stream(), type.states().stream())
                .map(table::buff)
                .toList();
        Set<Buff> offered = new HashSet<>();
        while (!offers.isEmpty()) {
            Buff offer = offers.remove();
            if (offered.add(offer)) {
                // The buff itself counts even where a recipe would turn it away, since the thing's states change.
                reached.add(offer);
                for (Trial.Step step : Trial.of(table, held, List.of(offer)).steps()) {
                    if (step.recipe() == null) {
                        reached.add(step.buff());
                        Optional.ofNullable(step.buff().then()).map(table::buff).ifPresent(offers::add);
                    }
                }
            }
        }
        return reached.stream()
                .flatMap(each -> Stream.of(Trigger.WHILE, Trigger.GAINS)
                        .flatMap(trigger -> type.effects(trigger, each.name()).stream()));
    }
}
