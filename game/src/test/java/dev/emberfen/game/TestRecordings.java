package dev.emberfen.game;

import dev.emberfen.game.platform.Assets;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Sound files for tests: the fixtures that SoX and oggenc wrote, and plain ones made here. */
public final class TestRecordings {
    public static final Path FOLDER = Assets.find().folder().resolveSibling("src-test/fixtures/recordings");

    private TestRecordings() {}

    /** A tenth of a second of 440 Hz. */
    public static Path tone(String name) {
        return FOLDER.resolve("tones").resolve(name);
    }

    /** An 8-bit file of a square wave, at 4,000 samples a second. */
    public static byte[] wav(int seconds) {
        int length = 4000 * seconds;
        ByteBuffer file = ByteBuffer.allocate(44 + length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("RIFF")).putInt(36 + length).put(ascii("WAVEfmt ")).putInt(16);
        file.putShort((short) 1)
                .putShort((short) 1)
                .putInt(4000)
                .putInt(4000)
                .putShort((short) 1)
                .putShort((short) 8);
        file.put(ascii("data")).putInt(length);
        while (file.hasRemaining()) {
            file.put((byte) (file.position() % 20 < 10 ? 100 : 156));
        }
        return file.array();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
