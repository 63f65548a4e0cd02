package dev.emberfen.game.solver.search;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Ranks each state by how new it is to the search. A lower rank is more novel. */
final class Novelty {
    static final int NEW_EVENT = 0;
    private static final int NEW_POSITION = 1;
    static final int NEW_PAIR = 2;
    private static final int NEW_PLACE = 3;
    static final int NOTHING_NEW = 5;
    private static final int MAX_PAIRED_FACTS = 24;

    private final Set<String> initialFacts = new HashSet<>();
    private final Set<String> seen = new HashSet<>();

    /**
     * Records the facts and returns their rank. A new pair of known facts counts, as a puzzle often needs two at once:
     * this frozen while that burns.
     */
    int noveltyRank(StateFacts facts) {
        if (initialFacts.isEmpty()) {
            initialFacts.addAll(facts.events());
            initialFacts.addAll(facts.positions());
        }
        List<String> changes = Stream.concat(facts.positions().stream(), facts.events().stream())
                .filter(event -> !initialFacts.contains(event) && !event.startsWith(StateFacts.REACH))
                .limit(MAX_PAIRED_FACTS)
                .toList();
        boolean newEvent = seen.addAll(facts.events());
        boolean newPosition = seen.addAll(facts.positions());
        boolean newPair = seen.addAll(changes.stream()
                .flatMap(one -> changes.stream()
                        .filter(other -> one.compareTo(other) < 0)
                        .map(other -> one + " with " + other))
                .toList());
        boolean newPlace = seen.addAll(facts.places());
        return newEvent
                ? NEW_EVENT
                : newPosition ? NEW_POSITION : newPair ? NEW_PAIR : newPlace ? NEW_PLACE : NOTHING_NEW;
    }
}
