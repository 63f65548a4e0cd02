package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Plays a script and logs what happens line by line, so that a designer can see why it went as it did. */
public final class Trace {
    private final Simulation sim;
    private final TraceLog log;
    private final Map<Integer, Tile> tiles = new HashMap<>();
    private int stepsLogged;

    private Trace(Level level, Consumer<String> out) {
        sim = new Simulation(level);
        log = new TraceLog(out);
    }

    /** Returns the step that could not be done, if any. */
    public static Optional<Diagnostic> print(Level level, Script script, Consumer<String> out) {
        return new Trace(level, out).play(script);
    }

    private Optional<Diagnostic> play(Script script) {
        Bot bot = new Bot(sim, script);

        for (Optional<Command> command = bot.next(); command.isPresent(); command = bot.next()) {
            logSteps(script, bot);
            List<SimEvent> events = sim.step(command.get());
            bot.observe(events);
            events.forEach(event -> words(event).ifPresent(words -> logEvent(event.thing(), words)));
            if (sim.tick() % Ticks.PER_KEYFRAME == 1) {
                logMoves();
            }
        }
        // The last steps may take no time, as an "expect" does.
        logSteps(script, bot);
        log.flush();
        return bot.failure();
    }

    private void logSteps(Script script, Bot bot) {
        for (; stepsLogged <= Math.min(bot.line(), script.lines().size() - 1); stepsLogged++) {
            log.step(
                    sim.tick(),
                    script.lines().get(stepsLogged).text() + " (from "
                            + sim.hero().tile() + ")");
        }
    }

    private void logMoves() {
        for (Thing thing : sim.things()) {
            Tile was = tiles.put(thing.id(), thing.tile());
            if (was != null
                    && !was.equals(thing.tile())
                    && thing.id() != sim.hero().id()
                    && !(thing.motion() instanceof Motion.Carried)) {
                logEvent(thing, "came from " + was);
            }
        }
    }

    private static Optional<String> words(SimEvent event) {
        return switch (event.kind()) {
            // Water tiles keep regaining "wet", so of a ground that holds a state only recipes and relaying are logged.
            case REACTED ->
                Optional.of(((SimEvent.Reacted) event).event())
                        .filter(reaction -> !event.thing().model().isEmpty()
                                || event.thing().type().states().isEmpty()
                                || reaction instanceof Event.RecipeFired
                                || reaction instanceof Event.RelayChanged)
                        .flatMap(Trace::words);
            case REMOVED ->
                Optional.of("is " + Names.key(((SimEvent.Removed) event).cause().name()));
            case SWITCHED -> Optional.of(((SimEvent.Switched) event).on() ? "comes on" : "goes off");
            case ENDED ->
                Optional.of("ends the level: "
                        + Names.key(((SimEvent.Ended) event).outcome().name()));
            case SPAWNED ->
                Optional.of("appears")
                        .filter(words -> !event.thing().type().sensors().isEmpty());
            case HURT -> Optional.of("is hurt");
            case CUSTOM -> ((SimEvent.Custom) event).description();
            case BUMPED, SPLASHED, ACTED, CAST, DELIVERED, MADE, SOUNDED -> Optional.empty();
        };
    }

    private static Optional<String> words(Event event) {
        if (event instanceof Event.BuffAdded added) {
            return Optional.of("+" + added.buff());
        } else if (event instanceof Event.BuffEnded ended) {
            return Optional.of("-" + ended.buff());
        } else if (event instanceof Event.RelayChanged relay) {
            return Optional.of((relay.amount() == 0 ? "stops relaying " : "relays ") + relay.element());
        }
        return event instanceof Event.RecipeFired fired ? Optional.of("[" + fired.recipe() + "]") : Optional.empty();
    }

    private void logEvent(Thing thing, String words) {
        log.event(sim.tick(), thing.id(), thing.type() + " " + thing.tile() + " " + words);
    }
}
