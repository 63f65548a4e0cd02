package dev.emberfen.game.solver.design;

import dev.emberfen.elements.core.Event;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.bot.Bot;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The names of the recipes, buffs, skills and things that have played a part so far in one play of a level. */
public final class Footprint {
    private final Set<String> names = new TreeSet<>();

    public static Footprint of(Level level, Script script) {
        Footprint footprint = new Footprint();
        Simulation sim = new Simulation(level);
        Bot bot = new Bot(sim, script);
        for (Optional<Command> command = bot.next(); command.isPresent(); command = bot.next()) {
            List<SimEvent> events = sim.step(command.get());
            bot.observe(events);
            footprint.note(sim, events);
        }
        return footprint;
    }

    /** Call after each tick. */
    public void note(SimView sim, List<SimEvent> events) {
        for (SimEvent event : events) {
            if (event instanceof SimEvent.Cast cast) {
                names.add(cast.skill().name());
            } else if (!(event instanceof SimEvent.Reacted reacted)) {
                add(event.thing());
            } else if (reacted.event() instanceof Event.RecipeFired fired) {
                names.add(fired.recipe());
                add(event.thing());
            } else if (reacted.event() instanceof Event.BuffAdded added) {
                names.add(added.buff());
                add(event.thing());
            } else if (reacted.event() instanceof Event.RelayChanged) {
                add(event.thing());
            }
        }
        sim.thing(sim.heroState().carried()).ifPresent(this::add);
        sim.activeThings().stream().filter(Thing::isMovingPassively).forEach(this::add);
    }

    private void add(Thing thing) {
        if (!thing.type().has(Behaviour.Hero.class) && !thing.type().has(Behaviour.Prize.class)) {
            names.add(thing.type().name());
        }
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(names);
    }

    /** From 0 for nothing in common to 1 for the same names. */
    public double likeness(Footprint other) {
        long shared = names.stream().filter(other.names::contains).count();
        long all = names.size() + other.names.size() - shared;
        return all == 0 ? 1 : (double) shared / all;
    }
}
