package dev.emberfen.game.content.sound;

import java.util.List;

/**
 * How a theme sounds.
 *
 * @param beds the loops that lie under everything
 */
public record Soundscape(String name, List<SynthPatch> beds, List<Call> calls, MusicScore music) {
    /** Something far off, heard about once in so many seconds. */
    public record Call(SynthPatch sound, float every) {}
}
