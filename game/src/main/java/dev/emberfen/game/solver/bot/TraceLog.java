package dev.emberfen.game.solver.bot;

import dev.emberfen.game.sim.state.Ticks;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Writes a trace's lines, collapsing repeats. A fire beside water boils it ten times a second, so only the first and
 * last of a run are written, the last with the count. Both keep their places, so the last line about a thing is always
 * true.
 */
final class TraceLog {
    /** A longer pause ends a run of repeats. */
    private static final int MAX_REPEAT_GAP = Ticks.of(3);

    private record Event(int thing, String text) {}

    /** {@code count} is its place in a run that began at the tick {@code since}. */
    private record Line(int number, int tick, String text, int count, int since) {}

    private final Consumer<String> out;
    private final Map<Event, Line> latest = new HashMap<>();
    private final Map<Integer, Line> unwritten = new LinkedHashMap<>();
    private int lines;

    TraceLog(Consumer<String> out) {
        this.out = out;
    }

    /** A step of the script. It ends every run, so that the lines above it tell how things stand as it begins. */
    void step(int tick, String text) {
        flush();
        write(tick, "> " + text);
    }

    void event(int tick, int thing, String text) {
        Event event = new Event(thing, text);
        Line last = latest.get(event);
        Line line = new Line(lines++, tick, text, 1, tick);
        if (last != null && tick - last.tick() <= MAX_REPEAT_GAP) {
            line = new Line(line.number(), tick, text, last.count() + 1, last.since());
            if (last.count() > 1) {
                unwritten.remove(last.number());
            }
        }
        latest.put(event, line);
        unwritten.put(line.number(), line);
    }

    void flush() {
        for (Line line : unwritten.values()) {
            String count = line.count() > 2
                    ? String.format(Locale.ROOT, " (%d times since %.2f)", line.count(), line.since() * Ticks.SECONDS)
                    : "";
            write(line.tick(), "  " + line.text() + count);
        }
        unwritten.clear();
        latest.clear();
    }

    private void write(int tick, String text) {
        out.accept(String.format(Locale.ROOT, "%6.2f %s", tick * Ticks.SECONDS, text));
    }
}
