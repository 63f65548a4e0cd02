package dev.emberfen.game.session.hint;

import dev.emberfen.elements.core.Event;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.session.timeline.Playtest;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A level's solution, played once and kept, so that it can be shown from any moment.
 *
 * @param payoffs the ticks in which a recipe fired, a switch changed or a thing went
 */
record SolutionTape(Playtest play, List<Deed> deeds, List<Integer> payoffs) {
    /** The win is seen for this long before the tape ends. */
    static final int AFTERMATH = Ticks.of(1);

    static SolutionTape of(Level level, Script solution) {
        Playtest play = new Playtest(level);
        SimView sim = play.sim();
        Bot bot = new Bot(sim, solution);
        List<Deed> deeds = new ArrayList<>();
        List<Integer> payoffs = new ArrayList<>();
        for (Optional<Command> command = bot.next();
                command.isPresent() && sim.tick() < Playtest.LONGEST;
                command = bot.next()) {
            int carried = sim.heroState().carried();
            List<SimEvent> events = play.play(command.get());
            bot.observe(events);
            if (events.stream().anyMatch(SolutionTape::isPayoff)) {
                payoffs.add(sim.tick());
            }
            for (SimEvent event : events) {
                if (event instanceof SimEvent.Acted acted) {
                    deeds.add(new Deed(
                            sim.tick() - 1,
                            bot.line(),
                            acted.activity(),
                            command.get(),
                            acted.aim(),
                            things(sim, acted, command.get(), carried)));
                }
            }
        }
        for (int tick = 0; tick < AFTERMATH; tick++) {
            play.play(Command.STAND);
        }
        return new SolutionTape(play, List.copyOf(deeds), List.copyOf(payoffs));
    }

    private static boolean isPayoff(SimEvent event) {
        return event instanceof SimEvent.Switched
                || event instanceof SimEvent.Removed
                || (event instanceof SimEvent.Reacted reacted && reacted.event() instanceof Event.RecipeFired);
    }

    private static List<Integer> things(SimView sim, SimEvent.Acted acted, Command command, int carried) {
        Stream<Thing> targets = switch (acted.activity()) {
            case PUSH ->
                sim.around(acted.thing().position(), 2).stream()
                        .filter(thing -> thing.motion() instanceof Motion.Sliding);
            case LIFT -> sim.thing(sim.heroState().carried()).stream();
            case DROP -> Stream.empty();
            case NONE, STRIKE, HOLD_OUT, THROW, CAST -> sim.reach().targetAt(command.aim()).stream();
        };
        return Stream.concat(targets.map(Thing::id), Stream.of(carried))
                .filter(id -> id != Thing.NONE && id < sim.level().placements().size())
                .toList();
    }
}
