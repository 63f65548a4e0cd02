package dev.emberfen.product.bench;

import java.util.Random;

/**
 * The scene in which everything moves: 20,000 things, one to a tile on average, of which every tenth is hot. Each goes
 * straight at up to two tiles a second, and turns back at the edge. Heat follows the rule of {@link FireScene}.
 */
abstract sealed class Crowd permits LibraryCrowd, HashCrowd {
    static final int THINGS = 20_000;
    static final float SIDE = (float) Math.sqrt(THINGS);
    private static final float FASTEST = 0.1f;

    final float[] x = new float[THINGS];
    final float[] z = new float[THINGS];
    private final float[] stepX = new float[THINGS];
    private final float[] stepZ = new float[THINGS];

    Crowd() {
        Random random = new Random(1);
        for (int thing = 0; thing < THINGS; thing++) {
            x[thing] = random.nextFloat(SIDE);
            z[thing] = random.nextFloat(SIDE);
            stepX[thing] = random.nextFloat(-FASTEST, FASTEST);
            stepZ[thing] = random.nextFloat(-FASTEST, FASTEST);
        }
    }

    static Crowd of(String implementation) {
        return implementation.equals("library") ? new LibraryCrowd() : new HashCrowd();
    }

    static boolean isHot(int thing) {
        return thing % 10 == 0;
    }

    final void moveAndBeat() {
        move(x, stepX);
        move(z, stepZ);
        beat();
    }

    private static void move(float[] place, float[] step) {
        for (int thing = 0; thing < THINGS; thing++) {
            if (place[thing] + step[thing] < 0 || place[thing] + step[thing] >= SIDE) {
                step[thing] = -step[thing];
            }
            place[thing] += step[thing];
        }
    }

    abstract void beat();

    abstract int degrees(int thing);
}
