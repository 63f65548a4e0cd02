package dev.emberfen.game.content.level;

import java.util.Optional;

/**
 * The signals that a level connects one thing to.
 *
 * @param sends the signal that it sends
 * @param hold for how many seconds it goes on sending, overriding its behaviour's own time
 * @param opens what powers it
 */
public record Wiring(Optional<String> sends, Optional<Double> hold, Optional<Condition> opens) {
    public static final Wiring NONE = new Wiring(Optional.empty(), Optional.empty(), Optional.empty());
}
