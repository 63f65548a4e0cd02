package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.edit.LevelLayout;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Heights on a grid, as a terrain tool exports them. North is at the top.
 *
 * @param description how its file was understood, in words
 */
public record Heightmap(int width, int depth, IntBinaryOperator sample, String description) {
    public static final int DEFAULT_TOP = 6;
    private static final int MAX_BYTES = 72 << 20;
    private static final int KEPT_SIDE = 2048;
    private static final int MAX_SIDE = 16_385;

    /** Reads a PNG or a RAW file. Whatever cannot be guessed of a RAW file's format must be in {@code hints}. */
    public static Heightmap read(Path file, RawFormat.FormatHints hints) {
        byte[] bytes = bytesOf(file);
        return isPng(bytes)
                ? png(bytes, file)
                : new RawFormatDetector(bytes, hints).unambiguousFormat(file).open(bytes);
    }

    /** The candidate formats of a RAW file. {@link #read} asks the user to choose if there are several. */
    public static List<RawFormat> candidateFormats(Path file, RawFormat.FormatHints hints) {
        byte[] bytes = bytesOf(file);
        return isPng(bytes) ? List.of() : new RawFormatDetector(bytes, hints).candidates();
    }

    private static boolean isPng(byte[] bytes) {
        return new String(bytes, 0, Math.min(4, bytes.length), StandardCharsets.ISO_8859_1).equals("\u0089PNG");
    }

    private static byte[] bytesOf(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new InvalidInputException(
                    "missing-file",
                    new Place(file.toString(), 0),
                    Files.exists(file) ? "this is not a file" : "no such file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw bad(file, "the file is larger than the limit of 72 MB");
            }
            if (!isPng(bytes)
                    && file.toString().matches("(?i).*\\.(png|jpe?g|tiff?|bmp|gif|exr|webp|yaml|txt|csv|zip)")) {
                throw bad(file, "this is neither a PNG nor a RAW file; export it as one of those");
            }
            return bytes;
        } catch (IOException e) {
            throw bad(file, "cannot read the file");
        }
    }

    private static Heightmap png(byte[] bytes, Path file) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in, true, true);
            int side = Math.max(reader.getWidth(0), reader.getHeight(0));
            if (side > MAX_SIDE) {
                throw bad(file, "a heightmap may be at most 16,385 pixels across");
            }
            ImageReadParam subsampling = reader.getDefaultReadParam();
            subsampling.setSourceSubsampling(1 + side / KEPT_SIDE, 1 + side / KEPT_SIDE, 0, 0);
            return brightness(reader.read(0, subsampling), reader.getWidth(0) + "x" + reader.getHeight(0));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw bad(file, "this PNG is damaged or cut short");
        } finally {
            reader.dispose();
        }
    }

    /** Reads raw samples, since Java would convert greys through a colour profile and cut them to 8 bits. */
    private static Heightmap brightness(BufferedImage image, String size) {
        Raster raster = image.getRaster();
        IntBinaryOperator sample;
        boolean grey = raster.getNumBands() < 3;
        if (image.getColorModel() instanceof IndexColorModel palette) {
            IntUnaryOperator sum = index -> palette.getRed(index) + palette.getGreen(index) + palette.getBlue(index);
            sample = (x, y) -> sum.applyAsInt(raster.getSample(x, y, 0));
            grey = IntStream.range(0, palette.getMapSize())
                    .allMatch(index -> (palette.getRGB(index) & 0xffffff) == palette.getBlue(index) * 0x010101);
        } else {
            int bands = grey ? 1 : 3;
            sample = (x, y) -> IntStream.range(0, bands)
                    .map(band -> raster.getSample(x, y, band))
                    .sum();
        }
        return new Heightmap(
                image.getWidth(),
                image.getHeight(),
                sample,
                grey
                        ? "a greyscale PNG of " + size
                        : "a colour PNG of " + size + ", by the mean of red, green and blue");
    }

    static InvalidInputException bad(Path file, String message) {
        return new InvalidInputException("bad-file", new Place(file.toString(), 0), message);
    }

    /**
     * Resamples to a grid of tiles, row by row, with each tile's mean scaled from 0 for the lowest to 1 for the
     * highest.
     */
    List<Double> resample(int columns, int rows) {
        List<Double> means = IntStream.range(0, columns * rows)
                .mapToObj(tile -> span(tile / columns, rows, depth)
                        .flatMap(y -> span(tile % columns, columns, width).map(x -> sample.applyAsInt(x, y)))
                        .average()
                        .orElseThrow())
                .toList();
        double lowest = Collections.min(means);
        double range = Collections.max(means) - lowest;
        return means.stream()
                .map(mean -> range == 0 ? 0 : (mean - lowest) / range)
                .toList();
    }

    /** The sample indexes that one tile covers along an axis, skipping some if there are many. */
    private static IntStream span(int tile, int tiles, int samples) {
        int from = (int) ((long) tile * samples / tiles);
        int to = Math.max(from + 1, (int) ((long) (tile + 1) * samples / tiles));
        return IntStream.iterate(from, at -> at < to, at -> at + 1 + (to - from) / 16);
    }

    /** Stretched over a level, with its lowest at height 1 and its highest at {@code top}. */
    public LevelLayout applyTo(LevelLayout level, int top) {
        List<Double> heights = resample(level.width(), level.depth());
        return level.with(
                level.tiles(),
                (tile, cell) -> cell.withHeight(1
                        + (int) Math.round(heights.get(tile.y() * level.width() + tile.x()) * (top - 1))));
    }
}
