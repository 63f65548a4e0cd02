package dev.emberfen.game.session.history;

import com.google.gson.stream.JsonReader;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.sim.Keyframe;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.save.KeyframeCodec;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A level in play, with its past. Restarting is one more thing that happens, and can be rewound like any other. */
public final class Attempt {
    /** How much of the past a save holds: about a minute. */
    private static final int SAVED_STRETCHES = 30;

    private final Simulation sim;
    private final Keyframe first;
    private final History history;
    private final Rewinder rewinder;

    public Attempt(Level level) {
        this(level, History.USUAL_CAP);
    }

    public Attempt(Level level, long cap) {
        this(new Simulation(level), cap);
    }

    /** A puzzle is the same each time, and a round of the arcade never. */
    public static Attempt fresh(Level level, RandomGenerator luck) {
        return level.isScored()
                ? new Attempt(Simulation.seeded(level, luck.nextLong()), History.USUAL_CAP)
                : new Attempt(level);
    }

    private Attempt(Simulation world, long cap) {
        sim = world;
        first = sim.keyframe();
        history = new History(first, cap);
        rewinder = new Rewinder(sim, history);
    }

    /** Takes up where a {@link #saved} past left off. */
    public Attempt(Level level, List<HistorySegment> past) {
        this(level);
        HistorySegment last = past.get(past.size() - 1);
        past.subList(0, past.size() - 1).stream()
                .filter(segment -> !segment.commands().isEmpty())
                .forEach(history::close);
        sim.restore(last.start());
        history.cutTo(last.start());
        last.commands().forEach(this::step);
    }

    public Simulation sim() {
        return sim;
    }

    /** One whole tick. */
    public List<SimEvent> step(Command command) {
        history.record(command, sim);
        return settled(sim.step(command));
    }

    /** As {@link Simulation#begin}. */
    public List<SimEvent> begin(Command command) {
        history.record(command, sim);
        return settled(sim.begin(command));
    }

    public List<SimEvent> catchUp() {
        return settled(sim.catchUp());
    }

    private List<SimEvent> settled(List<SimEvent> events) {
        rewinder.forget();
        if (!sim.isBehind()) {
            history.settle(sim.digest());
        }
        return events;
    }

    public void restart() {
        jumpTo(first);
    }

    public void jumpTo(Keyframe keyframe) {
        rewinder.forget();
        history.cutTo(keyframe);
        sim.restore(keyframe);
    }

    /** Goes back so many ticks, or as far as the last restart, or if it is there already to just before that. */
    public RewindStep rewind(int ticks) {
        return rewinder.back(ticks);
    }

    /** The recent past, ending on the newest keyframe so that little has to be played again. */
    public List<HistorySegment> saved() {
        List<HistorySegment> past = new ArrayList<>(history.latest(SAVED_STRETCHES));
        HistorySegment open = past.remove(past.size() - 1);
        // Behind a screen the world has run on past the record.
        Keyframe newest = sim.keyframe().tick() <= open.endTick() ? sim.keyframe() : open.start();
        past.add(open.upTo(newest.tick()));
        past.add(open.from(newest));
        return List.copyOf(past);
    }

    /** The same moment of the same level under other tables, if it can be had. */
    public Optional<Attempt> under(Level changed) {
        List<HistorySegment> past = saved();
        try {
            String json = past.get(past.size() - 1)
                    .write(new KeyframeCodec(sim.level()))
                    .toString();
            HistorySegment now =
                    HistorySegment.read(new JsonReader(new StringReader(json)), new KeyframeCodec(changed), () -> {});
            now.tryIn(new Simulation(changed));
            return Optional.of(new Attempt(changed, List.of(now)));
        } catch (IOException | RuntimeException doesNotFit) {
            return Optional.empty();
        }
    }

    /** All since the last restart. */
    public List<HistorySegment> sinceRestart() {
        List<HistorySegment> all = history.latest(Integer.MAX_VALUE);
        int from = all.size() - 1;
        while (from > 0 && all.get(from - 1).endTick() <= all.get(from).start().tick()) {
            from--;
        }
        return all.subList(from, all.size());
    }

    /** About how much memory the past takes, and no less. */
    public long bytes() {
        return history.bytes();
    }
}
