package dev.emberfen.product.bench;

/**
 * Implements the fire benchmark in flat arrays, to show the least that it can cost. It lists the burning and the warm
 * cells of a fixed grid.
 */
final class ArrayFire implements FireWorld {
    private final FireScene field;
    private final boolean[] flammable;
    private final boolean[] listed;
    private final int[] degrees;
    private final int[] incoming;
    private final int[] age;
    private final int[] burnsUntil;
    private final int[] singedUntil;
    private final int[] burning;
    private final int[] warm;
    private int burningCount;
    private int warmCount;
    private int beat;

    ArrayFire(FireScene field) {
        this.field = field;
        flammable = new boolean[field.size()];
        listed = new boolean[field.size()];
        degrees = new int[field.size()];
        incoming = new int[field.size()];
        age = new int[field.size()];
        burnsUntil = new int[field.size()];
        singedUntil = new int[field.size()];
        burning = new int[field.size()];
        warm = new int[field.size()];
        field.grass().stream().forEach(cell -> flammable[cell] = true);
        field.singed().stream().forEach(cell -> singedUntil[cell] = FireScene.SINGED_BEATS);
        field.burning().stream().forEach(this::light);
    }

    @Override
    public void beat() {
        beat++;
        int side = field.side();
        int kept = 0;
        for (int i = 0; i < burningCount; i++) {
            int cell = burning[i];
            int column = cell % side;
            heat(cell - 1, column > 0);
            heat(cell + 1, column < side - 1);
            heat(cell - side, cell >= side);
            heat(cell + side, cell + side < degrees.length);
            if (burnsUntil[cell] == beat) {
                singedUntil[cell] = beat + FireScene.SINGED_BEATS;
                degrees[cell] = 0;
            } else {
                burning[kept++] = cell;
            }
        }
        burningCount = kept;
        kept = 0;
        for (int i = 0; i < warmCount; i++) {
            int cell = warm[i];
            commit(cell);
            if (degrees[cell] > 0) {
                warm[kept++] = cell;
            } else {
                listed[cell] = false;
            }
        }
        warmCount = kept;
    }

    private void heat(int cell, boolean exists) {
        if (exists) {
            incoming[cell] += FireScene.HEAT;
            if (!listed[cell]) {
                listed[cell] = true;
                warm[warmCount++] = cell;
            }
        }
    }

    private void commit(int cell) {
        int before = degrees[cell];
        degrees[cell] = incoming[cell] > 0
                ? Math.min(FireScene.LIMIT, before + incoming[cell])
                : Math.max(0, before - FireScene.DRIFT);
        incoming[cell] = 0;
        if (degrees[cell] >= FireScene.HOT && (before < FireScene.HOT || ++age[cell] == FireScene.REPEAT)) {
            age[cell] = 0;
            if (flammable[cell] && singedUntil[cell] <= beat && burnsUntil[cell] <= beat) {
                light(cell);
            }
        }
    }

    private void light(int cell) {
        burnsUntil[cell] = beat + field.burnBeats();
        burning[burningCount++] = cell;
    }

    @Override
    public boolean isBurning(int thing) {
        return burnsUntil[thing] > beat;
    }
}
