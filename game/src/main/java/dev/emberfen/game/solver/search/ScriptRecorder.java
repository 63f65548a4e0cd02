package dev.emberfen.game.solver.search;

import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.SimSnapshot;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import dev.emberfen.game.solver.bot.Goal;
import dev.emberfen.game.solver.bot.HumanTimingCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a recorded play into a script: its actions, with only the walks and waits that it turns out to need. */
public record ScriptRecorder(Level level, Goal goal) {
    private static final int QUICK_TRIES = 3;
    private static final int HALF_SECOND = Ticks.of(0.5);
    private static final int MAX_WAIT_HALF_SECONDS = 1200;

    /**
     * The steps of a winning script, if one can be made. One that also wins with a player's hesitations is preferred.
     */
    public Optional<List<String>> of(List<Command> commands) {
        List<PlayRecording.Stop> stops = PlayRecording.of(level, commands);
        List<PlayRecording.Stop> likely = stops.stream()
                .filter(stop -> stop.importance() != PlayRecording.Importance.UNLIKELY)
                .toList();
        // Each extra step is another chance to hesitate, so the shortest candidates go first.
        List<Script> wins = Stream.of(
                        retrace(needed(stops), 3, 0),
                        retrace(likely, 3, 0),
                        retrace(likely, 1, 0),
                        retrace(likely, 3, 3),
                        retrace(stops, 1, 0))
                .flatMap(lines -> new ScriptShortener(level, goal, 0).confirmed(lines).stream())
                .toList();
        return wins.stream()
                .filter(this::winsWithHesitation)
                .findFirst()
                .map(robust -> Optional.of(shorten(robust, QUICK_TRIES))
                        .filter(this::winsWithHesitation)
                        .orElseGet(() -> shorten(robust, HumanTimingCheck.TRIES)))
                .or(() -> wins.stream().findFirst().map(win -> shorten(win, 0)))
                .map(ScriptRecorder::toText);
    }

    /** The steps of a trap that fails as the play did: in a defeat, a loss, or with the way out blocked. */
    public Optional<List<String>> ofFailure(List<Command> commands) {
        List<PlayRecording.Stop> stops = PlayRecording.of(level, commands);
        Place nowhere = new Place("", 0);
        List<Script.ScriptLine> ends = Stream.concat(
                        Stream.of(
                                new Script.ScriptLine(new Step.ExpectDefeat(), "expect defeat", nowhere),
                                new Script.ScriptLine(new Step.ExpectLost(), "expect lost", nowhere)),
                        level.placements().stream()
                                .filter(each -> each.type().has(Behaviour.Exit.class))
                                .limit(1)
                                .map(exit -> new Script.ScriptLine(
                                        new Step.ExpectBlocked(new Target.At(exit.tile())),
                                        "expect blocked " + exit.tile(),
                                        nowhere)))
                .toList();
        return Stream.of(needed(stops), stops)
                .map(some -> retrace(some, 3, 0))
                .flatMap(lines -> ends.stream()
                        .map(end -> new Script(
                                "trap",
                                Stream.concat(lines.stream(), Stream.of(end)).toList())))
                .filter(trap -> {
                    Simulation sim = new Simulation(level);
                    return Bot.play(sim, trap).isEmpty() && sim.outcome() != Outcome.WON;
                })
                .findFirst()
                .map(ScriptRecorder::toText);
    }

    /** The actions, the long pauses, and the end. */
    private static List<PlayRecording.Stop> needed(List<PlayRecording.Stop> stops) {
        return stops.stream()
                .filter(stop -> stop.importance() == PlayRecording.Importance.NEEDED)
                .toList();
    }

    private boolean winsWithHesitation(Script script) {
        return new HumanTimingCheck(level, script, goal).winsAll(HumanTimingCheck.TRIES);
    }

    private Script shorten(Script win, int tries) {
        ScriptShortener shortener = new ScriptShortener(level, goal, tries);
        return shortener.shortenWaits(shortener.of(win));
    }

    /**
     * The bot goes from stop to stop, and waits wherever it is ahead of the player.
     *
     * @param minHalves the half seconds below which a pause is taken for a hesitation, and left out
     * @param slack the half seconds that are added to each wait
     */
    private List<Script.ScriptLine> retrace(List<PlayRecording.Stop> stops, int minHalves, int slack) {
        Simulation sim = new Simulation(level);
        List<Script.ScriptLine> lines = new ArrayList<>();
        int behind = 0;
        for (PlayRecording.Stop stop : stops) {
            if (!sim.hero().tile().equals(stop.tile())) {
                attempt(ScriptLines.walk(stop.tile()), sim, lines);
            }
            int halves = Math.round((float) (stop.tick() + behind - sim.tick()) / HALF_SECOND);
            if (halves >= minHalves) {
                attempt(ScriptLines.waitingHalves(Math.min(MAX_WAIT_HALF_SECONDS, halves + slack)), sim, lines);
            }
            behind = sim.tick() - stop.tick();
            stop.action().ifPresent(action -> attempt(action, sim, lines));
        }
        attempt(ScriptLines.waiting(5), sim, lines);
        return lines;
    }

    /** A step that cannot be done, such as a slip of the player's, is left out. */
    private void attempt(Script.ScriptLine line, Simulation sim, List<Script.ScriptLine> lines) {
        Target target = line.step() instanceof Step.Use use
                ? use.target()
                : line.step() instanceof Step.Walk walk ? walk.to() : null;
        if (sim.outcome() == Outcome.PLAYING
                && !(target instanceof Target.At at
                        && !level.terrain().contains(at.tile().x(), at.tile().y()))) {
            SimSnapshot before = sim.snapshot();
            if (Bot.play(sim, new Script("", List.of(line))).isEmpty()
                    || (sim.outcome() != Outcome.PLAYING && !(line.step() instanceof Step.Walk))) {
                lines.add(line);
            } else {
                sim.restore(before);
            }
        }
    }

    private static List<String> toText(Script script) {
        List<Script.ScriptLine> lines = new ArrayList<>();
        for (Script.ScriptLine line : script.lines()) {
            if (line.step() instanceof Step.Push push
                    && !lines.isEmpty()
                    && lines.get(lines.size() - 1).step() instanceof Step.Push last
                    && last.direction() == push.direction()) {
                lines.set(lines.size() - 1, ScriptLines.push(push.direction(), last.tiles() + 1));
            } else {
                lines.add(line);
            }
        }
        return lines.stream().map(Script.ScriptLine::text).toList();
    }
}
