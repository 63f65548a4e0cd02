package dev.emberfen.game.audio;

import com.jme3.audio.AudioBuffer;
import dev.emberfen.game.content.Sounds;
import dev.emberfen.game.platform.Assets;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;

/** The game's own sounds, read and synthesised once for all the tests. */
final class Shipped {
    static final Sounds SOUNDS = Sounds.read(Assets.find().sounds());
    static final Bank BANK = filled();

    private Shipped() {}

    /** The left side, if it has two. */
    static float[] samples(AudioBuffer buffer) {
        ShortBuffer data =
                buffer.getData().duplicate().order(ByteOrder.nativeOrder()).asShortBuffer();
        float[] samples = new float[data.limit() / buffer.getChannels()];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = data.get(i * buffer.getChannels()) / 32767f;
        }
        return samples;
    }

    private static Bank filled() {
        Bank bank = new Bank();
        bank.fill(SOUNDS);
        return bank;
    }
}
