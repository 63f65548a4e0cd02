package dev.emberfen.game.client.audio.synth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.client.audio.playback.Clip;
import dev.emberfen.game.client.audio.playback.ClipBank;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.sound.PackSounds;
import dev.emberfen.game.content.sound.SoundPatch;
import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.content.sound.Soundscape;
import dev.emberfen.game.content.sound.SynthPatch;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Checks the loudness and cleanness of every take of every sound and loop, as the engine gets it. */
class SynthTest {
    private static final double LEAST_RICHNESS = 0.02;

    private static List<SoundPatch> ambience() {
        return ShippedSounds.SOUNDS.themes().stream()
                .flatMap(Soundscape::patches)
                .toList();
    }

    private static void check(ClipBank bank, SoundPatch patch, double softest, double loudest) {
        assertThat(bank.takes(patch)).as(patch.name()).hasSize(patch.variations());
        for (Clip clip : bank.takes(patch)) {
            float[] samples = ShippedSounds.samples(clip.buffer());
            float peak = SampleMeasures.peak(samples);
            float last = samples[samples.length - 1];
            assertThat(peak).as("peak of %s", patch.name()).isLessThan(Synth.CEILING + 0.001f);
            assertThat(Math.abs(SampleMeasures.mean(samples)))
                    .as("DC of %s", patch.name())
                    .isLessThan(0.0005);
            assertThat(SampleMeasures.decibels(
                            patch.loops() ? LevelMeter.steady(samples) : LevelMeter.loudest(samples)))
                    .as("loudness of %s", patch.name())
                    .isCloseTo(patch.loudness(), within(1.5))
                    .isBetween(softest, loudest);
            assertThat(SampleMeasures.above(samples, 6000))
                    .as("treble of %s", patch.name())
                    .isLessThan(0.08);
            assertThat(SampleMeasures.richness(samples))
                    .as("richness of %s", patch.name())
                    .isGreaterThan(LEAST_RICHNESS);
            if (patch.loops()) {
                assertThat(Math.abs(samples[0] - last))
                        .as("seam of %s", patch.name())
                        .isLessThan(SampleMeasures.steepest(samples) * 0.7f);
            } else {
                assertThat(Math.abs(samples[0])).as("start of %s", patch.name()).isLessThan(peak / 100);
                assertThat(last).as("end of %s", patch.name()).isCloseTo(0, within(0f));
            }
        }
    }

    @Test
    void everyEffectIsCleanAndAsLoudAsItsClass() {
        checkEffects(ShippedSounds.SOUNDS, ShippedSounds.BANK);
    }

    @Test
    @Tag("slow")
    void theSoundsOfTheBuiltInPacksAreAsClean() {
        ClipBank bank = new ClipBank();
        for (Path folder : Assets.find().builtInPacks()) {
            Sounds sounds = PackSounds.read(
                    Assets.find(),
                    Pack.read(folder, Assets.find(), Features.ALL, new Findings())
                            .rules());
            bank.fill(sounds, sounds.themes(), () -> true);
            checkEffects(sounds, bank);
            sounds.themes().stream().flatMap(Soundscape::patches).forEach(patch -> check(bank, patch, -46, -38));
        }
    }

    private static void checkEffects(Sounds sounds, ClipBank bank) {
        for (SoundPatch patch : sounds.effects()) {
            if (patch.loops()) {
                check(bank, patch, -41, -25);
            } else if (patch.name().startsWith("cue-")) {
                check(bank, patch, -37, -23);
            } else if (patch.name().matches(".*(step|tread|wade).*")) {
                check(bank, patch, -43, -32);
            } else {
                check(bank, patch, -38, -16);
            }
        }
    }

    @Test
    void allAmbienceIsCleanAndQuiet() {
        ambience().forEach(patch -> check(ShippedSounds.BANK, patch, -46, -38));
    }

    @Test
    void theRichnessMeasureDetectsAPureBeep() {
        for (float hertz : List.of(220f, 880f, 2500f)) {
            float[] beep = new float[AudioUnits.samples(0.3f)];
            for (int i = 0; i < beep.length; i++) {
                double time = (double) i / AudioUnits.SAMPLE_RATE;
                beep[i] = (float)
                        (Math.sin(2 * Math.PI * hertz * time) * Math.min(1, time / 0.004) * Math.exp(-20 * time));
            }
            assertThat(SampleMeasures.richness(beep)).isLessThan(LEAST_RICHNESS / 2);
        }
    }

    @Test
    void takesDifferButEachIsAlwaysTheSame() {
        SynthPatch step =
                (SynthPatch) ShippedSounds.SOUNDS.of(SoundTrigger.STEP_GRASS).orElseThrow();
        assertThat(Synth.render(step, 0)).isEqualTo(Synth.render(step, 0)).isNotEqualTo(Synth.render(step, 1));
    }

    /** OpenAL keeps a second copy of each one that has been played. */
    @Test
    void theClipsThatAreKeptAtOnceAreSmall() {
        Function<Stream<SoundPatch>, Integer> bytes =
                patches -> patches.flatMap(patch -> ShippedSounds.BANK.takes(patch).stream())
                        .mapToInt(clip -> clip.buffer().getData().capacity())
                        .sum();
        int twoLargestThemes = ShippedSounds.SOUNDS.themes().stream()
                .map(theme -> bytes.apply(theme.patches()))
                .sorted(Comparator.reverseOrder())
                .limit(2)
                .mapToInt(Integer::intValue)
                .sum();
        assertThat(bytes.apply(ShippedSounds.SOUNDS.effects().stream()) + twoLargestThemes)
                .isLessThan(20 << 20);
    }
}
