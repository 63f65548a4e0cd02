package dev.emberfen.game.content.sound;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Checks the sizes of the tables in a Vorbis setup header, as JOrbis would allocate whatever they claim. The layout is
 * that of the Vorbis I specification, sections 3.2.1, 7.2.2 and 8.6.1.
 */
final class VorbisSetup {
    /** Encoders write a tenth of this at most. */
    private static final int MAX_VALUES = 1 << 21;

    private static final int MAX_ENTRIES = 1 << 16;
    private static final int MAX_DIMENSIONS = 16;

    private final BitSet bits;
    private final long length;
    private final List<Integer> bookDimensions = new ArrayList<>();
    private int at = 7 * Byte.SIZE;
    private double values;

    private VorbisSetup(ByteBuffer header) {
        length = (long) header.remaining() * Byte.SIZE;
        bits = BitSet.valueOf(header);
    }

    static void check(ByteBuffer header) throws BadRecording {
        VorbisSetup setup = new VorbisSetup(header);
        require(header.get(0) == 5);
        for (int books = setup.read(8) + 1; books > 0; books--) {
            setup.codebook();
        }
        setup.skip(16L * (setup.read(6) + 1));
        for (int floors = setup.read(6) + 1; floors > 0; floors--) {
            setup.floor();
        }
        for (int residues = setup.read(6) + 1; residues > 0; residues--) {
            setup.residue();
        }
    }

    private void codebook() throws BadRecording {
        skip(24);
        int dimensions = read(16);
        int entries = read(24);
        require(dimensions >= 1 && dimensions <= MAX_DIMENSIONS && entries >= 1 && entries <= MAX_ENTRIES);
        spend((double) entries * dimensions);
        bookDimensions.add(dimensions);
        if (read(1) == 1) {
            skip(5);
            for (int left = entries; left > 0; ) {
                left -= read(Integer.SIZE - Integer.numberOfLeadingZeros(left));
            }
        } else {
            boolean sparse = read(1) == 1;
            for (int entry = 0; entry < entries; entry++) {
                skip(!sparse || read(1) == 1 ? 5 : 0);
            }
        }
        int lookup = read(4);
        if (lookup != 0) {
            skip(64);
            int width = read(4) + 1;
            long count = lookup == 1
                    ? (long) (StrictMath.pow(entries, 1.0 / dimensions) + 1e-9)
                    : (long) entries * dimensions;
            skip(1 + count * width);
        }
    }

    private void floor() throws BadRecording {
        if (read(16) != 1) {
            throw new BadRecording("the file is damaged, or in an early form of Vorbis; export it again");
        }
        int[] classes = new int[read(5)];
        for (int i = 0; i < classes.length; i++) {
            classes[i] = read(4);
        }
        int[] points = new int[IntStream.of(classes).max().orElse(-1) + 1];
        for (int i = 0; i < points.length; i++) {
            points[i] = read(3) + 1;
            int subclasses = read(2);
            skip((subclasses > 0 ? 8 : 0) + (8L << subclasses));
        }
        skip(2);
        skip((long) read(4) * IntStream.of(classes).map(each -> points[each]).sum());
    }

    private void residue() throws BadRecording {
        skip(16 + 24);
        require(read(24) <= MAX_ENTRIES);
        skip(24);
        int classes = read(6) + 1;
        int dimensions = bookDimensions.get(read(8));
        spend(StrictMath.pow(classes, dimensions) * dimensions);
        int books = 0;
        for (int i = 0; i < classes; i++) {
            books += Integer.bitCount(read(3)) + (read(1) == 1 ? Integer.bitCount(read(5)) : 0);
        }
        skip(8L * books);
    }

    private void spend(double more) throws BadRecording {
        values += more;
        require(values <= MAX_VALUES);
    }

    private int read(int count) throws BadRecording {
        skip(count);
        int value = 0;
        for (int bit = 0; bit < count; bit++) {
            value |= bits.get(at - count + bit) ? 1 << bit : 0;
        }
        return value;
    }

    private void skip(long count) throws BadRecording {
        require(at + count <= length);
        at += (int) count;
    }

    private static void require(boolean holds) throws BadRecording {
        if (!holds) {
            throw BadRecording.damaged();
        }
    }
}
