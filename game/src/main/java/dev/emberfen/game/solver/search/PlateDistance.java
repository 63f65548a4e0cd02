package dev.emberfen.game.solver.search;

import dev.emberfen.game.content.map.Tile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Estimates how many pushes it would take to weigh down every plate: each in turn takes the nearest weight left. */
final class PlateDistance {
    /** A plate with no weight this near counts as no further from one. */
    private static final int FAR = 12;

    private final List<Tile> plates = new ArrayList<>();
    private final List<Tile> weights = new ArrayList<>();

    void addPlate(Tile tile) {
        plates.add(tile);
    }

    void addWeight(Tile tile) {
        weights.add(tile);
    }

    int pushes() {
        BitSet taken = new BitSet();
        for (int index = 0; index < weights.size(); index++) {
            taken.set(index, plates.contains(weights.get(index)));
        }
        int sum = 0;
        for (Tile plate : plates) {
            int nearest = -1;
            int least = FAR;
            for (int index = 0; index < weights.size(); index++) {
                Tile weight = weights.get(index);
                int steps = Math.abs(weight.x() - plate.x()) + Math.abs(weight.y() - plate.y());
                if (steps < least && (steps == 0 || !taken.get(index))) {
                    nearest = index;
                    least = steps;
                }
            }
            if (nearest >= 0) {
                taken.set(nearest);
            }
            sum += least;
        }
        return sum;
    }
}
