package dev.emberfen.game.content.level;

import java.util.Optional;

/**
 * The signals that a level connects one thing to.
 *
 * @param sends the signal that it sends
 * @param hold for how many seconds it goes on sending, overriding its behaviour's own time
 * @param opens what powers it
 * @param when the facts on which it is in its region at all
 */
public record Wiring(
        Optional<String> sends, Optional<Double> hold, Optional<Condition> opens, Optional<Condition> when) {
    public static final Wiring NONE =
            new Wiring(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
}
