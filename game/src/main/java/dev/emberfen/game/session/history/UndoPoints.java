package dev.emberfen.game.session.history;

import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.OptionalInt;

/** Finds the moment that an undo goes back to: just before the hero's last action, or last drop off a ledge. */
final class UndoPoints {
    /** After this many segments of mere walking, half a minute, an undo stops there, so that it is always quick. */
    private static final int MAX_SEGMENTS = 15;

    /** A fall reaches this speed only when it is too deep to climb back. */
    private static final float DROP_SPEED = 3.7f;

    private static final int TICKS_BEFORE_DROP = Ticks.of(0.5);

    private UndoPoints() {}

    /** Empty if the hero has done no more than walk. It plays in {@code scratch}, which is left at no useful moment. */
    static OptionalInt latest(List<HistorySegment> run, Simulation scratch) {
        int played = 0;
        for (int index = run.size() - 1; index >= 0; index--) {
            HistorySegment segment = run.get(index);
            if (!isIdle(segment)) {
                OptionalInt found = latestIn(segment, scratch);
                if (found.isPresent() || ++played == MAX_SEGMENTS) {
                    return OptionalInt.of(Math.max(
                            run.get(0).start().tick(),
                            found.orElse(segment.start().tick())));
                }
            }
        }
        return OptionalInt.empty();
    }

    static boolean isIdle(HistorySegment segment) {
        return segment.commands().stream().allMatch(Command.STAND::equals);
    }

    private static OptionalInt latestIn(HistorySegment segment, Simulation sim) {
        sim.restore(segment.start());
        OptionalInt latest = OptionalInt.empty();
        for (Command command : segment.commands()) {
            int tick = sim.tick();
            boolean wasDropping = isDropping(sim);
            if (sim.step(command).stream().anyMatch(SimEvent.Acted.class::isInstance)) {
                latest = OptionalInt.of(tick);
            } else if (isDropping(sim) && !wasDropping) {
                latest = OptionalInt.of(tick - TICKS_BEFORE_DROP);
            }
        }
        return latest;
    }

    private static boolean isDropping(SimView sim) {
        return sim.hero().motion() instanceof Motion.Walking walking
                && walking.velocity().y() < -DROP_SPEED;
    }
}
