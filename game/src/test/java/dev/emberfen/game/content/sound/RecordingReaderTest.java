package dev.emberfen.game.content.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.TestRecordings;
import dev.emberfen.game.content.yaml.DataFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingReaderTest {
    @TempDir
    Path folder;

    static List<Path> tones() {
        return DataFiles.in(TestRecordings.FOLDER.resolve("tones"), Pattern.compile(".*"));
    }

    private void assertRefused(byte[] contents, String message) throws IOException {
        assertRefused(Files.write(folder.resolve("a.ogg"), contents), message);
    }

    private static void assertRefused(Path file, String message) {
        assertThatThrownBy(() -> RecordingReader.seconds(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith(file + ": error: " + message);
    }

    @ParameterizedTest
    @MethodSource("tones")
    void everyFormOfAToneGivesThatTone(Path file) {
        float[] samples = RecordingReader.read(file);
        assertThat(samples.length).isBetween(3190, 3210);
        double sine = 0;
        double cosine = 0;
        double power = 0;
        // Thirty-three whole waves, away from the ends.
        for (int i = 400; i < 2800; i++) {
            double angle = 2 * Math.PI * 440 * i / RecordingReader.SAMPLE_RATE;
            sine += samples[i] * Math.sin(angle);
            cosine += samples[i] * Math.cos(angle);
            power += samples[i] * samples[i];
        }
        assertThat((sine * sine + cosine * cosine) / 1200 / power).isGreaterThan(0.99);
    }

    /** The engine's own decoder turns a stereo file with one silent side into loud noise. */
    @Test
    void anOggFileDecodesAsOggdecDecodesIt() {
        assertThat(RecordingReader.read(TestRecordings.FOLDER.resolve("one-side.ogg")))
                .containsExactly(RecordingReader.read(TestRecordings.FOLDER.resolve("one-side.wav")), within(0.001f));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            adpcm.wav         | this WAV file is compressed or damaged
            slow.wav          | it has 1000 samples a second
            nine-channels.wav | it has 9 channels
            silent.wav        | there is only silence in it
            no-samples.wav    | there is no sound in it
            long.ogg          | it lasts for 61 seconds, and the limit is 60
            surround.ogg      | this kind of surround sound cannot be decoded
            """)
    void whatCannotBePlayedIsRefused(String name, String message) {
        assertRefused(TestRecordings.FOLDER.resolve("refused").resolve(name), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"16-bit.wav", "24-bit-stereo.wav", "float.wav", "mono.ogg"})
    void aFileThatIsCutAnywhereIsRefused(String name) throws IOException {
        byte[] whole = Files.readAllBytes(TestRecordings.tone(name));
        for (int length = whole.length - 2; length >= 12; length -= 1 + (whole.length - length) / 8) {
            assertRefused(Arrays.copyOf(whole, length), "the file is cut short");
        }
    }

    @Test
    void anOggFileWithAnyByteChangedIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(TestRecordings.tone("mono.ogg"));
        for (int at = 4; at < whole.length; at += 37) {
            byte[] changed = whole.clone();
            changed[at] ^= 0x10;
            assertRefused(changed, "the file is ");
        }
    }

    @Test
    void whatIsNoSoundIsRefused() throws IOException {
        assertRefused(new byte[0], "the file is empty");
        assertRefused("ID3 and then an MP3".getBytes(StandardCharsets.UTF_8), "this is no Ogg Vorbis or WAV file");
        assertRefused(Files.createDirectory(folder.resolve("folder.wav")), "cannot read the file");
        Path huge = folder.resolve("huge.wav");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength((32 << 20) + 1);
        }
        assertRefused(huge, "the file is larger than the limit of 32 MB");
    }

    @Test
    void joinedFilesAreRefusedButATagAtTheEndIsPassedOver() throws IOException {
        byte[] one = Files.readAllBytes(TestRecordings.tone("mono.ogg"));
        byte[] other = Files.readAllBytes(TestRecordings.tone("sox.ogg"));
        assertRefused(
                ByteBuffer.allocate(one.length + other.length)
                        .put(one)
                        .put(other)
                        .array(),
                "it is several sounds");
        assertThat(RecordingReader.seconds(
                        Files.write(folder.resolve("tagged.wav"), Arrays.copyOf(one, one.length + 128))))
                .isCloseTo(0.1, within(0.001));
    }

    @Test
    void aMinuteIsTheLongest() throws IOException {
        assertThat(RecordingReader.seconds(Files.write(folder.resolve("a.wav"), TestRecordings.wav(60))))
                .isEqualTo(60);
        assertRefused(TestRecordings.wav(7200), "it lasts for 7200 seconds");
    }

    @Test
    void aCodebookThatWouldFillTheHeapIsRefused() {
        // One book, of 65,535 dimensions and 16 million entries of one length.
        byte[] header = HexFormat.of().parseHex("05766f7262697300424356ffffffffff01" + "ff".repeat(64));
        assertThatThrownBy(() -> VorbisSetup.check(ByteBuffer.wrap(header))).hasMessageContaining("damaged");
    }
}
