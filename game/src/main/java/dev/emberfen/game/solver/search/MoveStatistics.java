package dev.emberfen.game.solver.search;

import java.util.HashMap;
import java.util.Map;

/** Learns which kinds of move are useless in this level, such as holding out a branch that is not alight. */
final class MoveStatistics {
    private final Map<String, Integer> uselessStreaks = new HashMap<>();

    /** Grows by one each time that the streak of useless tries of this kind of move doubles. */
    int penalty(Move move) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(uselessStreaks.getOrDefault(move.similarityKey(), 0));
    }

    void recordResult(Move move, boolean useful) {
        uselessStreaks.compute(move.similarityKey(), (sort, times) -> useful ? 0 : times == null ? 1 : times + 1);
    }
}
