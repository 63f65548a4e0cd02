package dev.emberfen.game.solver.search;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the search has seen so far, and so how dull each next world is. */
final class Novelty {
    static final int NEW_EVENT = 0;
    private static final int NEW_POSITION = 1;
    static final int NEW_PAIR = 2;
    private static final int NEW_PLACE = 3;
    static final int NOTHING_NEW = 5;
    private static final int MOST_PAIRED = 24;

    private final Set<String> atFirst = new HashSet<>();
    private final Set<String> seen = new HashSet<>();

    /** Notes what is new. A pair counts since a catch is often two known things at once: this frozen while that burns. */
    int noveltyRank(StateFacts facts) {
        if (atFirst.isEmpty()) {
            atFirst.addAll(facts.events());
            atFirst.addAll(facts.positions());
        }
        List<String> changes = Stream.concat(facts.positions().stream(), facts.events().stream())
                .filter(event -> !atFirst.contains(event) && !event.startsWith(StateFacts.REACH))
                .limit(MOST_PAIRED)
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
