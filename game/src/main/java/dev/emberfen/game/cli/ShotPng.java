package dev.emberfen.game.cli;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Encodes screenshots as PNG, and recognizes them among other PNGs such as heightmaps and textures. */
final class ShotPng {
    private static final String METADATA = "javax_imageio_png_1.0";
    private static final String KEYWORD = "Software";
    private static final String MARK = "Emberfen shot";
    private static final int SIGNATURE_BYTES = 8;
    private static final long MAX_BYTES = 64L << 20;
    private static final int MAX_SIDE = 4096;

    /** Eight bits, red green and blue, not interlaced. */
    private static final String RGB = "\u0008\u0002\0\0\0";

    private ShotPng() {}

    static byte[] encode(BufferedImage picture) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        IIOMetadataNode entry = new IIOMetadataNode("tEXtEntry");
        entry.setAttribute("keyword", KEYWORD);
        entry.setAttribute("value", MARK);
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        root.appendChild(new IIOMetadataNode("tEXt")).appendChild(entry);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(picture), null);
            metadata.mergeTree(METADATA, root);
            writer.setOutput(out);
            writer.write(new IIOImage(picture, null, metadata));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    /** A shot that a paint program has saved again has other chunks, and is no longer the command's own. */
    static boolean isShot(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            return false;
        }
        byte[] bytes = Files.readAllBytes(file);
        try {
            ByteBuffer png = ByteBuffer.wrap(bytes);
            Map<String, String> chunks = chunkOpenings(png.position(SIGNATURE_BYTES));
            if (chunks.keySet().equals(Set.of("IHDR", "tEXt", "IDAT", "IEND"))) {
                return (KEYWORD + "\0" + MARK).equals(chunks.get("tEXt"));
            }
            // The first release wrote no marker, so its screenshots are recognized by their chunks and their sky
            // gradient.
            return chunks.keySet().equals(Set.of("IHDR", "IDAT", "IEND"))
                    && chunks.getOrDefault("IHDR", "").endsWith(RGB)
                    && Math.max(png.getInt(16), png.getInt(20)) <= MAX_SIDE
                    && hasSky(ImageIO.read(new ByteArrayInputStream(bytes)));
        } catch (IllegalArgumentException | IndexOutOfBoundsException | BufferUnderflowException notAPng) {
            return false;
        }
    }

    /** The first bytes of the first chunk of each type. */
    private static Map<String, String> chunkOpenings(ByteBuffer png) {
        Map<String, String> chunks = new HashMap<>();
        while (png.hasRemaining()) {
            int length = png.getInt();
            byte[] opening = new byte[Integer.BYTES + Math.max(0, Math.min(length, 32))];
            png.get(png.position(), opening);
            String text = new String(opening, StandardCharsets.ISO_8859_1);
            chunks.putIfAbsent(text.substring(0, Integer.BYTES), text.substring(Integer.BYTES));
            png.position(png.position() + Math.max(0, length) + 2 * Integer.BYTES);
        }
        return chunks;
    }

    /** Whether both sides are a gradient in colour from top to bottom, and nearly the same one. */
    private static boolean hasSky(@Nullable BufferedImage picture) {
        if (picture == null) {
            return false;
        }
        int height = picture.getHeight();
        int[] left = picture.getRGB(0, 0, 1, height, null, 0, 1);
        int[] right = picture.getRGB(picture.getWidth() - 1, 0, 1, height, null, 0, 1);
        long smooth = IntStream.range(1, height)
                .filter(y -> distance(left[y], left[y - 1]) <= 3 + 256 / height && distance(left[y], right[y]) <= 48)
                .count();
        long colours = IntStream.of(left)
                .filter(rgb -> distance(rgb, 0x010101 * (rgb & 0xff)) > 0)
                .distinct()
                .count();
        return smooth > height / 2 && colours >= Math.min(height / 2, 16);
    }

    /** The largest difference in any of red, green and blue. */
    private static int distance(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff)))
                .max()
                .orElseThrow();
    }
}
