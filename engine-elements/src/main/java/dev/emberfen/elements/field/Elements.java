package dev.emberfen.elements.field;

import java.util.List;

/** The five built-in elements, and a factory for more. */
public final class Elements {
    private static final int BAND = 100;
    private static final int LIMIT = 200;
    private static final int DRIFT = 5;
    private static final int LOWEST = Integer.MIN_VALUE;
    private static final int HIGHEST = Integer.MAX_VALUE;

    /** Signed degrees that add up and drift back to 0: cold, normal or hot. */
    public static final Element TEMPERATURE = signed("temperature", "cold", "normal", "hot");

    /** A dose that adds up and fades: clean or poisoned. */
    public static final Element POISON = dose("poison", "clean", "poisoned");

    /** A dose that adds up and fades: dry or soaked. */
    public static final Element WATER = dose("water", "dry", "soaked");

    /** The summed push of one beat: still or windy. */
    public static final Element WIND = push("wind", "still", "windy");

    /** The strongest level of one beat: untouched, tap (1), blow (2) or blast (3). */
    public static final Element IMPACT = strongest("impact", "untouched", "tap", "blow", "blast");

    /** All five. */
    public static final List<Element> ALL = List.of(TEMPERATURE, POISON, WATER, WIND, IMPACT);

    private Elements() {}

    /** A new element that adds up and fades as poison and water do, with one band below 100 and one from there. */
    public static Element dose(String name, String lowBand, String highBand) {
        return new Accumulating(
                name, 0, List.of(new Band(lowBand, LOWEST, BAND - 1), new Band(highBand, BAND, HIGHEST)));
    }

    /** A new element that adds up to either side of 0 as temperature does, with bands from −100 down, between, and from 100 up. */
    public static Element signed(String name, String lowBand, String middleBand, String highBand) {
        return new Accumulating(
                name,
                -LIMIT,
                List.of(
                        new Band(lowBand, LOWEST, -BAND),
                        new Band(middleBand, 1 - BAND, BAND - 1),
                        new Band(highBand, BAND, HIGHEST)));
    }

    /** A new element whose value is the summed push of one beat, as wind's is. */
    public static Element push(String name, String restBand, String pushedBand) {
        return new Wind(name, List.of(new Band(restBand, LOWEST, 0), new Band(pushedBand, 1, HIGHEST)));
    }

    /** A new element whose value is the strongest level of one beat, from 0 to 3, as impact's is. */
    public static Element strongest(String name, String none, String first, String second, String third) {
        return new Impact(
                name,
                List.of(
                        new Band(none, LOWEST, 0),
                        new Band(first, 1, 1),
                        new Band(second, 2, 2),
                        new Band(third, 3, HIGHEST)));
    }

    private record Accumulating(String name, int floor, List<Band> bands) implements Element {
        @Override
        public int next(int value, Intake intake) {
            if (!intake.any()) {
                return value - Integer.signum(value) * Math.min(DRIFT, Math.abs(value));
            }
            long sum = (long) value + intake.fromProperties();
            if (Long.signum(sum) * Integer.signum(intake.fromHits()) < 0) {
                sum = 0;
            }
            return (int) Math.max(floor, Math.min(LIMIT, sum + intake.fromHits()));
        }
    }

    private record Wind(String name, List<Band> bands) implements Element {
        @Override
        public int next(int value, Intake intake) {
            return Math.min(LIMIT, intake.push());
        }

        @Override
        public boolean directed() {
            return true;
        }
    }

    private record Impact(String name, List<Band> bands) implements Element {
        @Override
        public int next(int value, Intake intake) {
            return Math.max(0, Math.min(3, intake.strongest()));
        }

        @Override
        public boolean directed() {
            return true;
        }
    }
}
