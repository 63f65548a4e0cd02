package dev.emberfen.game.session.history;

import java.io.IOException;
import java.io.Reader;

/** Counts JSON as it is read, and stops before a piece of it grows into more of a tree than the heap can hold. */
final class JsonSizeLimit extends Reader {
    private static final int MOST_MARKS = 400_000;
    private static final int LONGEST_PIECE = 16 << 20;
    private static final long LONGEST = 256 << 20;

    /** There is too much of it. */
    static final class Overrun extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Reader in;
    private int marks;
    private long pieceStart;
    private long total;

    JsonSizeLimit(Reader in) {
        this.in = in;
    }

    /** What has been read so far is no longer held as JSON. */
    void startPiece() {
        marks = 0;
        pieceStart = total;
    }

    @Override
    public int read(char[] into, int from, int most) throws IOException {
        int count = in.read(into, from, most);
        for (int at = from; at < from + count; at++) {
            // Every value but the first follows one of these.
            marks += into[at] == ',' || into[at] == ';' || into[at] == '[' || into[at] == '{' ? 1 : 0;
        }
        total += Math.max(0, count);
        if (marks > MOST_MARKS || total - pieceStart > LONGEST_PIECE || total > LONGEST) {
            throw new Overrun();
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
