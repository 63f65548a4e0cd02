package dev.emberfen.product.fuzz;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Builds binary files with right lengths and checksums around fuzzed contents, as a fuzzer would never find those by
 * chance.
 */
public final class ContainerFormats {
    private ContainerFormats() {}

    public static byte[] gzip(byte[] contents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(contents);
        }
        return bytes.toByteArray();
    }

    public static byte[] gunzip(byte[] file) throws IOException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(file))) {
            return in.readAllBytes();
        }
    }

    public static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** The same file, with the right checksum on each whole Ogg page that it starts with. */
    static byte[] withOggChecksums(byte[] input) {
        ByteBuffer file = ByteBuffer.wrap(input.clone()).order(ByteOrder.LITTLE_ENDIAN);
        for (int page = 0; page + 27 <= input.length && input[page] == 'O'; ) {
            int segments = Byte.toUnsignedInt(input[page + 26]);
            int end = page + 27 + segments;
            for (int at = page + 27; at < Math.min(page + 27 + segments, input.length); at++) {
                end += Byte.toUnsignedInt(input[at]);
            }
            file.putInt(page + 22, 0);
            int sum = 0;
            for (int at = page; at < Math.min(end, input.length); at++) {
                sum ^= file.get(at) << 24;
                for (int bit = 0; bit < 8; bit++) {
                    sum = (sum << 1) ^ (sum < 0 ? 0x04c11db7 : 0);
                }
            }
            file.putInt(page + 22, sum);
            page = end;
        }
        return file.array();
    }

    public static byte[] glb(byte[] json, byte[] data) {
        byte[] padded = Arrays.copyOf(json, (json.length + 3) / 4 * 4);
        Arrays.fill(padded, json.length, padded.length, (byte) ' ');
        ByteBuffer file = ByteBuffer.allocate(28 + padded.length + data.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(Samples.bytes("glTF")).putInt(2).putInt(file.capacity());
        file.putInt(padded.length).put(Samples.bytes("JSON")).put(padded);
        return file.putInt(data.length).put(Samples.bytes("BIN\0")).put(data).array();
    }

    /** From chunks by name, with {@code IDAT} not yet deflated. */
    public static byte[] png(Map<String, byte[]> chunks) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(Samples.bytes("\u0089PNG\r\n\u001a\n"));
        for (Map.Entry<String, byte[]> chunk : chunks.entrySet()) {
            byte[] name = Arrays.copyOf(Samples.bytes(chunk.getKey()), 4);
            byte[] data = chunk.getKey().equals("IDAT") ? deflate(chunk.getValue()) : chunk.getValue();
            CRC32 sum = new CRC32();
            sum.update(name);
            sum.update(data);
            out.writeInt(data.length);
            out.write(name);
            out.write(data);
            out.writeInt((int) sum.getValue());
        }
        return bytes.toByteArray();
    }

    /** The chunks of a PNG with so many bytes a pixel, which slopes from west to east. */
    public static Map<String, byte[]> pngChunks(int width, int height, int bits, int colourType, int pixelBytes) {
        int row = 1 + width * pixelBytes;
        byte[] rows = new byte[height * row];
        for (int at = 0; at < rows.length; at++) {
            rows[at] = (byte) (at % row * 255L / row);
        }
        Map<String, byte[]> chunks = new LinkedHashMap<>();
        chunks.put(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) bits)
                        .put((byte) colourType)
                        .array());
        if (colourType == 3) {
            chunks.put("PLTE", Arrays.copyOf(rows, 3 * 16));
        }
        chunks.put("IDAT", rows);
        chunks.put("IEND", new byte[0]);
        return chunks;
    }

    private static byte[] deflate(byte[] contents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            out.write(contents);
        }
        return bytes.toByteArray();
    }
}
