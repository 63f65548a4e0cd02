package dev.emberfen.game.sim.state;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** What a thing's behaviour remembers from tick to tick. */
public sealed interface BehaviourState {
    record None() implements BehaviourState {}

    /**
     * The hero's.
     *
     * @param carried the id of what is carried, or {@link Thing#NONE}
     * @param ticks how long the act has gone on
     * @param leaning for how many ticks the hero has been walking into something pushable
     * @param skill the last one cast
     * @param spent a skill's name for each cast of it, if it is rationed
     */
    record Hero(int carried, HeroActivity act, int ticks, Vec3 aim, int leaning, String skill, List<String> spent)
            implements BehaviourState {
        public static final Hero FRESH = new Hero(Thing.NONE, HeroActivity.NONE, 0, Vec3.ZERO, 0, "", List.of());

        public Hero doing(HeroActivity next, Vec3 at) {
            return new Hero(carried, next, 0, at, 0, skill, spent);
        }

        public Hero aTickOn() {
            return new Hero(carried, act, ticks + 1, aim, 0, skill, spent);
        }

        public Hero leaningFor(int time) {
            return new Hero(carried, act, ticks, aim, time, skill, spent);
        }

        public Hero carrying(int thing) {
            return new Hero(thing, act, ticks, aim, leaning, skill, spent);
        }

        public Hero casting(Level.SkillGrant grant) {
            String name = grant.skill().name();
            List<String> used = grant.casts() == Level.SkillGrant.UNLIMITED
                    ? spent
                    : Stream.concat(spent.stream(), Stream.of(name)).toList();
            return new Hero(carried, act, ticks, aim, leaning, name, used);
        }

        public int castsLeft(Level.SkillGrant grant) {
            return grant.casts() - Collections.frequency(spent, grant.skill().name());
        }

        public boolean isCarrying() {
            return carried != Thing.NONE;
        }
    }

    /**
     * A prop's.
     *
     * @param factor what its table's values are multiplied by
     * @param gravity its own, so that a quicker prop takes the same way in less time
     * @param dropping whether it has touched the ceiling, and so falls straight
     */
    record Prop(float factor, float gravity, int born, boolean dropping) implements BehaviourState {}

    /**
     * The weather's: the state of a round of the arcade.
     *
     * @param tier counted from 0; it never goes back down
     * @param due the tick of the next prop
     * @param phased the tick until which harmful props pass through the hero
     * @param hastened likewise for walking faster
     */
    record Round(int score, int tier, int due, Gust gust, int phased, int hastened, List<Lease> leases)
            implements BehaviourState {
        public static final Round FRESH = new Round(0, 0, 0, new Gust(0, 0, Direction.EAST, 0), 0, 0, List.of());

        public Round scoring(int points, int reached) {
            return new Round(points, reached, due, gust, phased, hastened, leases);
        }

        public Round dueAt(int tick) {
            return new Round(score, tier, tick, gust, phased, hastened, leases);
        }

        public Round awaiting(Gust next) {
            return new Round(score, tier, due, next, phased, hastened, leases);
        }

        public Round powered(int phasedUntil, int hastenedUntil) {
            return new Round(score, tier, due, gust, phasedUntil, hastenedUntil, leases);
        }

        public Round leasing(List<Lease> held) {
            return new Round(score, tier, due, gust, phased, hastened, held);
        }
    }

    /** The gust that is blowing or is next, between two ticks. */
    record Gust(int from, int until, Direction way, float force) {
        public boolean blowsAt(int tick) {
            return tick >= from && tick < until;
        }
    }

    /** Something that a prop has left behind, and the tick at which it goes. */
    record Lease(int thing, int until) {}

    /** A grazing creature's; it thinks again at the tick {@code until}. */
    record Grazer(Mood mood, int until, List<Tile> path, Tile home) implements BehaviourState {}

    /** What a grazing creature is up to. */
    enum Mood {
        GRAZING,
        AMBLING,
        PANICKING,
        CROSS
    }

    /**
     * A hunting creature's.
     *
     * @param until the tick at which its stance ends, or it thinks again
     * @param stop how many stops of its route it has reached
     * @param quarry where it last saw the hero, or where its charge will end
     * @param harmless the tick before which its touch does nothing
     */
    record Hunter(Stance stance, int until, List<Tile> path, int stop, Vec3 quarry, int harmless, Post post)
            implements BehaviourState {
        public Hunter in(Stance next, int end) {
            return new Hunter(next, end, List.of(), stop, quarry, harmless, post);
        }

        public Hunter until(int end) {
            return new Hunter(stance, end, path, stop, quarry, harmless, post);
        }

        public Hunter along(List<Tile> way) {
            return new Hunter(stance, until, way, stop, quarry, harmless, post);
        }

        public Hunter after(Vec3 point) {
            return new Hunter(stance, until, path, stop, point, harmless, post);
        }

        public Hunter forNextStop() {
            return new Hunter(stance, until, path, stop + 1, quarry, harmless, post);
        }

        public Hunter harmlessUntil(int tick) {
            return new Hunter(stance, until, path, stop, quarry, tick, post);
        }
    }

    /** Where a hunter stands guard, and the way that it looks from there. */
    record Post(Tile tile, float facing) {}

    /** What a hunting creature is up to. */
    enum Stance {
        PATROLLING,
        STARTLED,
        CHASING,
        SEARCHING,
        WINDING_UP,
        CHARGING,
        DAZED
    }

    /**
     * A machine's.
     *
     * @param open how far a gate has sunk, from 0 to 1
     * @param due the tick at which it next makes something, or 0 if it is not counting
     * @param made the ids of what it has launched, oldest first
     */
    record Machine(boolean on, float open, int due, List<Integer> made) implements BehaviourState {
        public static final Machine OFF = new Machine(false, 0, 0, List.of());

        public Machine switched(boolean to) {
            return new Machine(to, open, due, made);
        }

        public Machine opened(float to) {
            return new Machine(on, to, due, made);
        }

        public Machine dueAt(int tick) {
            return new Machine(on, open, tick, made);
        }
    }
}
