package dev.emberfen.game.sim.state;

import dev.emberfen.game.content.map.Direction;

/** Why a thing slides, which decides what it does on arriving. */
public sealed interface SlideCause {
    /** One constant per record, so that a switch over them is checked for completeness. */
    enum Kind {
        PLACED,
        PUSHED,
        BLOWN,
        WEDGED
    }

    Kind kind();

    /** It stays there. */
    record Placed() implements SlideCause {
        @Override
        public Kind kind() {
            return Kind.PLACED;
        }
    }

    /** It goes on if it is slippery, and drops into a gap. */
    record Pushed(Direction direction) implements SlideCause {
        @Override
        public Kind kind() {
            return Kind.PUSHED;
        }
    }

    /** It continues for {@code tilesLeft} tiles, and then for as long as it feels wind. */
    record Blown(Direction direction, int tilesLeft) implements SlideCause {
        @Override
        public Kind kind() {
            return Kind.BLOWN;
        }
    }

    /** It is stuck there for good. */
    record Wedged() implements SlideCause {
        @Override
        public Kind kind() {
            return Kind.WEDGED;
        }
    }
}
