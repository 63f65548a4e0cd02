package dev.emberfen.game.content.level;

import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.NameRef;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One thing where a level puts it. Things on one tile come bottom first.
 *
 * @param id the name by which scripts refer to it
 * @param facing null to choose a direction from its surroundings
 * @param model null to choose among the type's by position
 */
public record Placement(
        ThingType type,
        Tile tile,
        @Nullable String id,
        @Nullable Direction facing,
        @Nullable String model,
        Wiring wiring) {
    public static final int MAX_PER_TILE = 100;

    /** Where it leads, if it is a door or an arch. */
    public Optional<NameRef> leads() {
        return type.find(Behaviour.Passage.class).flatMap(Behaviour.Passage::leads);
    }

    public boolean leadsTo(String place) {
        return leads().filter(leads -> leads.name().equals(place)).isPresent();
    }

    /** The skill that it teaches, if it does. */
    public Optional<NameRef> gives() {
        return type.find(Behaviour.Kept.class).flatMap(Behaviour.Kept::gives);
    }

    /** A passage is shut while a skill is lacking, and stays open once it has been. Anything else is unchanged. */
    Placement heedingProgress() {
        return leads().map(leads -> {
                    Condition ready = new Condition.SignalIs(Facts.Kind.LACKS.of(leads.name()), false, leads.place());
                    Condition opens = new Condition.Any(List.of(
                            new Condition.SignalIs(Facts.Kind.OPEN.of(leads.name()), true, leads.place()),
                            wiring.opens()
                                    .<Condition>map(own -> new Condition.All(List.of(ready, own)))
                                    .orElse(ready)));
                    return new Placement(
                            type,
                            tile,
                            id,
                            facing,
                            model,
                            new Wiring(wiring.sends(), wiring.hold(), Optional.of(opens), wiring.when()));
                })
                .orElse(this);
    }

    /** The names of the signals that something sends. */
    public static Set<String> signals(List<Placement> placements) {
        return placements.stream()
                .flatMap(each -> each.wiring().sends().stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
