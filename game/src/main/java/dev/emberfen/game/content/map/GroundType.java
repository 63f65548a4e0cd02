package dev.emberfen.game.content.map;

import dev.emberfen.elements.core.text.Names;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A ground that a level can be drawn with: one of the game's eight, or a pack's own that is like one of them.
 *
 * @param letter what stands for it in a level's grid
 * @param like how it bears weight, and how it is drawn but for its colour
 * @param holds the name of the thing that each of its tiles holds
 */
public record GroundType(String name, int letter, Ground like, OptionalInt colour, Optional<String> holds) {
    public static GroundType plain(Ground ground) {
        return new GroundType(
                Names.key(ground.name()).replace('_', '-'),
                ground.symbol(),
                ground,
                OptionalInt.empty(),
                Optional.empty());
    }
}
