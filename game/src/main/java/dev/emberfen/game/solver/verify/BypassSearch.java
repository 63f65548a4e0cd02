package dev.emberfen.game.solver.verify;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelAblation;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.solver.bot.Goal;
import dev.emberfen.game.solver.bot.SeededRandom;
import dev.emberfen.game.solver.search.Move;
import dev.emberfen.game.solver.search.MoveGenerator;
import dev.emberfen.game.solver.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Searches for ways to beat a level that its designer did not intend, and holds the results.
 *
 * @param faults each win that skips one of the level's {@code needs}, or is much shorter than the solution
 * @param randomWins how many of {@link #RANDOM_PLAYS} were won
 * @param spare the interactive things that none of the level's scripts uses
 */
public record BypassSearch(List<Diagnostic> faults, int randomWins, List<String> spare) {
    public static final int RANDOM_PLAYS = 20;

    /** {@code search} sets its own time limit. It also branches off the level's own scripts, as a player would. */
    public static BypassSearch on(Level level, Script solution, Function<Search.Problem, Search.Result> search) {
        List<Diagnostic> faults = new ArrayList<>();
        for (NameRef need : level.needs()) {
            search.apply(without(level, need.name()))
                    .script()
                    .ifPresent(win -> faults.add(Diagnostic.error(
                            "bypass", need.place(), "it can be won without \"" + need.name() + "\": " + steps(win))));
        }

        search.apply(muchShorter(level))
                .script()
                .ifPresent(win -> faults.add(Diagnostic.error(
                        "shortcut",
                        solution.lines().get(0).place(),
                        "it can be won with under half the actions: " + steps(win))));
        level.wisp()
                .ifPresent(own -> search.apply(cheapWisp(level, own))
                        .script()
                        .ifPresent(win -> faults.add(Diagnostic.error(
                                "shortcut",
                                own.lines().get(0).place(),
                                "the wisp can be had for no more actions than a plain win: " + steps(win)))));
        int wins = (int) IntStream.range(0, RANDOM_PLAYS)
                .filter(seed -> winsAtRandom(level, 2 * solution.lines().size(), new SeededRandom(seed)))
                .count();
        return new BypassSearch(List.copyOf(faults), wins, spare(level));
    }

    static Search.Problem without(Level level, String need) {
        return new Search.Problem(new LevelAblation(level, need).apply(), level.scripts(), Integer.MAX_VALUE);
    }

    static Search.Problem muchShorter(Level level) {
        return new Search.Problem(level, level.scripts(), Math.floorDiv(fewestActions(level) - 1, 2));
    }

    static Search.Problem cheapWisp(Level level, Script own) {
        return new Search.Problem(
                level, level.scripts(), Math.min(fewestActions(level), Script.actionCount(own.lines()) - 1), Goal.WISP);
    }

    /** How many searches {@link #on} makes. */
    public static int searchCount(Level level) {
        return level.needs().size() + (level.wisp().isPresent() ? 2 : 1);
    }

    private static int fewestActions(Level level) {
        return level.wins().stream()
                .mapToInt(win -> Script.actionCount(win.lines()))
                .min()
                .orElseThrow();
    }

    private static String steps(Script script) {
        return String.join("; ", script.texts());
    }

    /** Plays random moves from the search's list, and takes the exit whenever it can be reached. */
    private static boolean winsAtRandom(Level level, int moves, SeededRandom random) {
        Simulation sim = new Simulation(level);
        for (int move = 0; move < moves && sim.outcome() == Outcome.PLAYING; move++) {
            List<Move> choices = MoveGenerator.now(sim);
            choices.get(random.nextInt(choices.size())).play(sim);
            MoveGenerator.now(sim).stream()
                    .filter(each -> each.purpose() == Move.Purpose.LEAVE)
                    .findFirst()
                    .ifPresent(out -> out.play(sim));
        }
        return sim.outcome() == Outcome.WON;
    }

    private static List<String> spare(Level level) {
        Set<Integer> used = level.scripts().stream()
                .flatMap(script -> LevelVerifier.involved(level, script).stream())
                .collect(Collectors.toSet());
        Simulation sim = new Simulation(level);
        return sim.things().stream()
                .filter(thing -> !used.contains(thing.id())
                        && thing.id() != sim.hero().id()
                        && !thing.model().isEmpty()
                        && (!thing.type().sensors().isEmpty() || thing.type().has(Behaviour.Machine.class)))
                .map(thing -> thing.type() + " at " + thing.tile())
                .toList();
    }
}
