package dev.emberfen.product.bench;

import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Describes the start of one fire benchmark: a square of things, one to a tile.
 *
 * <p>The rule is the game's. What burns gives 10 degrees a beat to all within 1.2 tiles. A thing that gets none cools by
 * 5. On reaching 100, and each second that it stays there, grass that is not singed catches fire. When the fire is out it
 * is at 0 degrees, and singed for 6 seconds.
 */
record FireScene(int side, int burnBeats, BitSet grass, BitSet burning, BitSet singed) {
    static final int HEAT = 10;
    static final float REACH = 1.2f;
    static final int DRIFT = 5;
    static final int HOT = 100;
    static final int LIMIT = 200;
    static final int REPEAT = 20;
    static final int SINGED_BEATS = 120;
    /** The beats that a fire takes to go round a ring, after which every scene is in its steady state. */
    static final int LAP = 240;

    private static final int USUAL_BURN = 80;
    private static final int RINGS = 125;
    private static final int RINGS_PER_ROW = 12;
    private static final int RING_SIDE = 7;

    /** {@code rest}, {@code rings}, {@code inferno} or {@code wildfire}, of about so many things. */
    static FireScene of(String scene, int things) {
        int side = (int) Math.round(Math.sqrt(things));
        FireScene field = new FireScene(
                side, scene.equals("inferno") ? 100_000_000 : USUAL_BURN, new BitSet(), new BitSet(), new BitSet());
        switch (scene) {
            case "rings" -> IntStream.range(0, RINGS).forEach(field::addRing);
            case "rest" -> field.grass.set(0, field.size());
            case "inferno" -> {
                field.grass.set(0, field.size());
                field.burning.set(0, field.size());
            }
            default -> {
                Random random = new Random(1);
                IntStream.range(0, field.size())
                        .filter(thing -> random.nextInt(10) < 7)
                        .forEach(field.grass::set);
                field.grass.stream().filter(thing -> random.nextInt(200) == 0).forEach(field.burning::set);
            }
        }
        return field;
    }

    int size() {
        return side * side;
    }

    /** A ring of 24 tufts among stones, round which a fire 8 tufts long runs for ever. The rings are spread evenly. */
    private void addRing(int ring) {
        int pitch = side / RINGS_PER_ROW;
        int corner = ring / RINGS_PER_ROW * pitch * side + ring % RINGS_PER_ROW * pitch;
        for (int i = 0; i < RING_SIDE; i++) {
            grass.set(corner + i);
            grass.set(corner + (RING_SIDE - 1) * side + i);
            grass.set(corner + i * side);
            grass.set(corner + i * side + RING_SIDE - 1);
        }
        burning.set(corner + 1);
        singed.set(corner);
    }
}
