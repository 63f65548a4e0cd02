package dev.emberfen.game.content.thing;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Trial;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out from the rules what a thing would deliver if it were set off by a strike, a skill or its own timer. */
public final class Blasts {
    /** {@code triggers} are the doses that set it off; {@code isTicking} means that a state's end will. */
    public record Blast(Hit hit, List<Dose> triggers, boolean isTicking) {}

    private record Key(String type, List<String> traits, List<Buff> states) {}

    private final RuleTable table;
    private final List<Dose> atHand;
    private final Map<Key, Optional<Blast>> known = new HashMap<>();

    public Blasts(Rules rules, Hit strike) {
        table = rules.table();
        atHand = Stream.of(
                        Stream.of(new Dose(Elements.TEMPERATURE, 100)),
                        strike.doses().stream(),
                        rules.skills().values().stream().flatMap(skill -> skill.doses().stream()))
                .flatMap(doses -> doses)
                .distinct()
                .toList();
    }

    /** The widest one, for a thing that holds these states. */
    public Optional<Blast> of(ThingType type, List<Buff> states) {
        return known.computeIfAbsent(new Key(type.name(), type.traits(), states), key -> find(type, states));
    }

    /** Whether a dose would make it deliver a blow. */
    public boolean explodesAt(ThingType type, List<Buff> states, Dose dose) {
        return ofDose(type, held(type, states), dose)
                .flatMap(hit -> hit.doses().stream())
                .anyMatch(each -> each.element().equals(Elements.IMPACT));
    }

    private List<Buff> held(ThingType type, List<Buff> states) {
        return Stream.concat(type.traits().stream().map(table::buff), states.stream())
                .toList();
    }

    private Optional<Blast> find(ThingType type, List<Buff> states) {
        List<Buff> held = held(type, states);
        List<Hit> timed = states.stream()
                .filter(state -> state.then() != null)
                .flatMap(state -> ofOffer(
                        type,
                        held.stream().filter(other -> !other.equals(state)).toList(),
                        requireNonNull(state.then())))
                .toList();
        List<Dose> triggers = atHand.stream()
                .filter(dose -> ofDose(type, held, dose).findAny().isPresent())
                .toList();
        return Stream.concat(timed.stream(), triggers.stream().flatMap(dose -> ofDose(type, held, dose)))
                .max(Comparator.comparingDouble(hit -> hit.shape().reach()))
                .map(hit -> new Blast(hit, triggers, !timed.isEmpty()));
    }

    private Stream<Hit> ofDose(ThingType type, List<Buff> held, Dose dose) {
        return SensorBand.allOf(dose.element()).stream()
                .filter(band -> type.senses(dose.element()) && band.isReachedBy(dose))
                .map(band -> band.band().name())
                .flatMap(band -> Stream.concat(
                        hits(type.effects(Trigger.FEELS, band)),
                        type.links().stream()
                                .filter(link -> link.band().name().equals(band))
                                .flatMap(link -> ofOffer(type, held, link.buff()))));
    }

    private Stream<Hit> ofOffer(ThingType type, List<Buff> held, String buff) {
        return Trial.of(table, held, List.of(table.buff(buff))).steps().stream()
                .filter(step -> step.result() == Trial.Result.HELD || step.result() == Trial.Result.HAPPENED)
                .flatMap(step -> hits(type.effects(Trigger.GAINS, step.buff().name())));
    }

    private static Stream<Hit> hits(List<Effect> effects) {
        return effects.stream().filter(Effect.Deliver.class::isInstance).map(effect -> ((Effect.Deliver) effect).hit());
    }
}
