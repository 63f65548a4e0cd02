package dev.emberfen.game.client.audio;

import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.client.audio.synth.SampleMeasures;
import dev.emberfen.game.client.audio.synth.ShippedSounds;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;

/** Stands in for the engine's renderer, and mixes its buffers into one channel. */
final class FakeAudioRenderer {
    final AudioRenderer renderer = (AudioRenderer) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {AudioRenderer.class}, (proxy, method, arguments) -> {
                if (method.getName().equals("playSource")) {
                    start((AudioSource) arguments[0]);
                } else if (method.getName().equals("stopSource")) {
                    ((AudioSource) arguments[0]).setStatus(AudioSource.Status.Stopped);
                }
                return null;
            });

    final List<AudioSource> started = new ArrayList<>();
    float peak;
    private final List<Head> heads = new ArrayList<>();

    List<AudioSource> playing() {
        return started.stream()
                .distinct()
                .filter(source -> source.getStatus() == AudioSource.Status.Playing)
                .toList();
    }

    void advance(float seconds) {
        float[] mix = new float[AudioUnits.samples(seconds)];
        heads.removeIf(head -> head.source.getStatus() != AudioSource.Status.Playing);
        heads.forEach(head -> head.addTo(mix));
        peak = Math.max(peak, SampleMeasures.peak(mix));
    }

    private void start(AudioSource source) {
        source.setStatus(AudioSource.Status.Playing);
        started.add(source);
        if (source.getAudioData() instanceof AudioBuffer buffer) {
            heads.add(new Head(source, ShippedSounds.samples(buffer)));
        }
    }

    private static final class Head {
        private final AudioSource source;
        private final float[] samples;
        private double at;

        Head(AudioSource source, float[] samples) {
            this.source = source;
            this.samples = samples;
        }

        void addTo(float[] mix) {
            for (int i = 0; i < mix.length; i++, at += source.getPitch()) {
                if (at >= samples.length && !source.isLooping()) {
                    source.setStatus(AudioSource.Status.Stopped);
                    return;
                }
                mix[i] += source.getVolume() * samples[(int) at % samples.length];
            }
        }
    }
}
