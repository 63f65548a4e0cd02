package dev.emberfen.game.session.flow;

import dev.emberfen.game.session.Notice;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.history.HistorySegment;
import dev.emberfen.game.session.replay.Replay;
import dev.emberfen.game.session.save.SaveStore;
import dev.emberfen.game.sim.Keyframe;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/** Plays a replay's commands again, and resynchronises at each keyframe if the simulation has diverged from it. */
public final class ReplayPlayer implements SaveStore {
    /**
     * The result of checking a replay against this build.
     *
     * @param firstDifference the first tick at which the state is not the recorded one
     * @param exact whether that is known to the tick, and not only to the next keyframe
     * @param caughtUp at how many keyframes the state had to be corrected
     */
    public record Check(OptionalInt firstDifference, boolean exact, int caughtUp, Outcome outcome) {}

    private final Replay replay;
    private final TreeMap<Integer, HistorySegment> byTick = new TreeMap<>();
    private int caughtUp;
    private boolean noticeGiven;

    public ReplayPlayer(Replay replay) {
        this.replay = replay;
        replay.segments().forEach(segment -> byTick.put(segment.start().tick(), segment));
    }

    public static Check check(Replay replay) {
        Attempt attempt = new Attempt(replay.level(), 0);
        Simulation sim = attempt.sim();
        Keyframe fresh = sim.keyframe();
        sim.restore(replay.segments().get(0).start());
        boolean exact = sim.digest() == replay.firstDigest();
        sim.restore(fresh);

        ReplayPlayer playback = new ReplayPlayer(replay);
        OptionalInt first = OptionalInt.empty();
        while (true) {
            playback.align(attempt);
            first = first.isEmpty() && playback.caughtUp > 0 ? OptionalInt.of(sim.tick()) : first;
            Optional<Command> command = playback.command(sim.tick());
            if (command.isEmpty()) {
                return new Check(first, exact, playback.caughtUp, sim.outcome());
            }
            HistorySegment segment = playback.byTick.floorEntry(sim.tick()).getValue();
            attempt.step(command.get());
            OptionalInt recorded = segment.digestAt(sim.tick());
            if (first.isEmpty() && exact && recorded.isPresent() && recorded.getAsInt() != sim.digest()) {
                first = OptionalInt.of(sim.tick());
            }
        }
    }

    Replay replay() {
        return replay;
    }

    /** Call before each tick. Returns whether the attempt had to jump: to catch up, or over a gap in the recording. */
    boolean align(Attempt attempt) {
        Simulation sim = attempt.sim();
        Map.Entry<Integer, HistorySegment> next = byTick.ceilingEntry(sim.tick());
        if (next == null || (next.getKey() > sim.tick() && command(sim.tick()).isPresent())) {
            return false;
        }
        boolean gap = next.getKey() > sim.tick();
        long hashBefore = sim.hash();
        attempt.jumpTo(next.getValue().start());
        boolean diverged = !gap && hashBefore != sim.hash();
        caughtUp += diverged ? 1 : 0;
        return gap || diverged;
    }

    /** Empty once the recording is over. */
    Optional<Command> command(int tick) {
        return Optional.ofNullable(byTick.floorEntry(tick))
                .map(Map.Entry::getValue)
                .filter(segment -> tick < segment.endTick())
                .map(segment -> segment.commands().get(tick - segment.start().tick()));
    }

    @Override
    public Optional<Notice> pollNotice() {
        boolean news = caughtUp > 0 && !noticeGiven;
        noticeGiven |= news;
        return news
                ? Optional.of(
                        Notice.of(Notice.Kind.CAUGHT_UP, Path.of(""), "the replay is catching up at its keyframes"))
                : Optional.empty();
    }

    public int caughtUp() {
        return caughtUp;
    }
}
