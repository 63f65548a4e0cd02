package dev.emberfen.game.workshop.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.solver.verify.Verdict;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeightmapTest {
    private static final RawFormat.FormatHints NO_HINTS =
            new RawFormat.FormatHints(Optional.empty(), Optional.empty(), Optional.empty(), new Tile(12, 9));

    @TempDir
    Path scratch;

    /** Test terrain with heights from 0 to 1, and no rotational or mirror symmetry. */
    private static double land(double east, double south) {
        return 0.5 + 0.3 * Math.sin(5 * east + 2 * south * south) + 0.19 * Math.cos(7 * south - east);
    }

    private Path raw(int width, int depth, int bits, ByteOrder order) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(width * depth * bits / 8).order(order);
        for (int at = 0; at < width * depth; at++) {
            double height = land((at % width + 0.5) / width, (Math.floorDiv(at, width) + 0.5) / depth);
            if (bits == 8) {
                bytes.put((byte) (height * 255));
            } else {
                bytes.putChar((char) (height * 65535));
            }
        }
        return Files.write(scratch.resolve("land.raw"), bytes.array());
    }

    private static void assertMatchesLand(Heightmap map) {
        List<Double> truth = new Heightmap(600, 450, (x, y) -> (int) (1e6 * land((x + 0.5) / 600, (y + 0.5) / 450)), "")
                .resample(12, 9);
        List<Double> read = map.resample(12, 9);
        IntStream.range(0, truth.size())
                .forEach(tile -> assertThat(read.get(tile)).isCloseTo(truth.get(tile), within(0.05)));
    }

    @ParameterizedTest
    @CsvSource({
        "129, 129, 8, true",
        "129, 129, 16, true",
        "257, 257, 16, false",
        "256, 256, 8, true",
        "128, 128, 16, false",
        "200, 120, 8, true",
        "256, 128, 8, true",
        "128, 256, 8, true",
        "120, 200, 16, false",
        "256, 64, 16, true",
        "513, 257, 16, true"
    })
    void aRawFilesSizeDepthAndOrderAreWorkedOut(int width, int depth, int bits, boolean little) throws IOException {
        Heightmap map = Heightmap.read(
                raw(width, depth, bits, little ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN), NO_HINTS);
        assertMatchesLand(map);
        assertThat(map.description())
                .isEqualTo(width + "x" + depth + " at " + bits + " bits"
                        + (bits == 8 ? "" : little ? ", little-endian" : ", big-endian"));
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY, BufferedImage.TYPE_INT_ARGB})
    void aPngIsReadFromItsRawSamples(int type) throws IOException {
        BufferedImage image = new BufferedImage(240, 180, type);
        // Sixteen bits that use only the lowest of them would be flat if they were cut to eight.
        for (int at = 0; at < 240 * 180; at++) {
            int grey = (int) (255 * land((at % 240 + 0.5) / 240, (Math.floorDiv(at, 240) + 0.5) / 180));
            image.getRaster().setPixel(at % 240, at / 240, new int[] {grey, grey, grey, 255});
        }
        ImageIO.write(image, "png", scratch.resolve("land.png").toFile());
        assertMatchesLand(Heightmap.read(scratch.resolve("land.png"), NO_HINTS));
    }

    @Test
    void aPalettePngHasTheHeightsOfTheSameColoursInFull() throws IOException {
        int[] colours = {0x000000, 0x0000ff, 0x00c800, 0xff0080, 0xffffff};
        BufferedImage palette = new BufferedImage(
                5,
                2,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(8, 5, colours, 0, false, -1, DataBuffer.TYPE_BYTE));
        BufferedImage full = new BufferedImage(5, 2, BufferedImage.TYPE_INT_RGB);
        for (int at = 0; at < 10; at++) {
            palette.getRaster().setSample(at % 5, at / 5, 0, at % 5);
            full.setRGB(at % 5, at / 5, colours[at % 5]);
        }
        for (BufferedImage image : List.of(palette, full)) {
            ImageIO.write(image, "png", scratch.resolve("land.png").toFile());
            Heightmap map = Heightmap.read(scratch.resolve("land.png"), NO_HINTS);
            assertThat(map.resample(5, 1)).containsExactly(0.0, 255 / 765.0, 200 / 765.0, 383 / 765.0, 1.0);
            assertThat(map.description()).isEqualTo("a colour PNG of 5x2, by the mean of red, green and blue");
        }
    }

    /** In {@code planes}, L is the land, 0 is blank and R is the land back to front. */
    @ParameterizedTest
    @CsvSource({
        "513, 513, 8, L0, '513x513 at 8 bits, plane 1 of 2'",
        "513, 513, 8, LLL, '513x513 at 8 bits, plane 1 of 3'",
        "128, 128, 8, 0L, '128x128 at 8 bits, plane 2 of 2'",
        "128, 128, 8, LRL0, '128x128 at 8 bits, plane 1 of 4'",
        "200, 120, 8, LLL, '200x120 at 8 bits, plane 1 of 3'",
        "256, 128, 8, L0, '256x128 at 8 bits, plane 1 of 2'",
        "129, 129, 16, LL, '129x129 at 16 bits, little-endian, plane 1 of 2'"
    })
    void theRightPlanarFormatIsOfferedAndCanBeChosen(int width, int depth, int bits, String planes, String reading)
            throws IOException {
        Path file = raw(width, depth, bits, ByteOrder.LITTLE_ENDIAN);
        byte[] land = Files.readAllBytes(file);
        byte[] all = new byte[land.length * planes.length()];
        for (int at = 0; at < all.length; at++) {
            char plane = planes.charAt(at / land.length);
            all[at] = plane == '0' ? 0 : land[plane == 'L' ? at % land.length : land.length - 1 - at % land.length];
        }
        Files.write(file, all);
        List<RawFormat> choices = Heightmap.candidateFormats(file, NO_HINTS);
        assertThat(choices).extracting(RawFormat::toString).contains(reading);
        assertThatThrownBy(() -> Heightmap.read(file, NO_HINTS))
                .hasMessageContainingAll(
                        "it could be", reading + " (--raw-size " + width + "x" + depth + " --bits " + bits);
        for (RawFormat choice : choices) {
            assertThat(Heightmap.read(file, choice.asHints()).description()).isEqualTo(choice.toString());
        }
        assertMatchesLand(Heightmap.read(file, hints(width, depth, bits)));
    }

    private static RawFormat.FormatHints hints(int width, int depth, int bits) {
        return new RawFormat.FormatHints(
                Optional.of(new Tile(width, depth)), Optional.of(bits), Optional.empty(), NO_HINTS.likely());
    }

    @Test
    void oneInterleavedChannelCanBeRead() throws IOException {
        Path file = raw(129, 129, 8, ByteOrder.LITTLE_ENDIAN);
        byte[] land = Files.readAllBytes(file);
        byte[] green = new byte[3 * land.length];
        IntStream.range(0, land.length).forEach(at -> green[3 * at + 1] = land[at]);
        Files.write(file, green);
        assertThat(Heightmap.candidateFormats(file, NO_HINTS))
                .extracting(RawFormat::toString)
                .contains("129x129 at 8 bits, channel 2 of 3");
        assertMatchesLand(Heightmap.read(file, hints(129, 129, 8)));
    }

    @Test
    void aWrongSizeThatHappensToDivideTheFileIsRefused() throws IOException {
        Path file = raw(256, 256, 8, ByteOrder.LITTLE_ENDIAN);
        assertThatThrownBy(() -> Heightmap.read(file, hints(128, 128, 8)))
                .hasMessageContaining("are not 128x128 samples of 8 bits");
    }

    @Test
    void noiseIsRejectedUnlessItsFormatIsGiven() throws IOException {
        byte[] noise = new byte[67 * 67];
        new Random(2).nextBytes(noise);
        Path file = Files.write(scratch.resolve("noise.raw"), noise);
        assertThatThrownBy(() -> Heightmap.read(file, NO_HINTS))
                .hasMessageContainingAll("looks like noise", "--raw-size 67x67 --bits 8");
        assertThat(Heightmap.read(file, hints(67, 67, 8)).description()).isEqualTo("67x67 at 8 bits");
    }

    @Test
    void anAmbiguousFormatAsksForOptions() throws IOException {
        byte[] noise = new byte[2 * 67 * 67];
        new Random(1).nextBytes(noise);
        Path file = Files.write(scratch.resolve("noise.r16"), noise);
        assertThatThrownBy(() -> Heightmap.read(file, NO_HINTS))
                .hasMessageContainingAll("67x67 at 16 bits, little-endian", "--order");
        assertThat(Heightmap.read(
                                file,
                                new RawFormat.FormatHints(
                                        Optional.empty(),
                                        Optional.empty(),
                                        Optional.of(ByteOrder.BIG_ENDIAN),
                                        new Tile(2, 2)))
                        .sample()
                        .applyAsInt(0, 0))
                .isEqualTo(ByteBuffer.wrap(noise).getChar());
        Files.write(file, new byte[1009]);
        assertThatThrownBy(() -> Heightmap.read(file, NO_HINTS)).hasMessageContaining("--raw-size");
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 9", "3, 40, 9", "24, 16, 6", "64, 64, 1"})
    void theLevelThatIsMadeVerifies(int width, int depth, int top) throws IOException {
        Level level = TestLevels.read(TerrainLevel.of(
                Heightmap.read(raw(129, 129, 8, ByteOrder.BIG_ENDIAN), NO_HINTS),
                Path.of("hills.yaml"),
                new Tile(width, depth),
                top));
        assertThat(List.of(level.terrain().width(), level.terrain().depth())).containsExactly(width, depth);
        assertThat(Verdict.thorough(level).faults()).isEmpty();
    }
}
