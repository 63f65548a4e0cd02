package dev.emberfen.game.client.audio.playback;

import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioStream;
import dev.emberfen.game.client.audio.music.MusicFeed;
import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.content.sound.MusicScore;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Plays the music stream, and controls its volume. */
public final class MusicPlayer {
    private static final float LAG = 0.25f;

    private final AudioRenderer renderer;
    private final Executor background;
    private @Nullable MusicFeed feed;
    private @Nullable Voice voice;
    private float volume = 1;
    private float gain;

    public MusicPlayer(AudioRenderer renderer, Executor background) {
        this.renderer = renderer;
        this.background = background;
    }

    public void setVolume(float to) {
        volume = to;
        if (voice != null) {
            voice.setGain(gain * volume);
        }
    }

    public void update(float seconds, MusicScore score, float toGain) {
        gain += (toGain - gain) * (1 - (float) Math.exp(-seconds / LAG));
        setVolume(volume);
        if (feed == null) {
            MusicFeed first = new MusicFeed(score);
            feed = first;
            gain = toGain;
            // In this order, so that the buffers which the engine fills at once are all silence, and not half music.
            stream(first);
            background.execute(() -> first.produce(new SplittableRandom()));
        } else if (voice != null && !voice.isPlaying()) {
            // The engine drops a voice whose buffers have run dry, as they do while the machine sleeps.
            stream(feed);
        }
        feed.setScore(score);
    }

    private void stream(MusicFeed from) {
        AudioStream stream = new AudioStream();
        stream.setupFormat(2, Short.SIZE, AudioUnits.SAMPLE_RATE);
        stream.updateData(from, Float.POSITIVE_INFINITY);
        voice = new Voice(renderer, stream, false, 1);
        voice.setGain(gain * volume);
        voice.start();
    }

    public void stop() {
        if (voice != null) {
            voice.stop();
        }
    }
}
