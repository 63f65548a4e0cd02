package dev.emberfen.game.client.audio.playback;

import com.jme3.audio.AudioBuffer;
import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.client.audio.synth.LevelMeter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A sound in a buffer that the engine can play. */
public final class Clip {
    private static final int PEAK_WINDOW = AudioUnits.samples(0.05f);

    private final AudioBuffer buffer = new AudioBuffer();

    /** A view of the buffer's data whose position the engine does not move. */
    private final ByteBuffer data;

    /** The highest sample from each window to the end. */
    private final float[] peaks;

    /**
     * A stereo clip must be a loop: its right channel is the left shifted by half the loop, which needs no more
     * synthesis.
     */
    Clip(float[] samples, boolean stereo) {
        int channels = stereo ? 2 : 1;
        ByteBuffer bytes = ByteBuffer.allocateDirect(samples.length * channels * Short.BYTES)
                .order(ByteOrder.nativeOrder());
        for (int i = 0; i < samples.length; i++) {
            bytes.putShort(AudioUnits.pcm(samples[i]));
            if (stereo) {
                bytes.putShort(AudioUnits.pcm(samples[(i + samples.length / 2) % samples.length]));
            }
        }
        buffer.setupFormat(channels, Short.SIZE, AudioUnits.SAMPLE_RATE);
        buffer.updateData(bytes.flip());
        data = bytes.asReadOnlyBuffer();
        peaks = new float[samples.length / PEAK_WINDOW + 2];
        for (int i = peaks.length - 2; i >= 0; i--) {
            peaks[i] = Math.max(peaks[i + 1], LevelMeter.peak(samples, i * PEAK_WINDOW, (i + 1) * PEAK_WINDOW));
        }
    }

    public AudioBuffer buffer() {
        return buffer;
    }

    boolean soundsLike(Clip other) {
        return data.equals(other.data);
    }

    float peakAfter(float time) {
        return peaks[Math.min(peaks.length - 1, AudioUnits.samples(time) / PEAK_WINDOW)];
    }
}
