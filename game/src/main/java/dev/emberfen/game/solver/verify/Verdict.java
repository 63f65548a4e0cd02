package dev.emberfen.game.solver.verify;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.pack.PackCache;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The result of verifying a level: whether its solution and alternatives win and its traps fail.
 *
 * @param won whether its solution wins
 * @param seconds how long the solution played, in the game's time
 * @param steps how many steps the solution has
 * @param traps how many traps were played
 * @param faults why a script did not do as it says; empty if all did
 */
public record Verdict(String id, boolean won, double seconds, int steps, int traps, List<Diagnostic> faults) {
    /** Plays each of the level's scripts. */
    public static Verdict of(Level level) {
        List<Diagnostic> faults = new ArrayList<>();
        Simulation sim = new Simulation(level);
        level.solution()
                .map(solution -> playToWin(sim, solution))
                .orElse(Optional.of(
                        Diagnostic.error("no-solution", level.place(), "the level has no solution to verify")))
                .ifPresent(faults::add);
        level.alternatives()
                .forEach(script -> playToWin(new Simulation(level), script).ifPresent(faults::add));
        wispFault(level, sim).ifPresent(faults::add);
        level.traps().forEach(trap -> playTrap(new Simulation(level), trap).ifPresent(faults::add));
        return new Verdict(
                level.id(),
                sim.outcome() == Outcome.WON,
                Math.round(100.0 * sim.tick() / Ticks.PER_SECOND) / 100.0,
                level.solution().map(solution -> solution.lines().size()).orElse(0),
                level.traps().size(),
                List.copyOf(faults));
    }

    /**
     * As {@link #of(Level)}, and then runs {@link LevelVerifier} on each win, which takes about twenty times as long.
     */
    public static Verdict thorough(Level level) {
        Verdict basic = of(level);
        return basic.faults.isEmpty()
                ? new Verdict(
                        basic.id,
                        basic.won,
                        basic.seconds,
                        basic.steps,
                        basic.traps,
                        Stream.concat(level.wins().stream(), level.wisp().stream())
                                .flatMap(win -> new LevelVerifier(level, win).faults().stream())
                                .distinct()
                                .toList())
                : basic;
    }

    /** Reads a level first; one that cannot be read fails with those faults. */
    public static Verdict of(PackCache.LocatedLevel level, Function<Level, Verdict> verifier) {
        try {
            return verifier.apply(level.read());
        } catch (InvalidInputException e) {
            return unreadable(level, e);
        }
    }

    public static Verdict unreadable(PackCache.LocatedLevel level, InvalidInputException why) {
        return new Verdict(DataFiles.idOf(level.file()), false, 0, 0, 0, why.diagnostics());
    }

    /** A fault in the rules comes first, as it is likely why a step failed. */
    private static Optional<Diagnostic> play(Simulation sim, Script script) {
        Optional<Diagnostic> failedStep = Bot.play(sim, script);
        return sim.faults().stream().findFirst().or(() -> failedStep);
    }

    private static Optional<Diagnostic> playToWin(Simulation sim, Script script) {
        return play(sim, script).or(() -> {
            String message = "\"" + script.name() + "\" ends with the hero at "
                    + sim.hero().tile() + " and the level not won";
            return sim.outcome() == Outcome.WON
                    ? Optional.empty()
                    : Optional.of(Diagnostic.error("not-won", script.last().place(), message));
        });
    }

    /** {@code solved} is the world as the solution left it. */
    private static Optional<Diagnostic> wispFault(Level level, Simulation solved) {
        if (level.wisp().isEmpty()) {
            return level.hasWisp()
                    ? Optional.of(Diagnostic.error(
                            "no-solution",
                            level.place(),
                            "the level has a wisp, and no script under \"wisp\" that wins with it"))
                    : Optional.empty();
        }
        Script script = level.wisp().get();
        if (solved.hasCaughtWisp()) {
            return Optional.of(Diagnostic.error(
                    "free-wisp", script.lines().get(0).place(), "the solution already catches the wisp"));
        }
        Simulation sim = new Simulation(level);
        return playToWin(sim, script)
                .or(() -> sim.hasCaughtWisp()
                        ? Optional.empty()
                        : Optional.of(Diagnostic.error(
                                "not-won", script.last().place(), "\"wisp\" wins without catching the wisp")));
    }

    private static Optional<Diagnostic> playTrap(Simulation sim, Script trap) {
        return play(sim, trap)
                .or(() -> sim.outcome() == Outcome.WON
                        ? Optional.of(Diagnostic.error(
                                "trap-wins", trap.last().place(), "the trap \"" + trap.name() + "\" wins the level"))
                        : Optional.empty());
    }
}
