package dev.emberfen.game.client.audio;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.audio.AudioSource;
import com.jme3.audio.AudioStream;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.audio.playback.Clip;
import dev.emberfen.game.client.audio.playback.OneShotPlayer;
import dev.emberfen.game.client.audio.playback.SoundRequest;
import dev.emberfen.game.client.audio.synth.ShippedSounds;
import dev.emberfen.game.content.sound.SoundPatch;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class MixerTest {
    private final FakeAudioRenderer speakers = new FakeAudioRenderer();
    private final Mixer mixer = new Mixer(
            () -> ShippedSounds.SOUNDS, ShippedSounds.BANK, speakers.renderer, work -> {}, new SplittableRandom(1));
    private final OneShotPlayer shots =
            new OneShotPlayer(speakers.renderer, ShippedSounds.BANK, Mixer.WORLD_VOICES, new SplittableRandom(1));

    private void play(Simulation sim, AudioMode mode, double seconds) {
        for (int tick = 0; tick < Ticks.of(seconds); tick++) {
            mixer.update(Ticks.SECONDS, sim, "meadow", mode);
            mixer.onEvents(sim, sim.step(Command.STAND));
            speakers.advance(Ticks.SECONDS);
        }
    }

    private static List<AudioSource> of(String sound, List<AudioSource> sources) {
        List<Clip> takes =
                ShippedSounds.BANK.takes(ShippedSounds.SOUNDS.common().get(sound));
        return sources.stream()
                .filter(source -> takes.stream().anyMatch(clip -> clip.buffer().equals(source.getAudioData())))
                .toList();
    }

    private AudioSource music() {
        return speakers.playing().stream()
                .filter(source -> source.getAudioData() instanceof AudioStream)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void everySoundAtOnceKeepsToTheCapsAndDoesNotClip() {
        List<SoundPatch> all = ShippedSounds.SOUNDS.effects().stream()
                .filter(patch -> !patch.loops())
                .toList();
        for (int tick = 0; tick < 2 * Ticks.PER_SECOND; tick++) {
            all.forEach(patch -> shots.play(new SoundRequest(patch)));
            assertThat(speakers.playing().size()).isBetween(1, Mixer.WORLD_VOICES);
            speakers.advance(Ticks.SECONDS);
            shots.update(Ticks.SECONDS);
        }
        assertThat(speakers.peak).isLessThan(1);
    }

    @Test
    void aSoundAskedForInEveryTickIsThinnedAndVaried() {
        SoundPatch blast = ShippedSounds.SOUNDS.common().get("blast");
        for (int tick = 0; tick < 2 * Ticks.PER_SECOND; tick++) {
            shots.play(new SoundRequest(blast));
            assertThat(speakers.playing()).hasSizeLessThanOrEqualTo(blast.maxInstances());
            speakers.advance(Ticks.SECONDS);
            shots.update(Ticks.SECONDS);
        }
        assertThat(speakers.started)
                .hasSizeBetween(6, 14)
                .extracting(AudioSource::getPitch)
                .doesNotHaveDuplicates();
        for (int i = 1; i < speakers.started.size(); i++) {
            assertThat(speakers.started.get(i).getAudioData())
                    .isNotSameAs(speakers.started.get(i - 1).getAudioData());
        }
    }

    @Test
    void aFieldOfFireAndAChainOfBlastsDoNotClip() {
        String field = "..;;;;;,,,,,,,,,,......\n".repeat(5);
        play(
                TestLevels.play("@" + ".".repeat(22) + "\n" + field + ".".repeat(23) + "\n..;" + "G".repeat(20)),
                AudioMode.PLAYING,
                3);
        assertThat(of("blast", speakers.started)).hasSizeBetween(4, 16);
        assertThat(of("ignite", speakers.started)).hasSizeBetween(2, 16);
        assertThat(of("roaring", speakers.playing())).hasSize(1);
        assertThat(speakers.peak).isBetween(0.3f, 0.95f);
    }

    @Test
    void eachUiSoundIsDistinct() {
        for (UiSound cue : UiSound.values()) {
            mixer.play(cue);
            speakers.advance(3);
            mixer.stop();
        }
        assertThat(speakers.started)
                .hasSize(UiSound.values().length)
                .extracting(AudioSource::getAudioData)
                .doesNotHaveDuplicates();
    }

    @Test
    void theModeDecidesWhatIsHeard() {
        Simulation sim = TestLevels.play("@..f");
        play(sim, AudioMode.MENU, 0.5);
        assertThat(of("burning", speakers.started)).isEmpty();
        play(sim, AudioMode.PLAYING, 0.5);
        assertThat(of("burning", speakers.playing())).hasSize(1);
        play(sim, AudioMode.PAUSED, 1);
        assertThat(of("burning", speakers.playing())).isEmpty();
        assertThat(music().getVolume()).isBetween(0.3f, 0.6f);
        play(sim, AudioMode.REWINDING, 0.5);
        assertThat(of("rewinding", speakers.playing())).hasSize(1);
        mixer.stop();
        assertThat(speakers.playing()).isEmpty();
    }

    @Test
    void volumesApplyAtOnce() {
        play(TestLevels.play("@..f"), AudioMode.PLAYING, 0.5);
        mixer.play(UiSound.GO);
        mixer.setGains(new Mixer.Gains(0.5f, 0, 0));
        assertThat(speakers.playing())
                .hasSizeGreaterThan(3)
                .filteredOn(source -> source.getVolume() > 0)
                .containsExactly(music());
        assertThat(music().getVolume()).isEqualTo(0.4f);
    }

    @Test
    void loopsAndMusicComeBackAfterAChangeOfDevice() {
        Simulation sim = TestLevels.play("@..f");
        play(sim, AudioMode.PLAYING, 0.2);
        int before = speakers.playing().size();
        speakers.playing().forEach(speakers.renderer::stopSource);
        play(sim, AudioMode.PLAYING, 0.1);
        assertThat(speakers.playing()).hasSize(before);
    }
}
