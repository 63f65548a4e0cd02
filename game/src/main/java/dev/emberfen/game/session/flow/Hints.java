package dev.emberfen.game.session.flow;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Wordless hints that give more each time the player asks: the important things glow, then a ghost plays the start of
 * the solution, then all of it. The ghost runs in its own simulation and affects nothing.
 */
public final class Hints {
    private static final int GLOW_TICKS = Ticks.of(8);
    /** How many times as fast the ghost runs during a long wait. */
    private static final int WAIT_SPEEDUP = 6;

    private final Level level;
    private final Set<Integer> importantIds;
    private int timesAsked;
    private int glowLeft;
    private @Nullable Simulation ghost;
    private @Nullable Bot bot;
    private int idleTicks;

    public Hints(Level level) {
        this.level = level;
        List<Target> targets = level.solution().stream()
                .flatMap(script -> script.lines().stream())
                .flatMap(line -> line.step() instanceof Step.Use use ? Stream.of(use.target()) : Stream.empty())
                .toList();
        List<String> needs =
                level.needs().stream().map(need -> Names.key(need.name())).toList();
        importantIds = IntStream.range(0, level.placements().size())
                .filter(id -> isImportant(id, targets, needs))
                .boxed()
                .collect(Collectors.toSet());
    }

    private boolean isImportant(int id, List<Target> targets, List<String> needs) {
        Placement placement = level.placements().get(id);
        boolean targeted = targets.stream().anyMatch(target -> switch (target.kind()) {
            case NAMED -> ((Target.Named) target).placement() == id;
            case AT -> ((Target.At) target).tile().equals(placement.tile());
        });
        return !placement.type().has(Behaviour.Hero.class)
                && (targeted || needs.contains(placement.type().name()));
    }

    public void ask() {
        timesAsked++;
        glowLeft = GLOW_TICKS;
        level.solution().filter(solution -> timesAsked > 1).ifPresent(solution -> {
            ghost = new Simulation(level);
            bot = new Bot(
                    ghost,
                    timesAsked > 2
                            ? solution
                            : new Script(
                                    solution.name(),
                                    solution.lines()
                                            .subList(0, (solution.lines().size() + 2) / 3)));
        });
    }

    /** Call with each tick of play. Returns what happened in the ghost's world. */
    public List<SimEvent> tick() {
        glowLeft = Math.max(0, glowLeft - 1);
        List<SimEvent> events = new ArrayList<>();
        for (int step = idleTicks > Ticks.PER_SECOND ? WAIT_SPEEDUP : 1;
                step > 0 && ghost != null && bot != null;
                step--) {
            Optional<Command> command = bot.next();
            if (command.isEmpty()) {
                ghost = null;
                break;
            }
            idleTicks = command.get().equals(Command.STAND) && ghost.heroState().activity() == HeroActivity.NONE
                    ? idleTicks + 1
                    : 0;
            List<SimEvent> happened = ghost.step(command.get());
            bot.observe(happened);
            events.addAll(happened);
        }
        return events;
    }

    public boolean glows(int id) {
        return glowLeft > 0 && importantIds.contains(id);
    }

    /** The ghost's world, while it is playing. */
    public Optional<SimView> ghost() {
        return Optional.ofNullable(ghost);
    }
}
