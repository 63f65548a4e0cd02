package dev.emberfen.game.content.level;

import dev.emberfen.game.content.map.Tile;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that one stay in a region depends on. It is fixed on arrival, so that the stay can be replayed like any level.
 *
 * @param start where the hero stands; empty for where the file puts it
 * @param entry where the hero came in, and goes back to on a restart
 * @param facts those of the {@link Facts} that hold
 * @param restored how far the region's colour and music are back, from 0 to 1
 */
public record Visit(Optional<Tile> start, Optional<Tile> entry, Set<String> facts, float restored) {
    /** For a region that is looked at by itself, as in the workshop. */
    public static final Visit NONE = new Visit(Optional.empty(), Optional.empty(), Set.of(), 1);

    public boolean has(Facts.Kind kind, Object name) {
        return facts.contains(kind.of(name));
    }

    public Visit with(String fact) {
        return new Visit(
                start,
                entry,
                Stream.concat(facts.stream(), Stream.of(fact)).collect(Collectors.toUnmodifiableSet()),
                restored);
    }

    public Visit fullyRestored() {
        return new Visit(start, entry, facts, 1);
    }
}
