package dev.emberfen.game.content.sound;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the buffs that are shown by one look sound like. Whatever is not given is silent. */
public record LookSounds(Map<String, SoundRef> given) {
    static final LookSounds SILENT = new LookSounds(Map.of());
    static final List<String> SHOTS = List.of("starts", "ends");
    static final List<String> LOOPS = List.of("held", "large", "pool");

    public Optional<SoundRef> starts() {
        return find("starts");
    }

    public Optional<SoundRef> ends() {
        return find("ends");
    }

    public Optional<SoundRef> held() {
        return find("held");
    }

    /** A second loop, which joins in once many things have the look. */
    public Optional<SoundRef> large() {
        return find("large");
    }

    /** The loop of open ground that has the look, such as water. */
    public Optional<SoundRef> pool() {
        return find("pool").or(this::held);
    }

    private Optional<SoundRef> find(String key) {
        return Optional.ofNullable(given.get(key));
    }
}
