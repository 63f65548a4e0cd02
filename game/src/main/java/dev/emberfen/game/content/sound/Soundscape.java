package dev.emberfen.game.content.sound;

import java.util.List;
import java.util.stream.Stream;

/**
 * The ambience and music of a theme.
 *
 * @param beds the background loops
 */
public record Soundscape(String name, List<SoundPatch> beds, List<AmbientCall> calls, MusicScore music) {
    /** A distant ambient sound, played about once in {@code every} seconds. */
    public record AmbientCall(SoundPatch sound, float every) {}

    /** Its beds, and then its calls. */
    public Stream<SoundPatch> patches() {
        return Stream.concat(beds.stream(), calls.stream().map(AmbientCall::sound));
    }
}
