package dev.emberfen.game.client.audio.synth;

import com.jme3.audio.AudioBuffer;
import dev.emberfen.game.client.audio.playback.ClipBank;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;

/** The game's own sounds, read and synthesised once for all the tests. */
public final class ShippedSounds {
    public static final Sounds SOUNDS = Sounds.read(Assets.find().sounds(), Features.ALL);
    public static final ClipBank BANK = filled();

    private ShippedSounds() {}

    /** The left side, if it has two. */
    public static float[] samples(AudioBuffer buffer) {
        ShortBuffer data =
                buffer.getData().duplicate().order(ByteOrder.nativeOrder()).asShortBuffer();
        float[] samples = new float[data.limit() / buffer.getChannels()];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = data.get(i * buffer.getChannels()) / 32767f;
        }
        return samples;
    }

    private static ClipBank filled() {
        ClipBank bank = new ClipBank();
        bank.fill(SOUNDS, SOUNDS.themes(), () -> true);
        return bank;
    }
}
