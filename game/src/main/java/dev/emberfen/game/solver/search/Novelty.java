package dev.emberfen.game.solver.search;

/** Ranks each state by how new it is to the search. A lower rank is more novel. */
final class Novelty {
    static final int NEW_EVENT = 0;
    static final int NEW_POSITION = 1;
    static final int NEW_PAIR = 2;
    static final int NEW_PLACE = 3;
    static final int NEW_PAIR_HERE = 4;
    static final int NOTHING_NEW = 5;
    private static final int MAX_PAIRED_FACTS = 24;

    private final BestScores seen = new BestScores();
    /** The promise of the state being ranked. A known fact is new again in a more promising state. */
    private int score;

    /**
     * Records the facts and returns their rank. A new pair of known facts counts, as a puzzle often needs two at once:
     * this frozen while that burns. So does a known fact once other locks are open, as it may then be of use.
     */
    int rank(StateFacts facts) {
        score = 0;
        boolean newReach = seen.add(facts.reach.sum()) && addAll(facts.reach, 0);
        score = facts.promise();
        boolean newEvent = addAll(facts.events, 0) || newReach;
        boolean newPosition = addAll(facts.positions, 0);
        boolean newPlace = addAll(facts.places, 0);
        newPosition |= addEventsAndPositions(facts, Hashes.of(facts.cleared(), 3));
        long locks = Hashes.of(facts.locks(), 1);
        boolean newLocks = seen.beats(locks, score);
        boolean newHere = addEventsAndPositions(facts, locks);
        newPlace |= addAll(facts.places, locks);
        boolean newPair = false;
        boolean newPairHere = false;
        int count = Math.min(MAX_PAIRED_FACTS, facts.positions.size() + facts.events.size());
        for (int one = 0; one < count; one++) {
            for (int other = 0; other < one; other++) {
                long pair = Hashes.of(paired(facts, one) + paired(facts, other), 2);
                if (seen.beats(Hashes.of(pair, locks), score)) {
                    newPairHere = true;
                    newPair |= seen.beats(pair, score);
                }
            }
        }
        if (newEvent || newLocks) {
            return NEW_EVENT;
        } else if (newPosition) {
            return NEW_POSITION;
        } else if (newPair || newHere) {
            return NEW_PAIR;
        } else if (newPlace) {
            return NEW_PLACE;
        }
        return newPairHere ? NEW_PAIR_HERE : NOTHING_NEW;
    }

    private boolean addEventsAndPositions(StateFacts facts, long within) {
        boolean newEvent = addAll(facts.events, within);
        return addAll(facts.positions, within) || newEvent;
    }

    private static long paired(StateFacts facts, int index) {
        return index < facts.positions.size()
                ? facts.positions.get(index)
                : facts.events.get(index - facts.positions.size());
    }

    private boolean addAll(LongList facts, long within) {
        boolean any = false;
        for (int index = 0; index < facts.size(); index++) {
            any |= seen.beats(Hashes.of(facts.get(index), within), score);
        }
        return any;
    }
}
