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

/** Takes a simulation back through its history. Each stretch is played once, for the keyframes and events within it. */
final class Rewinder {
    /** From this many ticks a step, nothing is played again: it goes from stretch to stretch. */
    private static final int LEAPING = 60;

    private final Simulation sim;
    private final History history;
    /** By each stretch's first keyframe, all of its keyframes. */
    private final Map<Keyframe, List<Keyframe>> played = new HashMap<>();

    Rewinder(Simulation sim, History history) {
        this.sim = sim;
        this.history = history;
    }

    /** Call when time has gone forward again. */
    void forget() {
        played.clear();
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
            played.remove(open.start());
            history.dropOpen();
            open = history.open();
            if (!joined) {
                cut = true;
                from = open.endTick();
            }
        }
        int to = wanted >= LEAPING ? open.start().tick() : Math.max(open.start().tick(), from - wanted);
        List<RewindStep.Memory> recalled = new ArrayList<>();
        Keyframe nearest = open.start();
        if (wanted < LEAPING) {
            int present = from;
            int opening = open.start().tick();
            history.previous()
                    .filter(before -> before.endTick() == opening)
                    .ifPresent(before -> play(before, present, recalled));
            nearest = play(open, present, recalled).get((to - opening) / Ticks.PER_KEYFRAME);
        }
        HistorySegment kept = open.upTo(to);
        history.reopen(kept);
        sim.restore(nearest);
        kept.commands()
                .subList(nearest.tick() - kept.start().tick(), kept.commands().size())
                .forEach(sim::step);
        return new RewindStep(from - to, cut, recalled);
    }

    private List<Keyframe> play(HistorySegment segment, int present, List<RewindStep.Memory> recalled) {
        return played.computeIfAbsent(segment.start(), start -> {
            List<Keyframe> keyframes = new ArrayList<>(List.of(start));
            sim.restore(start);
            for (Command command : segment.commands()) {
                List<SimEvent> events = sim.step(command);
                if (!events.isEmpty()) {
                    recalled.add(new RewindStep.Memory(present - sim.tick(), events));
                }
                if (sim.keyframe().tick() == sim.tick()) {
                    keyframes.add(sim.keyframe());
                }
            }
            return keyframes;
        });
    }
}
