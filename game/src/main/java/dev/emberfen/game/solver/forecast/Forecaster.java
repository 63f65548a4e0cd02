package dev.emberfen.game.solver.forecast;

import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays an action in a copy of the world, so that its preview comes from the code that then carries it out. */
public final class Forecaster {
    private static final int MAX_APPROACH_TICKS = Ticks.of(10);
    private static final int MAX_OUTCOME_TICKS = Ticks.of(8);

    private static final int SETTLING_TICKS = Ticks.of(0.5);

    private final SimView live;
    private @Nullable Simulation copy;

    public Forecaster(SimView live) {
        this.live = live;
    }

    /** For a command that starts an action as soon as the hero is free. */
    public Forecast of(Command command) {
        Simulation sim = copy();
        for (int tick = sim.heroState().activity().ticks();
                tick > 0 && sim.heroState().activity() != HeroActivity.NONE;
                tick--) {
            sim.step(Command.STAND);
        }
        return begin(sim, command).orElse(Forecast.NONE);
    }

    /** For the first action of some steps, which may walk there first. */
    public Forecast of(List<Step> steps) {
        Simulation sim = copy();
        Bot bot = Bot.of(sim, steps);
        for (int tick = 0; tick < MAX_APPROACH_TICKS; tick++) {
            Optional<Command> command = bot.next();
            Optional<Forecast> forecast = command.isEmpty() ? Optional.of(Forecast.NONE) : begin(sim, command.get());
            if (forecast.isPresent()) {
                return forecast.get();
            }
        }
        return Forecast.NONE;
    }

    /** Those of some things that go or change state if the hero takes some steps and then stands, and would not otherwise. */
    public List<Thing> changedBy(List<Step> steps, List<Thing> things) {
        if (things.isEmpty() || steps.isEmpty()) {
            return things;
        }
        Simulation sim = copy();
        Bot bot = Bot.of(sim, steps);
        Set<Thing> changed = new LinkedHashSet<>();
        int ticks = 0;
        for (int stood = 0; stood < SETTLING_TICKS; ticks++) {
            if (ticks == MAX_APPROACH_TICKS) {
                return things;
            }
            Optional<Command> command = stood == 0 ? bot.next() : Optional.empty();
            stood += command.isEmpty() ? 1 : 0;
            sim.step(command.orElse(Command.STAND));
            things.stream().filter(thing -> differs(sim, thing)).forEach(changed::add);
        }
        Simulation idle = changed.isEmpty() ? sim : copy();
        for (; ticks > 0 && !changed.isEmpty(); ticks--) {
            idle.step(Command.STAND);
            changed.removeIf(thing -> differs(idle, thing));
        }
        return List.copyOf(changed);
    }

    private boolean differs(Simulation sim, Thing thing) {
        return !sim.thing(thing.id()).map(sim::states).equals(Optional.of(live.states(thing)));
    }

    public boolean isOf(SimView sim) {
        return live == sim;
    }

    private Simulation copy() {
        Simulation sim = copy == null ? new Simulation(live.level()) : copy;
        copy = sim;
        sim.restore(live.snapshot());
        return sim;
    }

    /** Plays one tick, and if that starts an action, plays on until it is over. */
    private static Optional<Forecast> begin(Simulation sim, Command command) {
        Optional<Thing> carried = sim.thing(sim.heroState().carried());
        for (SimEvent event : sim.step(command)) {
            if (event instanceof SimEvent.Acted acted) {
                ActionWatcher watcher = new ActionWatcher(sim, acted, carried);
                for (int tick = 0; tick < MAX_OUTCOME_TICKS && !watcher.isOver(); tick++) {
                    watcher.observe(sim.step(Command.STAND));
                }
                return Optional.of(watcher.forecast());
            }
        }
        return Optional.empty();
    }
}
