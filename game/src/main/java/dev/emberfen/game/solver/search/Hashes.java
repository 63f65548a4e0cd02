package dev.emberfen.game.solver.search;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.map.Tile;
import java.util.List;

/** Makes the numbers that stand for the search's facts, states and moves. */
final class Hashes {
    private Hashes() {}

    static long of(long one, long other) {
        long mixed = (one ^ (one >>> 31)) * 0xbf58476d1ce4e5b9L + other + 0x9e3779b97f4a7c15L;
        mixed = (mixed ^ (mixed >>> 29)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 32);
    }

    static long of(long first, long second, long third) {
        return of(of(first, second), third);
    }

    static long of(Tile tile) {
        return tile.x() * 4099L + tile.y();
    }

    static long of(List<Buff> states) {
        long hash = 0;
        for (int index = 0; index < states.size(); index++) {
            hash = of(hash, states.get(index).index());
        }
        return hash;
    }
}
