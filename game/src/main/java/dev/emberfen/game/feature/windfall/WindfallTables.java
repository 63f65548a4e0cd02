package dev.emberfen.game.feature.windfall;

import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.thing.FeatureTables;
import dev.emberfen.game.content.thing.ThingType;
import java.util.List;
import java.util.Optional;

/** Windfall's three tables: the props, the spawners, and the difficulty tiers. Each has at least one row. */
public record WindfallTables(List<PropRow> props, List<Spawner> spawners, List<Tier> tiers)
        implements FeatureTables.Data {
    /** What a prop means for the hero. */
    public enum Category {
        HELPFUL,
        HARMFUL,
        RANDOM
    }

    /** The groups, in the order of their numbers from 1. */
    public enum Group {
        SCORE(Category.HELPFUL),
        HEALTH(Category.HELPFUL),
        POWER(Category.HELPFUL),
        HARM(Category.HARMFUL),
        GAMBLE(Category.RANDOM);

        private final Category category;

        Group(Category category) {
            this.category = category;
        }
    }

    /**
     * A row of {@code props.csv}.
     *
     * @param thing its name in {@code things.yaml}
     * @param outcomes what it does; if there are several, one is picked at random
     * @param speed its speed multiplier
     * @param chance its weight among the props of its category
     */
    public record PropRow(String thing, Group group, List<List<Term>> outcomes, float mass, float speed, float chance) {
        public Category category() {
            return group.category;
        }

        /** The total amount of one verb, averaged over its outcomes. */
        public float mean(Verb verb) {
            return (float) outcomes.stream()
                            .flatMap(List::stream)
                            .filter(term -> term.verb() == verb)
                            .mapToDouble(Term::amount)
                            .sum()
                    / outcomes.size();
        }

        public boolean smashes() {
            return outcomes.stream().flatMap(List::stream).anyMatch(term -> term.verb() == Verb.SMASH);
        }
    }

    /** What a term of an effect can do. The first five happen when the hero is touched. */
    public enum Verb {
        SCORE,
        HEALTH,
        /** Harmful props pass through the hero for so many seconds. */
        PHASE,
        HASTE,
        /** Offers a buff to the hero. */
        GIVE,
        /** On landing, puts a thing there for so many seconds. */
        LEAVE,
        /** Destroys any other prop that it meets, and what one has left. */
        SMASH
    }

    /** {@code name} is a buff's or a thing's, or empty; {@code amount} is 0 where there is none. */
    public record Term(Verb verb, String name, float amount) {}

    /** Where props come from. */
    public enum Side {
        OVERHEAD,
        NORTH,
        WEST
    }

    /** How often a spawner is picked, relative to the others. */
    public enum Pace {
        BUSY(3),
        MIDDLING(2),
        QUIET(1);

        private final int weight;

        Pace(int weight) {
            this.weight = weight;
        }

        public int weight() {
            return weight;
        }
    }

    /** A value that oscillates between two numbers, with a period of {@code seconds}. */
    public record Swing(float from, float to, float seconds) {
        public float at(float time) {
            return from + (to - from) * (1 - (float) StrictMath.cos(2 * StrictMath.PI * time / seconds)) / 2;
        }
    }

    /**
     * A row of {@code spawners.csv}.
     *
     * @param spread how far from its position an overhead spawner may drop a prop
     * @param turn a side spawner's yaw, in degrees from straight across toward the south or the east
     * @param rise a side spawner's pitch, in degrees above the horizontal
     */
    public record Spawner(
            String id, Side side, float x, float y, Pace pace, float spread, Swing turn, Swing rise, Place place) {}

    /**
     * A row of {@code tiers.csv}.
     *
     * @param every the mean seconds between props
     * @param shares each category's share of the props; they add up to 1
     * @param aimed the share of harmful overhead props that are dropped as near the hero as possible
     */
    public record Tier(int points, float speed, float every, List<Float> shares, float aimed) {
        public float share(Category category) {
            return shares.get(List.of(Category.values()).indexOf(category));
        }
    }

    @Override
    public List<String> buffsNamed() {
        return props.stream()
                .flatMap(prop -> prop.outcomes().stream())
                .flatMap(List::stream)
                .filter(term -> term.verb() == Verb.GIVE)
                .map(Term::name)
                .toList();
    }

    public Optional<PropRow> propOf(ThingType type) {
        return props.stream().filter(prop -> prop.thing().equals(type.name())).findFirst();
    }

    /** Counted from 0. */
    public int tierAt(int score) {
        return (int)
                tiers.stream().skip(1).filter(tier -> tier.points() <= score).count();
    }

    /** The tier at an index, or the last if the table has since been shortened. */
    public Tier tier(int index) {
        return tiers.get(Math.min(index, tiers.size() - 1));
    }
}
