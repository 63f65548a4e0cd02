package dev.emberfen.game.session.journey;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The commands that take the hero from where it stands in a region to one of its doors, arches or things to keep.
 *
 * @param firstTick the tick that the first command is for
 */
record Route(int firstTick, List<Command> commands) {
    private static final int MAX_TICKS = Ticks.of(180);

    /** A plain walk, or else one of the region's {@code paths} and then a walk. Those named after the target are tried first. */
    static Optional<Route> to(int target, SimView from) {
        Level level = from.level();
        String name = nameOf(level.placements().get(target));
        Simulation copy = new Simulation(level);
        Stream<Optional<Script>> paths = level.region().orElseThrow().paths().stream()
                .sorted(Comparator.comparing(path -> !path.name().startsWith(name)))
                .map(Optional::of);
        for (Optional<Script> path :
                Stream.concat(Stream.of(Optional.<Script>empty()), paths).toList()) {
            copy.restore(from.snapshot());
            List<Command> commands = new ArrayList<>();
            path.ifPresent(script -> play(new Bot(copy, script), copy, target, commands));
            Step walk =
                    new Step.Walk(new Target.At(level.placements().get(target).tile()));
            play(Bot.of(copy, List.of(walk)), copy, target, commands);
            if (hasReached(target, copy)) {
                return Optional.of(new Route(from.tick(), List.copyOf(commands)));
            }
        }
        return Optional.empty();
    }

    static String nameOf(Placement target) {
        return target.leads().map(NameRef::name).orElseGet(() -> requireNonNull(target.id()));
    }

    private static void play(Bot bot, Simulation sim, int target, List<Command> commands) {
        while (commands.size() < MAX_TICKS && sim.outcome() == Outcome.PLAYING && !hasReached(target, sim)) {
            Optional<Command> command = bot.next();
            if (command.isEmpty()) {
                return;
            }
            commands.add(command.get());
            bot.observe(sim.step(command.get()));
        }
    }

    private static boolean hasReached(int target, SimView sim) {
        return sim.thing(target)
                .filter(thing -> thing.type().has(Behaviour.Kept.class)
                        ? thing.stateOf(Behaviour.Kept.class).isTaken()
                        : sim.outcome() == Outcome.WON
                                && thing.tile().equals(sim.hero().tile()))
                .isPresent();
    }

    Optional<Command> at(int tick) {
        int index = tick - firstTick;
        return index >= 0 && index < commands.size() ? Optional.of(commands.get(index)) : Optional.empty();
    }

    float seconds() {
        return commands.size() * Ticks.SECONDS;
    }
}
