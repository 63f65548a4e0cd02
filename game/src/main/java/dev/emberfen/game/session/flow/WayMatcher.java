package dev.emberfen.game.session.flow;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.session.history.Attempt;
import dev.emberfen.game.session.history.HistorySegment;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.solver.design.Footprint;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells which of a yard's ways a player has won it by. */
final class WayMatcher {
    /** About five minutes, so that a long stay does not stall the moment of the win. */
    private static final int MAX_SEGMENTS = 150;

    private WayMatcher() {}

    /** The solution or alternative in which the most alike things happen. Empty unless the level is a yard. */
    static Optional<Script> of(Attempt won) {
        Level level = won.sim().level();
        if (!level.isYard()) {
            return Optional.empty();
        }
        Footprint played = new Footprint();
        Simulation sim = new Simulation(level);
        List<HistorySegment> run = won.sinceRestart();
        for (HistorySegment segment : run.subList(Math.max(0, run.size() - MAX_SEGMENTS), run.size())) {
            sim.restore(segment.start());
            segment.commands().forEach(command -> played.note(sim, sim.step(command)));
        }
        return level.wins().stream()
                .map(way -> Map.entry(way, Footprint.of(level, way).likeness(played)))
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }
}
