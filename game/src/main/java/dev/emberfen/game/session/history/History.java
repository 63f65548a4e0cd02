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
 * All that has happened in a level, restarts included, within a cap on memory. Only every fourth keyframe is kept, as
 * the others can be played again. Past the cap, every second stretch of the older half is forgotten.
 */
final class History {
    static final long USUAL_CAP = 40_000_000;

    private static final int STRETCH = 4 * Ticks.PER_KEYFRAME;

    private record Entry(HistorySegment segment, long bytes) {}

    private final long cap;
    private final List<Entry> closed = new ArrayList<>();
    private final List<Command> commands = new ArrayList<>();
    private final List<Integer> digests = new ArrayList<>();
    private Keyframe start;
    private long bytes;

    History(Keyframe start, long cap) {
        this.start = start;
        this.cap = cap;
    }

    /** Call before the tick, so that one which crashes is on record. */
    void record(Command command, Simulation sim) {
        if (commands.size() >= STRETCH && sim.keyframe().tick() == sim.tick()) {
            cutTo(sim.keyframe());
        }
        Command last = commands.isEmpty() ? Command.STAND : commands.get(commands.size() - 1);
        commands.add(command.equals(last) ? last : command);
    }

    /** Call when the tick has ended. */
    void settle(int digest) {
        digests.add(digest);
    }

    /** Goes on from a keyframe, which need not follow from what came before. */
    void cutTo(Keyframe keyframe) {
        if (!commands.isEmpty()) {
            close(open());
        }
        reopen(new HistorySegment(keyframe, List.of(), new int[0]));
    }

    void close(HistorySegment segment) {
        append(segment);
        while (bytes > cap && closed.size() > 3) {
            thin();
        }
    }

    private void append(HistorySegment segment) {
        long size = segment.bytesAfter(
                closed.isEmpty() ? segment : closed.get(closed.size() - 1).segment());
        closed.add(new Entry(segment, size));
        bytes += size;
    }

    /** What a forgotten stretch shared with the next is now that one's alone, so it is counted there. */
    private void thin() {
        List<Entry> all = List.copyOf(closed);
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

    /** The stretch that is being added to. */
    HistorySegment open() {
        return new HistorySegment(
                start, commands, digests.stream().mapToInt(Integer::intValue).toArray());
    }

    /** The one before that. */
    Optional<HistorySegment> previous() {
        return closed.isEmpty()
                ? Optional.empty()
                : Optional.of(closed.get(closed.size() - 1).segment());
    }

    /** Forgets the open stretch, and goes on from the end of the one before. */
    void dropOpen() {
        Entry last = closed.remove(closed.size() - 1);
        bytes -= last.bytes();
        reopen(last.segment());
    }

    /** Puts a stretch in place of the open one. */
    void reopen(HistorySegment segment) {
        start = segment.start();
        commands.clear();
        commands.addAll(segment.commands());
        digests.clear();
        segment.digests().forEach(digests::add);
    }

    /** The open stretch, and at most so many before it. */
    List<HistorySegment> latest(int count) {
        return Stream.concat(
                        closed.subList(Math.max(0, closed.size() - count), closed.size()).stream()
                                .map(Entry::segment),
                        Stream.of(open()))
                .toList();
    }

    long bytes() {
        return bytes;
    }
}
