package dev.emberfen.game.audio;

import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioStream;
import dev.emberfen.game.content.Score;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The one stream that carries the music, and how loud it is. */
final class Music {
    private static final float LAG = 0.25f;

    private final AudioRenderer renderer;
    private final Executor background;
    private @Nullable MusicFeed feed;
    private @Nullable Voice voice;
    private float volume = 1;
    private float gain;

    Music(AudioRenderer renderer, Executor background) {
        this.renderer = renderer;
        this.background = background;
    }

    void setVolume(float to) {
        volume = to;
        if (voice != null) {
            voice.setGain(gain * volume);
        }
    }

    void update(float seconds, Score score, float toGain) {
        gain += (toGain - gain) * (1 - (float) Math.exp(-seconds / LAG));
        setVolume(volume);
        if (feed == null) {
            MusicFeed first = new MusicFeed(score);
            feed = first;
            gain = toGain;
            // In this order, so that the buffers which the engine fills at once are all silence, and not half music.
            stream(first);
            background.execute(() -> first.make(new SplittableRandom()));
        } else if (voice != null && !voice.isPlaying()) {
            // The engine drops a voice whose buffers have run dry, as they do while the machine sleeps.
            stream(feed);
        }
        feed.want(score);
    }

    private void stream(MusicFeed from) {
        AudioStream stream = new AudioStream();
        stream.setupFormat(2, Short.SIZE, Units.RATE);
        stream.updateData(from, Float.POSITIVE_INFINITY);
        voice = new Voice(renderer, stream, false, 1);
        voice.setGain(gain * volume);
        voice.start();
    }

    void stop() {
        if (voice != null) {
            voice.stop();
        }
    }
}
