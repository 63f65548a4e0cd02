package dev.emberfen.game.content.pack;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Checks the declared size of a zip file's central directory, because Java allocates all of it on opening. */
final class ZipDirectory {
    private static final int MAX_BYTES = 8 << 20;
    private static final int MAX_ENTRIES = 1 << 16;

    /** The last records, and the longest comment that can follow them. */
    private static final int TAIL = 66_000;

    private static final int END = 0x06054b50;
    private static final int END_64 = 0x06064b50;
    private static final int LOCATOR_64 = 0x07064b50;

    private ZipDirectory() {}

    static boolean isTooLarge(Path zip) throws IOException {
        try (FileChannel file = FileChannel.open(zip)) {
            ByteBuffer tail = read(file, Math.max(0, file.size() - TAIL), TAIL);
            for (int at = 0; at + 16 <= tail.position(); at++) {
                int size = tail.getInt(at + 12);
                if (tail.getInt(at) == END && size > MAX_BYTES && size < file.size()) {
                    return true;
                }
                if (tail.getInt(at) == LOCATOR_64 && isTooLarge64(file, tail.getLong(at + 8))) {
                    return true;
                }
            }
            return false;
        }
    }

    private static boolean isTooLarge64(FileChannel file, long position) throws IOException {
        if (position < 0 || position > file.size()) {
            return false;
        }
        ByteBuffer end = read(file, position, 48);
        return end.getInt(0) == END_64
                && (Long.compareUnsigned(end.getLong(32), MAX_ENTRIES) > 0
                        || Long.compareUnsigned(end.getLong(40), MAX_BYTES) > 0);
    }

    private static ByteBuffer read(FileChannel file, long position, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        file.read(bytes, position);
        return bytes;
    }
}
