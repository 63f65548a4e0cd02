package dev.emberfen.game.content.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.game.feature.Features;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundsReaderTest {
    private static final String THEME = """
            format: 1
            themes:
              moor:
                music:
                  tempo: 60
                  beats: 2
                  key: Bb3
                  scale: [0, 2, 4, 5, 7, 9, 11]
                  progressions: [[1, 4, 1, 5, 1, 4, 5, 1]]
                  motifs: ["0 _ . -1"]
                  endings: ["0 _ _ _"]
                  parts: {pipe: {plays: melody, sound: {loudness: -30, layers: {tone: 1}}}}
            """;

    @TempDir
    Path folder;

    private void assertRejected(String text, int line, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), text);
        assertThatThrownBy(() -> Sounds.read(folder, Features.ALL))
                .hasMessageStartingWith(file + ":" + line + ": error: " + message);
    }

    @Test
    void readsNotesAndBars() throws IOException {
        Files.writeString(folder.resolve("a.yaml"), THEME);
        MusicScore score = Sounds.read(folder, Features.ALL).theme("moor").music();
        assertThat(score.key()).isCloseTo(233.08f, within(0.01f));
        assertThat(score.motifs().get(0).notes())
                .containsExactly(new MusicScore.BarNote(0, 2, 0), new MusicScore.BarNote(3, 1, -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pitch: 200                                         | a layer is exactly one of tone, pluck, modes, fm and noise
            tone: 1, noise: 1                                  | a layer is exactly one of
            tone: 1, pitch: H4                                 | "H4" is not a pitch; write hertz, or a note such as F#4
            tone: 1, pitch: 5                                  | 5 is out of range: it must be from 20 to 12000
            tone: []                                           | expected from 1 to 16 items, not 0
            modes: [1, 1, 1]                                   | each mode is [ratio, gain, life]
            fm: [1, 2, 3]                                      | expected 2 numbers, not 3
            noise: 1, vibrato: 5                               | "vibrato" is [rate, depth]
            noise: 1, held: true                               | "held" is only for loops and instruments
            noise: 1, every: 0.1                               | "every" is only for a layer with notes
            noise: 1, notes: C4, scatter: {count: 2, over: 1}  | "notes" is only for a layer without scatter
            noise: 1, scatter: {count: 2}                      | "over" is missing
            """)
    void layerErrorsAreReported(String layer, String message) throws IOException {
        assertRejected(
                "format: 1\nsounds:\n  blast:\n    loudness: -20\n    layers:\n      - {" + layer + "}", 6, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sounds: {a/b: {}} | a name here cannot have a "/"
            elements: {hot: {cats: blast}} | unknown key "cats"
            sounds: {blast: {loudness: -20, layers: []}}            | a sound has from 1 to 12 layers
            sounds: {blast: {loudness: 0, layers: {noise: 1}}}      | 0 is out of range
            sounds: {rolling: {loudness: -20, layers: {noise: 1}}}  | "loop" is missing
            sounds: {bump: {loop: 2}}                               | unknown key "loop"
            families: {tin: {suits: shiny}}                         | unknown nature "shiny"
            families: {tin: {models: can}, tan: {models: can}}      | the model "can" is already given at
            families: {tin: {suits: heavy}, tan: {suits: heavy}}    | the nature "heavy" is already given at
            """)
    void soundAndFamilyErrorsAreReported(String line, String message) throws IOException {
        assertRejected("format: 1\n" + line, 2, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            9, 11]        | 9]                        | 8  | expected 7 numbers, not 6
            5, 1]]        | 5, 8]]                    | 9  | 8 is out of range
            0 _ . -1      | 0 _ .                     | 10 | a bar has one sign for each half beat: 4, not 3
            0 _ . -1      | 0 - . 1                   | 10 | "-" is not a sign
            0 _ _ _       | . . . .                   | 11 | a bar needs a note
            plays: melody | plays: figure             | 12 | "figures" is missing
            plays: melody | plays: chords, figures: x | 12 | "figures" is only for a part that plays a figure
            """)
    void musicErrorsAreReported(String right, String wrong, int line, String message) throws IOException {
        assertRejected(THEME.replace(right, wrong), line, message);
    }

    @Test
    void errorsOfAllFilesAreReportedTogether() throws IOException {
        Path first = Files.writeString(folder.resolve("a.yaml"), THEME + "sounds: {blast: {}}");
        Path second = Files.writeString(folder.resolve("b.yaml"), THEME);
        assertThatThrownBy(() -> Sounds.read(folder, Features.ALL))
                .hasMessage(first + ":13: error: \"layers\" is missing\n" + second
                        + ":3: error: the theme \"moor\" is already given at " + first + ":3");
    }

    @Test
    void aFolderNeedsATheme() {
        assertThatThrownBy(() -> Sounds.read(folder, Features.ALL))
                .hasMessage(folder + ": error: no file here has a theme");
    }
}
