package dev.emberfen.game.solver.search;

import java.util.HashMap;
import java.util.Map;

/** Learns which sorts of move lead nowhere in this level, such as holding out a branch that is not alight. */
final class MoveStatistics {
    private final Map<String, Integer> vain = new HashMap<>();

    /** One more for each doubling of the times in a row that the sort has been in vain. */
    int weariness(Move move) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(vain.getOrDefault(move.sort(), 0));
    }

    void note(Move move, boolean useful) {
        vain.compute(move.sort(), (sort, times) -> useful ? 0 : times == null ? 1 : times + 1);
    }
}
