package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Plays a script as a person would: between steps the hero drifts a little off position and pauses for up to a second.
 */
public record HumanTimingCheck(Level level, Script script, Goal goal) {
    /** How many seeded tries a solution has to win. */
    public static final int TRIES = 20;

    /** This many ticks of walking cover a fifth of a tile. */
    private static final int SHUFFLE_TICKS = 4;

    /** For one of the level's own scripts. */
    public HumanTimingCheck(Level level, Script script) {
        this(level, script, Goal.of(level, script));
    }

    /** Whether the script wins with each of the first {@code tries} seeds. */
    public boolean winsAll(int tries) {
        return firstFailure(tries).isEmpty();
    }

    public Optional<Diagnostic> firstFailure(int tries) {
        return IntStream.range(0, tries)
                .mapToObj(this::play)
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Diagnostic> play(int seed) {
        Simulation sim = new Simulation(level);
        SeededRandom random = new SeededRandom(seed);
        for (Script.ScriptLine line : script.lines()) {
            Optional<Diagnostic> failure = Bot.play(sim, new Script(script.name(), List.of(line)));
            if (failure.isPresent()) {
                return Optional.of(Diagnostic.error(
                        "needs-reflexes",
                        line.place(),
                        "with a player's hesitations, " + failure.get().message()));
            }
            Command shuffle = Command.walk(GroundMath.heading(random.nextInt(628) / 100f));
            IntStream.range(0, random.nextInt(Ticks.PER_SECOND + 1))
                    .forEach(tick -> sim.step(tick < SHUFFLE_TICKS ? shuffle : Command.STAND));
        }
        return goal.isMet(sim)
                ? Optional.empty()
                : Optional.of(Diagnostic.error(
                        "needs-reflexes",
                        script.last().place(),
                        "with a player's hesitations, \"" + script.name() + "\" does not win"));
    }
}
