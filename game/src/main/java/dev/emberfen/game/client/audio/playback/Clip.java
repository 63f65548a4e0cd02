package dev.emberfen.game.client.audio.playback;

import com.jme3.audio.AudioBuffer;
import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.client.audio.synth.LevelMeter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Samples in the form that the engine plays. */
public final class Clip {
    private static final int STRETCH = AudioUnits.samples(0.05f);

    private final AudioBuffer buffer = new AudioBuffer();

    /** The highest sample from each stretch to the end. */
    private final float[] peaks;

    /** A wide one must be a loop: its right side is its left half a lap on, which costs no more synthesis. */
    Clip(float[] samples, boolean wide) {
        int channels = wide ? 2 : 1;
        ByteBuffer bytes = ByteBuffer.allocateDirect(samples.length * channels * Short.BYTES)
                .order(ByteOrder.nativeOrder());
        for (int i = 0; i < samples.length; i++) {
            bytes.putShort(AudioUnits.pcm(samples[i]));
            if (wide) {
                bytes.putShort(AudioUnits.pcm(samples[(i + samples.length / 2) % samples.length]));
            }
        }
        buffer.setupFormat(channels, Short.SIZE, AudioUnits.RATE);
        buffer.updateData(bytes.flip());
        peaks = new float[samples.length / STRETCH + 2];
        for (int i = peaks.length - 2; i >= 0; i--) {
            peaks[i] = Math.max(peaks[i + 1], LevelMeter.peak(samples, i * STRETCH, (i + 1) * STRETCH));
        }
    }

    public AudioBuffer buffer() {
        return buffer;
    }

    float peakAfter(float time) {
        return peaks[Math.min(peaks.length - 1, AudioUnits.samples(time) / STRETCH)];
    }
}
