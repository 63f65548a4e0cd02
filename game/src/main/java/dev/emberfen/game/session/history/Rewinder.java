package dev.emberfen.game.session.history;

import dev.emberfen.game.sim.Keyframe;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes a simulation back through its history. Each segment is simulated once, for its keyframes and events. */
final class Rewinder {
    /** A step of at least this many ticks simulates nothing again: it jumps from segment to segment. */
    private static final int JUMP_TICKS = 60;

    private final Simulation sim;
    private final History history;
    /** All the keyframes of each segment, keyed by its first. */
    private final Map<Keyframe, List<Keyframe>> keyframeCache = new HashMap<>();

    Rewinder(Simulation sim, History history) {
        this.sim = sim;
        this.history = history;
    }

    /** Call when time has gone forward again. */
    void forget() {
        keyframeCache.clear();
    }

    RewindStep back(int wanted) {
        HistorySegment open = history.open();
        int from = open.endTick();
        boolean cut = false;
        while (open.start().tick() > from - wanted && history.previous().isPresent()) {
            boolean joined = history.previous().get().endTick() == open.start().tick();
            if (!joined && from > open.start().tick()) {
                break;
            }
            keyframeCache.remove(open.start());
            history.dropOpen();
            open = history.open();
            if (!joined) {
                cut = true;
                from = open.endTick();
            }
        }
        int to = wanted >= JUMP_TICKS
                ? open.start().tick()
                : Math.max(open.start().tick(), from - wanted);
        List<RewindStep.PastEvents> recalled = new ArrayList<>();
        Keyframe nearest = open.start();
        if (wanted < JUMP_TICKS) {
            int present = from;
            int opening = open.start().tick();
            history.previous()
                    .filter(before -> before.endTick() == opening)
                    .ifPresent(before -> resimulate(before, present, recalled));
            nearest = resimulate(open, present, recalled).get((to - opening) / Ticks.PER_KEYFRAME);
        }
        HistorySegment kept = open.upTo(to);
        history.reopen(kept);
        sim.restore(nearest);
        kept.commands()
                .subList(nearest.tick() - kept.start().tick(), kept.commands().size())
                .forEach(sim::step);
        return new RewindStep(from - to, cut, recalled);
    }

    /** Drops some segments, and then goes straight back to a tick, or as near before it as is on record. */
    void backTo(int tick, int dropped) {
        forget();
        for (int segment = 0; segment < dropped; segment++) {
            history.dropOpen();
        }
        while (history.open().start().tick() > tick) {
            history.dropOpen();
        }
        HistorySegment kept = history.open().upTo(Math.min(tick, history.open().endTick()));
        history.reopen(kept);
        sim.restore(kept.start());
        kept.commands().forEach(sim::step);
    }

    private List<Keyframe> resimulate(HistorySegment segment, int present, List<RewindStep.PastEvents> recalled) {
        return keyframeCache.computeIfAbsent(segment.start(), start -> {
            List<Keyframe> keyframes = new ArrayList<>(List.of(start));
            sim.restore(start);
            for (Command command : segment.commands()) {
                List<SimEvent> events = sim.step(command);
                if (!events.isEmpty()) {
                    recalled.add(new RewindStep.PastEvents(present - sim.tick(), events));
                }
                if (sim.keyframe().tick() == sim.tick()) {
                    keyframes.add(sim.keyframe());
                }
            }
            return keyframes;
        });
    }
}
