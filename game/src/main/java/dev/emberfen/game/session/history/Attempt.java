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

/** A level in play, with its history. A restart is part of that history, and can be rewound too. */
public final class Attempt {
    /** How much of the past a save holds: about a minute. */
    private static final int SAVED_SEGMENTS = 30;

    private final Simulation sim;
    private final Keyframe first;
    private final History history;
    private final Rewinder rewinder;
    private boolean forgetting;

    public Attempt(Level level) {
        this(level, History.DEFAULT_MAX_BYTES);
    }

    public Attempt(Level level, long maxBytes) {
        this(new Simulation(level), maxBytes);
    }

    /** A new attempt. A puzzle starts the same each time, while a scored round gets a random seed. */
    public static Attempt fresh(Level level, RandomGenerator random) {
        return level.isScored()
                ? new Attempt(Simulation.seeded(level, random.nextLong()), History.DEFAULT_MAX_BYTES)
                : new Attempt(level);
    }

    private Attempt(Simulation world, long maxBytes) {
        sim = world;
        first = sim.keyframe();
        history = new History(first, maxBytes);
        rewinder = new Rewinder(sim, history);
    }

    /** Resumes from a {@link #saved} history. */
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
        return afterStep(sim.step(command));
    }

    /** As {@link Simulation#begin}. */
    public List<SimEvent> begin(Command command) {
        history.record(command, sim);
        return afterStep(sim.begin(command));
    }

    public List<SimEvent> catchUp() {
        return afterStep(sim.catchUp());
    }

    private List<SimEvent> afterStep(List<SimEvent> events) {
        rewinder.forget();
        if (!sim.isBehind()) {
            history.recordDigest(sim.digest());
            if (forgetting && sim.keyframe().tick() == sim.tick()) {
                forgetting = false;
                history.startAgainAt(sim.keyframe());
            }
        }
        return events;
    }

    /** Makes all that has happened so far final. The history starts again at the next keyframe. */
    public void forgetPast() {
        forgetting = true;
    }

    /** Whether it is waiting for that keyframe, and so must not go back at all. */
    public boolean isForgetting() {
        return forgetting;
    }

    public void restart() {
        jumpTo(first);
    }

    public void jumpTo(Keyframe keyframe) {
        rewinder.forget();
        history.cutTo(keyframe);
        sim.restore(keyframe);
    }

    /**
     * Rewinds by up to this many ticks, stopping at the last restart. If it is already there, it crosses the restart.
     */
    public RewindStep rewind(int ticks) {
        return rewinder.back(ticks);
    }

    /** Takes back the last action, which may be a restart. Returns whether there was anything to take back. */
    public boolean undo() {
        List<HistorySegment> run = sinceRestart();
        boolean follows = history.latest(Integer.MAX_VALUE).size() > run.size();
        if (follows && run.stream().allMatch(UndoPoints::isIdle)) {
            rewinder.backTo(Integer.MAX_VALUE, run.size());
            return true;
        }
        int start = run.get(0).start().tick();
        boolean hasPast = run.get(run.size() - 1).endTick() > start;
        undoTo(UndoPoints.latest(run, sim).orElse(start));
        return hasPast;
    }

    /** Goes back to a tick since the last restart. */
    public void undoTo(int tick) {
        rewinder.backTo(Math.max(tick, sinceRestart().get(0).start().tick()), 0);
    }

    /** The recent past, ending on the newest keyframe so that little has to be played again. */
    public List<HistorySegment> saved() {
        List<HistorySegment> past = new ArrayList<>(history.latest(SAVED_SEGMENTS));
        HistorySegment open = past.remove(past.size() - 1);
        // Behind a menu the world may have run on past the end of the recording.
        Keyframe newest = sim.keyframe().tick() <= open.endTick() ? sim.keyframe() : open.start();
        past.add(open.upTo(newest.tick()));
        past.add(open.from(newest));
        return List.copyOf(past);
    }

    /** The same moment of the same level under changed rules. Empty if the state does not fit them. */
    public Optional<Attempt> withRulesOf(Level changed) {
        List<HistorySegment> past = saved();
        try {
            String json = past.get(past.size() - 1)
                    .write(new KeyframeCodec(sim.level()))
                    .toString();
            HistorySegment now =
                    HistorySegment.read(new JsonReader(new StringReader(json)), new KeyframeCodec(changed), () -> {});
            now.validateIn(new Simulation(changed));
            return Optional.of(new Attempt(changed, List.of(now)));
        } catch (IOException | RuntimeException doesNotFit) {
            return Optional.empty();
        }
    }

    /** The history since the last restart. */
    public List<HistorySegment> sinceRestart() {
        List<HistorySegment> all = history.latest(Integer.MAX_VALUE);
        int from = all.size() - 1;
        while (from > 0 && all.get(from - 1).endTick() <= all.get(from).start().tick()) {
            from--;
        }
        return all.subList(from, all.size());
    }

    /** An upper estimate of the memory that the history takes. */
    public long bytes() {
        return history.bytes();
    }
}
