package dev.emberfen.game.session.journal;

import dev.emberfen.elements.Link;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Works out which buffs a type of thing can come to have, so that the journal has no entry for a burning stone. */
final class ReachableBuffs {
    /** With more offers than this, they are not tried in pairs. */
    private static final int MOST_PAIRED = 12;

    private record Start(List<Buff> held, List<Buff> offers) {}

    private final RuleTable table;
    /** What skills and things offer to whatever is near. */
    private final List<String> offeredToAll;

    private final Set<String> offered = new HashSet<>();
    private final Map<Start, Set<String>> known = new HashMap<>();

    ReachableBuffs(Rules rules, List<ThingType> things) {
        table = rules.table();
        offeredToAll = Stream.concat(
                        rules.skills().values().stream().flatMap(skill -> skill.offer().stream()),
                        things.stream()
                                .flatMap(ThingType::everyEffect)
                                .filter(Effect.Offer.class::isInstance)
                                .map(Effect.Offer.class::cast))
                .filter(offer -> offer.reach() > 0)
                .map(Effect.Offer::buff)
                .distinct()
                .toList();
        offered.addAll(offeredToAll);
        things.forEach(type -> type.links().forEach(link -> offered.add(link.buff())));
    }

    /** Whether a buff ever comes from outside a thing, and not only from its recipes. */
    boolean isOffered(String buff) {
        return offered.contains(buff);
    }

    /** What it starts with, and what one or two offers and the passing of time can add. */
    Set<String> of(ThingType type) {
        Stream<String> offers = Stream.of(
                        type.links().stream().map(Link::buff),
                        type.sensors().isEmpty() ? Stream.<String>empty() : offeredToAll.stream(),
                        type.behaviours().stream().flatMap(behaviour -> behaviour.buffsNamed().stream()))
                .flatMap(names -> names);
        return known.computeIfAbsent(
                new Start(buffs(Stream.concat(type.traits().stream(), type.states().stream())), buffs(offers)),
                this::explore);
    }

    private List<Buff> buffs(Stream<String> names) {
        return names.distinct().map(table::buff).toList();
    }

    private Set<String> explore(Start start) {
        Set<Buff> reached = new LinkedHashSet<>(start.held());
        List<Buff> offers = start.offers().stream()
                .filter(buff -> buff.type() != Buff.Type.TRAIT)
                .toList();
        for (Buff first : offers) {
            for (Buff second : offers.size() > MOST_PAIRED ? List.of(first) : offers) {
                Trial.of(table, start.held(), List.of(first, second)).steps().stream()
                        .filter(step -> step.recipe() == null)
                        .forEach(step -> reached.add(step.buff()));
            }
        }
        Set<String> names = new LinkedHashSet<>();
        for (Buff buff : reached) {
            Buff next = buff;
            while (names.add(next.name()) && next.then() != null) {
                next = table.buff(next.then());
            }
        }
        return names;
    }
}
