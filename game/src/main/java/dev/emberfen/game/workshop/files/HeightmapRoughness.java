package dev.emberfen.game.workshop.files;

import java.util.IntSummaryStatistics;

/**
 * How much a heightmap's neighbouring samples differ, from a grid of probes.
 *
 * @param across the mean step to the east, in the samples' own units
 * @param down the mean step to the south
 * @param range from the lowest probe to the highest
 */
record HeightmapRoughness(double across, double down, int range) {
    private static final int PROBES = 96;

    static HeightmapRoughness of(Heightmap map) {
        IntSummaryStatistics heights = new IntSummaryStatistics();
        double across = 0;
        double down = 0;
        for (int probe = 0; probe < PROBES * PROBES; probe++) {
            int x = probe % PROBES * (map.width() - 1) / PROBES;
            int y = probe / PROBES * (map.depth() - 1) / PROBES;
            int here = map.sample().applyAsInt(x, y);
            heights.accept(here);
            across += Math.abs(map.sample().applyAsInt(x + 1, y) - here);
            down += Math.abs(map.sample().applyAsInt(x, y + 1) - here);
        }
        return new HeightmapRoughness(
                across / heights.getCount(), down / heights.getCount(), heights.getMax() - heights.getMin());
    }

    /** The mean step as a fraction of the range. Steps to the south weigh more, as a wrong width scrambles those. */
    double score() {
        return (across + 3 * down) / 4 / Math.max(1, range);
    }

    boolean isFlat() {
        return range == 0;
    }
}
