package dev.emberfen.game.client.audio.synth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.game.content.sound.RecordedPatch;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SamplerTest {
    private static final RecordedPatch SHOT = new RecordedPatch("a", Path.of("a.wav"), false, -27, -34, 0, 0.1f, 1);
    private static final RecordedPatch LOOP = (RecordedPatch) SHOT.as(true).orElseThrow();

    private static float[] samples(float seconds, DoubleUnaryOperator wave) {
        float[] samples = new float[AudioUnits.samples(seconds)];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (float) wave.applyAsDouble((double) i / AudioUnits.SAMPLE_RATE);
        }
        return samples;
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "0.01, 0", "0.5, 0.4"})
    void aShotIsAsLoudAsItsPatchAndStartsAndEndsWithoutAClick(double height, double offset) {
        float[] shot = Sampler.render(
                SHOT, samples(1, time -> offset + (time < 0.4 ? 0 : height * Math.cos(2 * Math.PI * 500 * time))));
        assertThat(SampleMeasures.decibels(LevelMeter.loudest(shot))).isCloseTo(-27, within(0.1));
        assertThat(shot.length)
                .as("without the silence")
                .isBetween(AudioUnits.samples(0.6f), AudioUnits.samples(0.61f));
        assertThat(shot[0]).isCloseTo(0, within(0f));
        assertThat(shot[shot.length - 1]).isCloseTo(0, within(0f));
        assertThat(SampleMeasures.mean(shot)).isCloseTo(0, within(0.0005));
    }

    @ParameterizedTest
    @ValueSource(doubles = {41.3, 50, 60.25, 110.5, 440.5, 1234.3})
    void aHumThatIsCutInMidWaveLoopsWithNoClickAndNoDip(double hertz) {
        float[] loop = Sampler.render(LOOP, samples(1, time -> Math.sin(2 * Math.PI * hertz * time + 1)));
        float[] twice = Arrays.copyOf(loop, 2 * loop.length);
        System.arraycopy(loop, 0, twice, loop.length, loop.length);
        float peak = SampleMeasures.peak(loop);
        assertThat(SampleMeasures.steepest(twice))
                .isLessThan((float) (1.1 * peak * 2 * Math.PI * hertz / AudioUnits.SAMPLE_RATE));
        int wave = AudioUnits.samples((float) (1 / hertz));
        for (int from = loop.length - wave; from < loop.length + AudioUnits.samples(0.05f); from += wave / 2) {
            assertThat(LevelMeter.peak(twice, from, from + wave)).isGreaterThan(0.9f * peak);
        }
        assertThat(SampleMeasures.decibels(LevelMeter.steady(loop))).isCloseTo(-34, within(0.1));
    }

    @Test
    void noiseKeepsItsStrengthAcrossTheSeam() {
        SplittableRandom random = new SplittableRandom(1);
        float[] loop = Sampler.render(LOOP, samples(1, time -> random.nextDouble(-1, 1)));
        assertThat(LevelMeter.steady(Arrays.copyOfRange(loop, 160, 480)) / LevelMeter.steady(loop))
                .isBetween(0.88f, 1.12f);
    }

    @Test
    void aFewSamplesAreStillASound() {
        for (int length = 1; length < 10; length++) {
            for (RecordedPatch patch : List.of(SHOT, LOOP)) {
                float[] click = new float[length];
                click[0] = 1;
                float[] rendered = Sampler.render(patch, click);
                assertThat(rendered).isNotEmpty();
                assertThat(SampleMeasures.peak(rendered)).isBetween(0f, Synth.CEILING + 0.001f);
            }
        }
    }
}
