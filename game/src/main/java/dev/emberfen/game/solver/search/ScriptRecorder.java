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
import dev.emberfen.game.solver.bot.HesitantPlay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes a winning play down as a script: its deeds, with only those walks and waits that it turns out to need. */
public record ScriptRecorder(Level level) {
    private static final int A_FEW_TRIES = 3;
    private static final int HALF_SECOND = Ticks.of(0.5);
    private static final int LONGEST_HALVES = 1200;

    /** The steps of a script that wins, if one can be had; and if one can, of one that wins with hesitations too. */
    public Optional<List<String>> of(List<Command> commands) {
        List<PlayRecording.Stop> stops = PlayRecording.of(level, commands);
        List<PlayRecording.Stop> telling = stops.stream()
                .filter(stop -> stop.weight() != PlayRecording.Weight.PASSING)
                .toList();
        // Each step more is one more chance to hesitate, so the leanest go first.
        List<Script> wins = Stream.of(
                        retraced(needed(stops), 3, 0),
                        retraced(telling, 3, 0),
                        retraced(telling, 1, 0),
                        retraced(telling, 3, 3),
                        retraced(stops, 1, 0))
                .flatMap(lines -> new ScriptShortener(level, 0).confirmed(lines).stream())
                .toList();
        return wins.stream()
                .filter(this::isSteady)
                .findFirst()
                .map(steady -> Optional.of(tidied(steady, A_FEW_TRIES))
                        .filter(this::isSteady)
                        .orElseGet(() -> tidied(steady, HesitantPlay.TRIES)))
                .or(() -> wins.stream().findFirst().map(win -> tidied(win, 0)))
                .map(ScriptRecorder::written);
    }

    /** The steps of a trap that fails as the play did: in a defeat, a loss, or with the way out blocked. */
    public Optional<List<String>> ofFailure(List<Command> commands) {
        List<PlayRecording.Stop> stops = PlayRecording.of(level, commands);
        Place nowhere = new Place("", 0);
        List<Script.Line> ends = Stream.concat(
                        Stream.of(
                                new Script.Line(new Step.ExpectDefeat(), "expect defeat", nowhere),
                                new Script.Line(new Step.ExpectLost(), "expect lost", nowhere)),
                        level.placements().stream()
                                .filter(each -> each.type().has(Behaviour.Exit.class))
                                .limit(1)
                                .map(exit -> new Script.Line(
                                        new Step.ExpectBlocked(new Target.At(exit.tile())),
                                        "expect blocked " + exit.tile(),
                                        nowhere)))
                .toList();
        return Stream.of(needed(stops), stops)
                .map(some -> retraced(some, 3, 0))
                .flatMap(lines -> ends.stream()
                        .map(end -> new Script(
                                "trap",
                                Stream.concat(lines.stream(), Stream.of(end)).toList())))
                .filter(trap -> {
                    Simulation sim = new Simulation(level);
                    return Bot.play(sim, trap).isEmpty() && sim.outcome() != Outcome.WON;
                })
                .findFirst()
                .map(ScriptRecorder::written);
    }

    /** The deeds, the long rests, and the end. */
    private static List<PlayRecording.Stop> needed(List<PlayRecording.Stop> stops) {
        return stops.stream()
                .filter(stop -> stop.weight() == PlayRecording.Weight.NEEDED)
                .toList();
    }

    private boolean isSteady(Script script) {
        return new HesitantPlay(level, script).winsAll(HesitantPlay.TRIES);
    }

    private Script tidied(Script win, int tries) {
        ScriptShortener shortening = new ScriptShortener(level, tries);
        return shortening.hastened(shortening.of(win));
    }

    /**
     * The bot goes from stop to stop, and waits wherever it is ahead of the player.
     *
     * @param least the half seconds below which a pause is taken for a hesitation, and left out
     * @param slack the half seconds that are added to each wait
     */
    private List<Script.Line> retraced(List<PlayRecording.Stop> stops, int least, int slack) {
        Simulation sim = new Simulation(level);
        List<Script.Line> lines = new ArrayList<>();
        int behind = 0;
        for (PlayRecording.Stop stop : stops) {
            if (!sim.hero().tile().equals(stop.tile())) {
                attempt(Move.walk(stop.tile()), sim, lines);
            }
            int halves = Math.round((float) (stop.tick() + behind - sim.tick()) / HALF_SECOND);
            if (halves >= least) {
                attempt(Move.waitingHalves(Math.min(LONGEST_HALVES, halves + slack)), sim, lines);
            }
            behind = sim.tick() - stop.tick();
            stop.deed().ifPresent(deed -> attempt(deed, sim, lines));
        }
        attempt(Move.waiting(5), sim, lines);
        return lines;
    }

    /** A step that cannot be done, such as a slip of the player's, is left out. */
    private void attempt(Script.Line line, Simulation sim, List<Script.Line> lines) {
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

    private static List<String> written(Script script) {
        List<Script.Line> lines = new ArrayList<>();
        for (Script.Line line : script.lines()) {
            if (line.step() instanceof Step.Push push
                    && !lines.isEmpty()
                    && lines.get(lines.size() - 1).step() instanceof Step.Push last
                    && last.way() == push.way()) {
                lines.set(lines.size() - 1, Move.push(push.way(), last.tiles() + 1));
            } else {
                lines.add(line);
            }
        }
        return lines.stream().map(Script.Line::text).toList();
    }
}
