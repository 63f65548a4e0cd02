package dev.emberfen.game.solver.design;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.solver.search.Search;
import java.util.List;
import java.util.Optional;

/**
 * How deep a level is.
 *
 * @param shortest the known win with the fewest deeds
 * @param ways the wins that differ in the rules that they use, the level's own first
 * @param plain how the {@link PlainPlayer} fared
 */
public record Grade(Optional<Script> shortest, List<Way> ways, Search.Result plain) {
    public static Grade of(Level level, Budget budget) {
        return new Grader(level, budget).grade();
    }

    public boolean isObvious() {
        return plain.script().isPresent();
    }
}
