package dev.emberfen.game.content.level;

import dev.emberfen.game.content.map.Tile;
import java.util.List;
import java.util.Optional;

/**
 * What a level says about one thing's part in it.
 *
 * @param sends the signal that it sends
 * @param hold for how many seconds it goes on sending, in place of its own time
 * @param opens what powers it
 * @param route the tiles that it patrols
 * @param to the height that a lift goes to
 */
public record Wiring(
        Optional<String> sends,
        Optional<Double> hold,
        Optional<Condition> opens,
        List<Tile> route,
        Optional<Float> to) {
    public static final Wiring NONE =
            new Wiring(Optional.empty(), Optional.empty(), Optional.empty(), List.of(), Optional.empty());
}
