package dev.emberfen.game.content.sound;

import java.util.List;
import java.util.Map;

/** What one band of an element sounds like. Whatever is not given is a plain sound that suits any element. */
public record BandSounds(Map<String, SoundRef> given) {
    public static final BandSounds PLAIN = new BandSounds(Map.of());

    static final List<String> SHOTS = List.of("cast", "shot", "hit");
    static final List<String> LOOPS = List.of("spout", "trail", "live");

    public SoundRef cast() {
        return given.getOrDefault("cast", SoundTrigger.CAST_PLAIN.sound());
    }

    /** A skill that fires something goes off. */
    public SoundRef shot() {
        return given.getOrDefault("shot", given.getOrDefault("cast", SoundTrigger.SHOOT_PLAIN.sound()));
    }

    public SoundRef hit() {
        return given.getOrDefault("hit", SoundTrigger.HIT_PLAIN.sound());
    }

    public SoundRef spout() {
        return given.getOrDefault("spout", SoundTrigger.HUMMING.sound());
    }

    /** The loop of what flies and leaves the element behind it. */
    public SoundRef trail() {
        return given.getOrDefault("trail", spout());
    }

    /** The loop of relays that are passing the element on. */
    public SoundRef live() {
        return given.getOrDefault("live", spout());
    }
}
