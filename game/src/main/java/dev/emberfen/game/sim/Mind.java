package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Tile;
import java.util.List;

/** What a thing's behaviour remembers from tick to tick. */
public sealed interface Mind {
    record None() implements Mind {}

    /**
     * The hero's.
     *
     * @param carried the id of what is carried, or {@link Thing#NONE}
     * @param ticks how long the act has gone on
     * @param leaning for how many ticks the hero has been walking into something pushable
     */
    record Hero(int carried, Act act, int ticks, Vec3 aim, int leaning) implements Mind {
        static final Hero FRESH = new Hero(Thing.NONE, Act.NONE, 0, Vec3.ZERO, 0);

        Hero doing(Act next, Vec3 at) {
            return new Hero(carried, next, 0, at, 0);
        }

        Hero carrying(int thing) {
            return new Hero(thing, act, ticks, aim, leaning);
        }

        public boolean isCarrying() {
            return carried != Thing.NONE;
        }
    }

    /** A grazing creature's; it thinks again at the tick {@code until}. */
    record Grazer(Mood mood, int until, List<Tile> path, Tile home) implements Mind {}

    /** What a grazing creature is up to. */
    enum Mood {
        GRAZING,
        AMBLING,
        PANICKING,
        CROSS
    }
}
