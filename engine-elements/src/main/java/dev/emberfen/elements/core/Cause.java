package dev.emberfen.elements.core;

import org.jspecify.annotations.Nullable;

/** The one step that led to an {@link Event}. Following these back tells why a thing is as it is. */
public sealed interface Cause {
    /** The program offered the buff. */
    record Host() implements Cause {}

    /** A property of {@code source}, the strongest one felt; {@code buff} is what switched it on, if anything did. */
    record FromProperty(Handle source, @Nullable String buff) implements Cause {}

    /** A hit, the strongest one felt; {@code buff} is what delivered it, if the program did not. */
    record FromHit(@Nullable Handle source, @Nullable String buff) implements Cause {}

    /** The sensor received nothing and moved toward 0. */
    record Drift() implements Cause {}

    /** The thing's own sensor for {@code element} is in a linked band. */
    record FromLink(String element) implements Cause {}

    /** A recipe produced the buff, or used it up. */
    record FromRecipe(String recipe) implements Cause {}

    /** The time of {@code buff} ran out. */
    record RanOut(String buff) implements Cause {}
}
