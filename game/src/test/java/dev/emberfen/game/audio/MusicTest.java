package dev.emberfen.game.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.Score;
import dev.emberfen.game.content.Soundscape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MusicTest {
    private static final List<Score> SCORES =
            Shipped.SOUNDS.themes().stream().map(Soundscape::music).toList();

    private static float[] left(Medley medley, Score score, int seconds) {
        float[] side = new float[seconds * Units.RATE];
        for (int at = 0; at < side.length; at += 3200) {
            float[] frames = new float[6400];
            medley.addTo(frames, score);
            for (int i = 0; i < 3200; i++) {
                side[at + i] = frames[2 * i];
            }
        }
        return side;
    }

    @Test
    void eachThemeHasItsOwn() {
        assertThat(Shipped.SOUNDS.themes())
                .extracting(Soundscape::name)
                .containsExactly("meadow", "fen", "springs", "glacier", "ruins");
        assertThat(SCORES).extracting(Score::scale).doesNotHaveDuplicates();
        assertThat(SCORES).extracting(Score::tempo).doesNotHaveDuplicates();
        assertThat(Shipped.SOUNDS.theme("moon").name()).isEqualTo("meadow");
    }

    /** Each piece is entered by a cross-fade from the last, so those are held to the same. */
    @Test
    void allOfItIsQuietCleanAndUnbroken() {
        Medley medley = new Medley(new SplittableRandom(1));
        assertThat(Math.abs(left(medley, SCORES.get(0), 3)[0])).isLessThan(1e-4f);
        for (Soundscape theme : Shipped.SOUNDS.themes()) {
            float[] samples = left(medley, theme.music(), 16);
            assertThat(Signals.peak(samples)).as(theme.name()).isLessThan(0.25f);
            assertThat(Math.abs(Signals.mean(samples))).as(theme.name()).isLessThan(1e-4);
            assertThat(Signals.decibels(Meter.steady(samples))).as(theme.name()).isBetween(-37.0, -29.0);
            assertThat(Signals.steepest(samples))
                    .as("clicks in %s", theme.name())
                    .isLessThan(0.04f);
            assertThat(Signals.richness(samples)).as(theme.name()).isGreaterThan(0.2);
            for (int at = 0; at < samples.length; at += Units.RATE) {
                float[] second = Arrays.copyOfRange(samples, at, at + Units.RATE);
                assertThat(Signals.decibels(Meter.steady(second)))
                        .as("gaps in %s", theme.name())
                        .isGreaterThan(-46);
            }
        }
    }

    @Test
    void aTuneAnswersItselfKeepsToItsChordsAndComesHome() {
        SplittableRandom random = new SplittableRandom(2);
        for (Score score : SCORES) {
            for (int i = 0; i < 40; i++) {
                Tune tune = Tune.compose(score, Tune.pick(score.progressions(), random), random);
                assertThat(tune.bars().subList(4, 6)).isEqualTo(tune.bars().subList(0, 2));
                for (int bar = 0; bar < Score.BARS; bar++) {
                    int root = tune.chords().get(bar);
                    assertThat(tune.bars().get(bar).marks())
                            .allMatch(mark -> mark.step() >= -3 && mark.step() <= 13)
                            .allMatch(mark ->
                                    (mark.slot() > 0 && mark.length() <= 2) || Tune.isInChord(mark.step(), root));
                }
                List<Score.Mark> close = tune.bars().get(Score.BARS - 1).marks();
                assertThat(Math.floorMod(close.get(close.size() - 1).step(), Score.STEPS))
                        .isEqualTo(tune.chords().get(Score.BARS - 1));
            }
        }
    }

    @Test
    void noChordIsDiminished() {
        for (Score score : SCORES) {
            assertThat(score.progressions().stream().flatMap(List::stream))
                    .allMatch(root -> Math.floorMod(
                                    score.scale().get((root + 4) % Score.STEPS)
                                            - score.scale().get(root),
                                    12)
                            == 7);
        }
    }

    @Test
    void inTwentyMinutesNoVerseComesMoreThanTwice() {
        for (Score score : SCORES) {
            Composer composer = new Composer(score, new SplittableRandom(3));
            List<List<String>> verses = new ArrayList<>();
            while (verses.size() * Score.BARS * score.slots() < 20 * 2 * score.tempo()) {
                verses.add(Stream.generate(composer::nextBar)
                        .limit(Score.BARS)
                        .flatMap(List::stream)
                        .map(stroke -> stroke.part() + " " + stroke.slot() + " " + stroke.step())
                        .toList());
            }
            // But for the rests, in which the chords may be alone.
            assertThat(verses)
                    .allMatch(verse -> !verse.isEmpty())
                    .filteredOn(verse -> verse.size() > 5 * Score.BARS)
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
