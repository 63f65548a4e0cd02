package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.Place;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A condition on signals, which powers a receiver, wins a level or ends a script's wait. */
public sealed interface Condition {
    boolean holds(Predicate<String> isOn);

    /** Every signal that it listens to. */
    Stream<SignalIs> signals();

    /** Holds while the named signal is on, or while it is off if {@code wanted} is false. */
    record SignalIs(String name, boolean wanted, Place place) implements Condition {
        @Override
        public boolean holds(Predicate<String> isOn) {
            return isOn.test(name) == wanted;
        }

        @Override
        public Stream<SignalIs> signals() {
            return Stream.of(this);
        }
    }

    record Any(List<Condition> parts) implements Condition {
        @Override
        public boolean holds(Predicate<String> isOn) {
            for (Condition part : parts) {
                if (part.holds(isOn)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public Stream<SignalIs> signals() {
            return parts.stream().flatMap(Condition::signals);
        }
    }

    record All(List<Condition> parts) implements Condition {
        @Override
        public boolean holds(Predicate<String> isOn) {
            for (Condition part : parts) {
                if (!part.holds(isOn)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public Stream<SignalIs> signals() {
            return parts.stream().flatMap(Condition::signals);
        }
    }
}
