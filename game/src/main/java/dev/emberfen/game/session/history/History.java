package dev.emberfen.game.session.history;

import dev.emberfen.game.sim.Keyframe;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The recording of an attempt, restarts included, within a cap on memory. Only every fourth keyframe is kept, as the
 * others can be simulated again. Past the cap, every second segment of the older half is dropped.
 */
final class History {
    static final long DEFAULT_MAX_BYTES = 40_000_000;

    private static final int SEGMENT_TICKS = 4 * Ticks.PER_KEYFRAME;

    private record ClosedSegment(HistorySegment segment, long bytes) {}

    private final long maxBytes;
    private final List<ClosedSegment> closed = new ArrayList<>();
    private final List<Command> commands = new ArrayList<>();
    private final List<Integer> digests = new ArrayList<>();
    private Keyframe start;
    private long bytes;

    History(Keyframe start, long maxBytes) {
        this.start = start;
        this.maxBytes = maxBytes;
    }

    /** Call before the tick, so that one which crashes is on record. */
    void record(Command command, Simulation sim) {
        if (commands.size() >= SEGMENT_TICKS && sim.keyframe().tick() == sim.tick()) {
            cutTo(sim.keyframe());
        }
        Command last = commands.isEmpty() ? Command.STAND : commands.get(commands.size() - 1);
        commands.add(command.equals(last) ? last : command);
    }

    /** Call when the tick has ended. */
    void recordDigest(int digest) {
        digests.add(digest);
    }

    /** Goes on from a keyframe, which need not follow from what came before. */
    void cutTo(Keyframe keyframe) {
        if (!commands.isEmpty()) {
            close(open());
        }
        reopen(new HistorySegment(keyframe, List.of(), new int[0]));
    }

    /** Drops everything, and goes on from a keyframe. */
    void startAgainAt(Keyframe keyframe) {
        closed.clear();
        bytes = 0;
        reopen(new HistorySegment(keyframe, List.of(), new int[0]));
    }

    void close(HistorySegment segment) {
        append(segment);
        while (bytes > maxBytes && closed.size() > 3) {
            thin();
        }
    }

    private void append(HistorySegment segment) {
        long size = segment.bytesAfter(
                closed.isEmpty() ? segment : closed.get(closed.size() - 1).segment());
        closed.add(new ClosedSegment(segment, size));
        bytes += size;
    }

    /** Memory that a dropped segment shared with the next now belongs to that one alone, so it is counted there. */
    private void thin() {
        List<ClosedSegment> all = List.copyOf(closed);
        closed.clear();
        bytes = 0;
        for (int i = 0; i < all.size(); i++) {
            if (i > all.size() / 2 + 1) {
                closed.add(all.get(i));
                bytes += all.get(i).bytes();
            } else if (i % 2 == 0 || i > all.size() / 2) {
                append(all.get(i).segment());
            }
        }
    }

    /** The segment that is being recorded. */
    HistorySegment open() {
        return new HistorySegment(
                start, commands, digests.stream().mapToInt(Integer::intValue).toArray());
    }

    /** The segment before the open one. */
    Optional<HistorySegment> previous() {
        return closed.isEmpty()
                ? Optional.empty()
                : Optional.of(closed.get(closed.size() - 1).segment());
    }

    /** Drops the open segment, and goes on from the end of the one before. */
    void dropOpen() {
        ClosedSegment last = closed.remove(closed.size() - 1);
        bytes -= last.bytes();
        reopen(last.segment());
    }

    /** Replaces the open segment. */
    void reopen(HistorySegment segment) {
        start = segment.start();
        commands.clear();
        commands.addAll(segment.commands());
        digests.clear();
        segment.digests().forEach(digests::add);
    }

    /** The open segment, and at most {@code count} before it. */
    List<HistorySegment> latest(int count) {
        return Stream.concat(
                        closed.subList(Math.max(0, closed.size() - count), closed.size()).stream()
                                .map(ClosedSegment::segment),
                        Stream.of(open()))
                .toList();
    }

    long bytes() {
        return bytes;
    }
}
