package dev.emberfen.game.bench;

/** Makes the benchmark's square levels, of any size, from one pattern: what the hero sees of them is the same. */
final class GeneratedLevel {
    static final int LARGE = 256;
    /** The least that fills the window. */
    static final int SMALL = 40;

    static final int PROPS = 300;

    private static final int CLEARING = 3;
    private static final int PROP_PITCH = 2;
    private static final int FIRE_PITCH = 16;

    private GeneratedLevel() {}

    /** Alight, it has a fire in every few tiles' square, and the props stacked in pairs around the hero. */
    static String text(int size, boolean alight) {
        StringBuilder ground = new StringBuilder();
        StringBuilder things = new StringBuilder();
        int stacks = alight ? PROPS / 2 : 0;
        for (int y = -size / 2; y < size - size / 2; y++) {
            ground.append("\n  ");
            things.append("\n  ");
            for (int x = -size / 2; x < size - size / 2; x++) {
                int out = Math.max(Math.abs(x), Math.abs(y));
                boolean bare = out <= CLEARING || (x + 2 * y) % 5 == 0;
                ground.append(out <= CLEARING ? 'd' : 'g');
                if (out == 0) {
                    things.append('@');
                } else if (out == CLEARING && x == 0 && y > 0) {
                    things.append('E');
                } else if (out > CLEARING
                        && out < 7 * PROP_PITCH
                        && x % PROP_PITCH == 0
                        && y % PROP_PITCH == 0
                        && stacks-- > 0) {
                    things.append('c');
                } else if (alight && Math.floorMod(x, FIRE_PITCH) == 7 && Math.floorMod(y, FIRE_PITCH) == 7) {
                    things.append(';');
                } else {
                    things.append(bare ? '.' : alight && out < 7 * PROP_PITCH && (x + y) % 4 == 0 ? 'G' : ',');
                }
            }
        }
        return "format: 1\nname: Moor\nground: |" + ground + "\nthings: |" + things + """

                legend:
                  ",": dry-grass
                  ";": {thing: dry-grass, buffs: [burning]}
                  G: gas
                  c: [crate, crate]
                """;
    }
}
