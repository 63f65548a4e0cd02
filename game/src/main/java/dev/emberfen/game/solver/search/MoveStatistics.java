package dev.emberfen.game.solver.search;

import java.util.HashMap;
import java.util.Map;

/** Learns which sorts of move are useless in this level, such as holding out a branch that is not alight. */
final class MoveStatistics {
    /** How often in a row moves of one sort have led to nothing new. */
    private static final class Streak {
        private int useless;
    }

    /** A move, shared by all the states that offer it. */
    static final class Option {
        final Move move;
        private final Streak ofSort;
        private int useless;

        /** How often in a row it has left the state as it was. */
        private int idle;

        private Option(Move move, Streak ofSort) {
            this.move = move;
            this.ofSort = ofSort;
        }

        /** Grows by one each time that the streak doubles. A move is not held back for long by others of its sort alone. */
        int penalty() {
            return Math.min(doublings(ofSort.useless), 2 + doublings(useless)) + 2 * doublings(idle);
        }

        private static int doublings(int count) {
            return Integer.SIZE - Integer.numberOfLeadingZeros(count);
        }

        void recordResult(boolean useful, boolean changedNothing) {
            idle = changedNothing ? idle + 1 : 0;
            ofSort.useless = useful ? 0 : ofSort.useless + 1;
            useless = useful ? 0 : useless + 1;
        }
    }

    private final Map<Long, Streak> sorts = new HashMap<>();
    private final Map<Long, Option> options = new HashMap<>();

    Option optionFor(Move move) {
        return options.computeIfAbsent(
                Hashes.of(move.id(), move.sort()),
                key -> new Option(move, sorts.computeIfAbsent(move.sort(), sort -> new Streak())));
    }
}
