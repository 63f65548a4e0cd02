package dev.emberfen.game.content.sound;

import java.util.List;

/**
 * The ambience and music of a theme.
 *
 * @param beds the background loops
 */
public record Soundscape(String name, List<SynthPatch> beds, List<AmbientCall> calls, MusicScore music) {
    /** A distant ambient sound, played about once in {@code every} seconds. */
    public record AmbientCall(SynthPatch sound, float every) {}
}
