package dev.emberfen.game.session.history;

import java.io.IOException;
import java.io.Reader;

/** A reader that stops when the JSON passing through it would make a tree too large for the heap. */
final class JsonSizeLimit extends Reader {
    private static final int MAX_SEPARATORS = 400_000;
    private static final int MAX_PIECE_CHARS = 16 << 20;
    private static final long MAX_TOTAL_CHARS = 256 << 20;

    /** Thrown when a limit is exceeded. */
    static final class Overrun extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Reader in;
    private int separators;
    private long pieceStart;
    private long total;

    JsonSizeLimit(Reader in) {
        this.in = in;
    }

    /** Call when what has been read so far is no longer held as a JSON tree. */
    void startPiece() {
        separators = 0;
        pieceStart = total;
    }

    @Override
    public int read(char[] into, int from, int most) throws IOException {
        int count = in.read(into, from, most);
        for (int at = from; at < from + count; at++) {
            // Every value but the first follows one of these.
            separators += into[at] == ',' || into[at] == ';' || into[at] == '[' || into[at] == '{' ? 1 : 0;
        }
        total += Math.max(0, count);
        if (separators > MAX_SEPARATORS || total - pieceStart > MAX_PIECE_CHARS || total > MAX_TOTAL_CHARS) {
            throw new Overrun();
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
