package dev.emberfen.product.bench;

import java.util.Arrays;

/** The moving crowd in flat arrays, with a spatial hash that is built afresh in each beat. */
final class HashCrowd extends Crowd {
    private static final int BUCKETS = 1 << 15;
    private static final int NONE = -1;

    private final int[] first = new int[BUCKETS];
    private final int[] next = new int[THINGS];
    private final int[] incoming = new int[THINGS];
    private final int[] degrees = new int[THINGS];

    @Override
    void beat() {
        Arrays.fill(first, NONE);
        for (int thing = 0; thing < THINGS; thing++) {
            int bucket = bucket(cell(x[thing]), cell(z[thing]));
            next[thing] = first[bucket];
            first[bucket] = thing;
        }
        for (int thing = 0; thing < THINGS; thing++) {
            if (isHot(thing)) {
                heatAround(thing);
            }
        }
        for (int thing = 0; thing < THINGS; thing++) {
            degrees[thing] = incoming[thing] > 0
                    ? Math.min(FireScene.LIMIT, degrees[thing] + incoming[thing])
                    : Math.max(0, degrees[thing] - FireScene.DRIFT);
            incoming[thing] = 0;
        }
    }

    private void heatAround(int source) {
        for (int row = cell(z[source]) - 1; row <= cell(z[source]) + 1; row++) {
            for (int column = cell(x[source]) - 1; column <= cell(x[source]) + 1; column++) {
                for (int thing = first[bucket(column, row)]; thing != NONE; thing = next[thing]) {
                    float across = x[thing] - x[source];
                    float along = z[thing] - z[source];
                    if (thing != source && across * across + along * along <= FireScene.REACH * FireScene.REACH) {
                        incoming[thing] += FireScene.HEAT;
                    }
                }
            }
        }
    }

    private static int cell(float coordinate) {
        return (int) (coordinate * (1 / FireScene.REACH));
    }

    private static int bucket(int column, int row) {
        return (column + row * 251) & (BUCKETS - 1);
    }

    @Override
    int degrees(int thing) {
        return degrees[thing];
    }
}
