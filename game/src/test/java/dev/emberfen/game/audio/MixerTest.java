package dev.emberfen.game.audio;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.audio.AudioSource;
import com.jme3.audio.AudioStream;
import dev.emberfen.game.Scenes;
import dev.emberfen.game.content.Moment;
import dev.emberfen.game.content.Patch;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Ticks;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class MixerTest {
    private final Speakers speakers = new Speakers();
    private final Mixer mixer =
            new Mixer(Shipped.SOUNDS, Shipped.BANK, speakers.renderer, work -> {}, new SplittableRandom(1));
    private final Shots shots = new Shots(speakers.renderer, Shipped.BANK, Mixer.WORLD_VOICES, new SplittableRandom(1));

    private void play(Simulation sim, Mood mood, double seconds) {
        for (int tick = 0; tick < Ticks.of(seconds); tick++) {
            mixer.update(Ticks.SECONDS, sim, "meadow", mood);
            mixer.heard(sim, sim.step(Command.STAND));
            speakers.advance(Ticks.SECONDS);
        }
    }

    private static List<AudioSource> of(Moment moment, List<AudioSource> sources) {
        List<Clip> takes = Shipped.BANK.takes(Shipped.SOUNDS.of(moment).orElseThrow());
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
        List<Patch> all = Shipped.SOUNDS.effects().stream()
                .filter(patch -> !patch.loops())
                .toList();
        for (int tick = 0; tick < 2 * Ticks.PER_SECOND; tick++) {
            all.forEach(patch -> shots.play(new Play(patch)));
            assertThat(speakers.playing().size()).isBetween(1, Mixer.WORLD_VOICES);
            speakers.advance(Ticks.SECONDS);
            shots.update(Ticks.SECONDS);
        }
        assertThat(speakers.peak).isLessThan(1);
    }

    @Test
    void aSoundAskedForInEveryTickIsThinnedAndVaried() {
        Patch blast = Shipped.SOUNDS.of(Moment.BLAST).orElseThrow();
        for (int tick = 0; tick < 2 * Ticks.PER_SECOND; tick++) {
            shots.play(new Play(blast));
            assertThat(speakers.playing()).hasSizeLessThanOrEqualTo(blast.most());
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
                Scenes.play("@" + ".".repeat(22) + "\n" + field + ".".repeat(23) + "\n..;" + "G".repeat(20)),
                Mood.PLAYING,
                3);
        assertThat(of(Moment.BLAST, speakers.started)).hasSizeBetween(4, 16);
        assertThat(of(Moment.IGNITE, speakers.started)).hasSizeBetween(2, 16);
        assertThat(of(Moment.ROARING, speakers.playing())).hasSize(1);
        assertThat(speakers.peak).isBetween(0.3f, 0.95f);
    }

    @Test
    void eachCueHasItsOwnSound() {
        for (Cue cue : Cue.values()) {
            mixer.play(cue);
            speakers.advance(3);
            mixer.stop();
        }
        assertThat(speakers.started)
                .hasSize(Cue.values().length)
                .extracting(AudioSource::getAudioData)
                .doesNotHaveDuplicates();
    }

    @Test
    void theMoodDecidesWhatIsHeard() {
        Simulation sim = Scenes.play("@..f");
        play(sim, Mood.MENU, 0.5);
        assertThat(of(Moment.BURNING, speakers.started)).isEmpty();
        play(sim, Mood.PLAYING, 0.5);
        assertThat(of(Moment.BURNING, speakers.playing())).hasSize(1);
        play(sim, Mood.HUSHED, 1);
        assertThat(of(Moment.BURNING, speakers.playing())).isEmpty();
        assertThat(music().getVolume()).isBetween(0.3f, 0.6f);
        play(sim, Mood.REWINDING, 0.5);
        assertThat(of(Moment.REWINDING, speakers.playing())).hasSize(1);
        mixer.stop();
        assertThat(speakers.playing()).isEmpty();
    }

    @Test
    void volumesApplyAtOnce() {
        play(Scenes.play("@..f"), Mood.PLAYING, 0.5);
        mixer.play(Cue.GO);
        mixer.setGains(new Mixer.Gains(0.5f, 0, 0));
        assertThat(speakers.playing())
                .hasSizeGreaterThan(3)
                .filteredOn(source -> source.getVolume() > 0)
                .containsExactly(music());
        assertThat(music().getVolume()).isEqualTo(0.4f);
    }

    @Test
    void loopsAndMusicComeBackAfterAChangeOfDevice() {
        Simulation sim = Scenes.play("@..f");
        play(sim, Mood.PLAYING, 0.2);
        int before = speakers.playing().size();
        speakers.playing().forEach(speakers.renderer::stopSource);
        play(sim, Mood.PLAYING, 0.1);
        assertThat(speakers.playing()).hasSize(before);
    }
}
