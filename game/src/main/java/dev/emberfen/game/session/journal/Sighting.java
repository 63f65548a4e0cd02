package dev.emberfen.game.session.journal;

import dev.emberfen.game.content.thing.ThingType;
import java.util.Optional;

/** An {@link Example} as a line of a save's {@code seen} list: all names, which may since have left the pack. */
record Sighting(String lesson, String thing, String agent, String state) {
    private static final String SEPARATOR = "\t";

    static Sighting of(Example example) {
        return new Sighting(
                example.lesson().key(),
                example.thing().name(),
                example.agent().map(ThingType::name).orElse(""),
                example.state());
    }

    /** Empty for any other line, such as a recipe's key. */
    static Optional<Sighting> parse(String line) {
        String[] parts = line.split(SEPARATOR, -1);
        return parts.length == 4 ? Optional.of(new Sighting(parts[0], parts[1], parts[2], parts[3])) : Optional.empty();
    }

    String line() {
        return String.join(SEPARATOR, lesson, thing, agent, state);
    }
}
