package dev.emberfen.game.client.audio.music;

import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.content.sound.MusicScore;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/**
 * Carries music from the thread that makes it to the engine's. The engine reads while it holds a lock that every frame
 * needs, so a read neither synthesises nor waits: if nothing is ready, it gets silence.
 */
public final class MusicFeed extends InputStream {
    private static final int FRAMES = AudioUnits.samples(0.1f);

    /** The engine takes three blocks at a time. Buffering more would only delay a change of theme. */
    private static final int BUFFERED_BLOCKS = 7;

    private final BlockingQueue<ByteBuffer> ready = new ArrayBlockingQueue<>(BUFFERED_BLOCKS);
    private volatile MusicScore wanted;
    private ByteBuffer reading = ByteBuffer.allocate(0);

    public MusicFeed(MusicScore first) {
        wanted = first;
    }

    public void setScore(MusicScore score) {
        wanted = score;
    }

    /** Keeps a little ahead of the reader until its thread is interrupted. */
    public void produce(SplittableRandom random) {
        MusicCrossfader crossfader = new MusicCrossfader(random);
        float[] frames = new float[2 * FRAMES];
        try {
            while (true) {
                Arrays.fill(frames, 0);
                crossfader.addTo(frames, wanted);
                ByteBuffer bytes =
                        ByteBuffer.allocate(frames.length * Short.BYTES).order(ByteOrder.nativeOrder());
                for (float sample : frames) {
                    bytes.putShort(AudioUnits.pcm(sample));
                }
                ready.put(bytes.flip());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        if (!reading.hasRemaining()) {
            ByteBuffer next = ready.poll();
            if (next == null) {
                Arrays.fill(into, offset, offset + length, (byte) 0);
                return length;
            }
            reading = next;
        }
        int count = Math.min(length, reading.remaining());
        reading.get(into, offset, count);
        return count;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 1 ? -1 : Byte.toUnsignedInt(one[0]);
    }
}
