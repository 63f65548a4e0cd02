package dev.emberfen.game.client.audio.music;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.client.audio.synth.LevelMeter;
import dev.emberfen.game.client.audio.synth.SampleMeasures;
import dev.emberfen.game.client.audio.synth.ShippedSounds;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.sound.MusicScore;
import dev.emberfen.game.content.sound.PackSounds;
import dev.emberfen.game.content.sound.Soundscape;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MusicTest {
    private static final List<MusicScore> SCORES =
            ShippedSounds.SOUNDS.themes().stream().map(Soundscape::music).toList();

    private static float[] left(MusicCrossfader crossfader, MusicScore score, int seconds) {
        float[] side = new float[seconds * AudioUnits.SAMPLE_RATE];
        for (int at = 0; at < side.length; at += 3200) {
            float[] frames = new float[6400];
            crossfader.addTo(frames, score);
            for (int i = 0; i < 3200; i++) {
                side[at + i] = frames[2 * i];
            }
        }
        return side;
    }

    @Test
    void eachThemeHasItsOwnMusic() {
        assertThat(ShippedSounds.SOUNDS.themes())
                .extracting(Soundscape::name)
                .containsExactly("meadow", "fen", "springs", "glacier", "storm", "ruins");
        assertThat(SCORES).extracting(MusicScore::scale).doesNotHaveDuplicates();
        assertThat(SCORES).extracting(MusicScore::tempo).doesNotHaveDuplicates();
        assertThat(ShippedSounds.SOUNDS.theme("moon").name()).isEqualTo("meadow");
    }

    /** Each theme cross-fades in from the last, so the cross-fades are checked too. */
    @Test
    void allMusicIsQuietWithNoClicksOrGaps() {
        MusicCrossfader crossfader = new MusicCrossfader(new SplittableRandom(1));
        assertThat(Math.abs(left(crossfader, SCORES.get(0), 3)[0])).isLessThan(1e-4f);
        List<Soundscape> themes = Assets.find().builtInPacks().stream()
                .map(folder -> Pack.read(folder, Assets.find(), Features.ALL, new Findings()))
                .flatMap(pack -> PackSounds.read(Assets.find(), pack.rules()).themes().stream())
                .distinct()
                .toList();
        for (Soundscape theme : themes) {
            float[] samples = left(crossfader, theme.music(), 16);
            assertThat(SampleMeasures.peak(samples)).as(theme.name()).isLessThan(0.25f);
            assertThat(Math.abs(SampleMeasures.mean(samples))).as(theme.name()).isLessThan(1e-4);
            assertThat(SampleMeasures.decibels(LevelMeter.steady(samples)))
                    .as(theme.name())
                    .isBetween(-37.0, -29.0);
            assertThat(SampleMeasures.steepest(samples))
                    .as("clicks in %s", theme.name())
                    .isLessThan(0.04f);
            assertThat(SampleMeasures.richness(samples)).as(theme.name()).isGreaterThan(0.2);
            for (int at = 0; at < samples.length; at += AudioUnits.SAMPLE_RATE) {
                float[] second = Arrays.copyOfRange(samples, at, at + AudioUnits.SAMPLE_RATE);
                assertThat(SampleMeasures.decibels(LevelMeter.steady(second)))
                        .as("gaps in %s", theme.name())
                        .isGreaterThan(-46);
            }
        }
    }

    @Test
    void aMelodyRepeatsItsOpeningFitsItsChordsAndResolves() {
        SplittableRandom random = new SplittableRandom(2);
        for (MusicScore score : SCORES) {
            for (int i = 0; i < 40; i++) {
                Melody tune = Melody.compose(score, Melody.pick(score.progressions(), random), random);
                assertThat(tune.bars().subList(4, 6)).isEqualTo(tune.bars().subList(0, 2));
                for (int bar = 0; bar < MusicScore.BARS; bar++) {
                    int root = tune.chords().get(bar);
                    assertThat(tune.bars().get(bar).notes())
                            .allMatch(mark -> mark.step() >= -3 && mark.step() <= 13)
                            .allMatch(mark ->
                                    (mark.slot() > 0 && mark.length() <= 2) || Melody.isInChord(mark.step(), root));
                }
                List<MusicScore.BarNote> close =
                        tune.bars().get(MusicScore.BARS - 1).notes();
                assertThat(Math.floorMod(close.get(close.size() - 1).step(), MusicScore.STEPS))
                        .isEqualTo(tune.chords().get(MusicScore.BARS - 1));
            }
        }
    }

    @Test
    void noChordIsDiminished() {
        for (MusicScore score : SCORES) {
            assertThat(score.progressions().stream().flatMap(List::stream))
                    .allMatch(root -> Math.floorMod(
                                    score.scale().get((root + 4) % MusicScore.STEPS)
                                            - score.scale().get(root),
                                    12)
                            == 7);
        }
    }

    @Test
    void inTwentyMinutesNoVerseComesMoreThanTwice() {
        for (MusicScore score : SCORES) {
            Composer composer = new Composer(score, new SplittableRandom(3));
            List<List<String>> verses = new ArrayList<>();
            while (verses.size() * MusicScore.BARS * score.slots() < 20 * 2 * score.tempo()) {
                verses.add(Stream.generate(composer::nextBar)
                        .limit(MusicScore.BARS)
                        .flatMap(List::stream)
                        .map(event -> event.part() + " " + event.slot() + " " + event.step())
                        .toList());
            }
            // But for the rests, in which the chords may be alone.
            assertThat(verses)
                    .allMatch(verse -> !verse.isEmpty())
                    .filteredOn(verse -> verse.size() > 5 * MusicScore.BARS)
                    .allMatch(verse -> Collections.frequency(verses, verse) <= 2);
        }
    }

    @Test
    void aFeedWithNothingReadyGivesSilenceAndDoesNotWait() {
        byte[] bytes = {1, 2, 3, 4};
        assertThat(new MusicFeed(SCORES.get(0)).read(bytes, 0, 4)).isEqualTo(4);
        assertThat(bytes).containsOnly(0);
    }
}
