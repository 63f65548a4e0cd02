package dev.emberfen.game.content;

import java.util.List;

/**
 * How a theme sounds.
 *
 * @param beds the loops that lie under everything
 */
public record Soundscape(String name, List<Patch> beds, List<Call> calls, Score music) {
    /** Something far off, heard about once in so many seconds. */
    public record Call(Patch sound, float every) {}
}
