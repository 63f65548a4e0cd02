package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.text.Names;
import java.util.Optional;
import java.util.stream.Stream;

/** The signals that tell a region what the player has done. Each is a kind, a dot and a name, as in {@code won.kettle}. */
public final class Facts {
    /** What a fact is about. */
    public enum Kind {
        WON,
        /** The hero has just come out of a level with its ember. It holds for that visit alone. */
        BROUGHT,
        WISP,
        KEPT,
        HAS,
        SEEN,
        /** At least so many levels of the pack are won. */
        EMBERS,
        /** At least so many of this region's are. */
        HERE,
        /** A place has been open, and so stays open. */
        OPEN,
        /** A level names a skill that has not been found. */
        LACKS;

        public String of(Object name) {
            return prefix() + Names.key(name.toString()).replace(' ', '-');
        }

        String prefix() {
            return Names.key(name()) + ".";
        }
    }

    private Facts() {}

    public static Optional<Kind> kindOf(String signal) {
        return Stream.of(Kind.values())
                .filter(kind -> signal.startsWith(kind.prefix()))
                .findFirst();
    }

    /** What follows the dot. */
    public static String subjectOf(String fact) {
        return fact.substring(fact.indexOf('.') + 1);
    }
}
