package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.Place;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** When a receiver is powered, or a wait is over. */
public sealed interface Condition {
    /** A signal is on, or with {@code wanted} false, off. */
    record Signal(String name, boolean wanted, Place place) implements Condition {}

    record Any(List<Condition> parts) implements Condition {}

    record All(List<Condition> parts) implements Condition {}

    default boolean holds(Predicate<String> isOn) {
        if (this instanceof Any any) {
            return any.parts().stream().anyMatch(part -> part.holds(isOn));
        }
        if (this instanceof All all) {
            return all.parts().stream().allMatch(part -> part.holds(isOn));
        }
        Signal signal = (Signal) this;
        return isOn.test(signal.name()) == signal.wanted();
    }

    /** Every signal that it listens to. */
    default Stream<Signal> signals() {
        if (this instanceof Signal signal) {
            return Stream.of(signal);
        }
        return (this instanceof Any any ? any.parts() : ((All) this).parts())
                .stream().flatMap(Condition::signals);
    }
}
