package dev.emberfen.game.solver.verify;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelAblation;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.bot.Bot;
import dev.emberfen.game.solver.bot.Goal;
import dev.emberfen.game.solver.bot.HumanTimingCheck;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks that a level needs no quick reflexes, uses all of its {@code needs}, and hides nothing behind terrain. */
public record LevelVerifier(Level level, Script solution) {

    public List<Diagnostic> faults() {
        return Stream.of(
                        new HumanTimingCheck(level, solution).firstFailure(HumanTimingCheck.TRIES).stream(),
                        unusedNeeds(),
                        hiddenThings())
                .flatMap(faults -> faults)
                .toList();
    }

    private Stream<Diagnostic> unusedNeeds() {
        return level.needs().stream()
                .flatMap(need -> LevelAblation.unknown(level.rules(), need).or(() -> unusedNeed(need)).stream());
    }

    private Optional<Diagnostic> unusedNeed(NameRef need) {
        return Goal.WIN.isMetBy(new LevelAblation(level, need.name()).apply(), solution)
                ? Optional.of(Diagnostic.error(
                        "not-needed", need.place(), "\"" + solution.name() + "\" wins without \"" + need.name() + "\""))
                : Optional.empty();
    }

    private Stream<Diagnostic> hiddenThings() {
        Set<Integer> used = involved(level, solution);
        Simulation sim = new Simulation(level);
        return sim.things().stream()
                .filter(thing -> used.contains(thing.id())
                        && !thing.model().isEmpty()
                        && isHidden(thing)
                        && !continuesVisiblePatch(thing, sim))
                .map(thing -> Diagnostic.error(
                        "hidden",
                        solution.lines().get(0).place(),
                        "terrain hides the " + thing.type() + " at " + thing.tile() + ", which the solution uses"));
    }

    /** Whether it is part of a patch, such as a fuse, that is visible on a neighbouring tile. */
    private boolean continuesVisiblePatch(Thing thing, Simulation sim) {
        return thing.type().body() == null
                && thing.type().isInert()
                && Direction.ALL.stream()
                        .flatMap(way -> sim.thingsOn(thing.tile().next(way)).stream())
                        .anyMatch(next -> next.type().name().equals(thing.type().name()) && !isHidden(next));
    }

    /** Whether the land is between the camera and most of the thing. */
    private boolean isHidden(Thing thing) {
        Vec3 point = thing.position().plus(0, Math.max(0.4f, thing.height() * 0.7f), 0);
        float rise = (float) (StrictMath.tan(StrictMath.toRadians(Terrain.VIEW_DEGREES)) * Math.sqrt(2));
        return IntStream.range(1, 100)
                .mapToObj(step -> point.plus(new Vec3(1, rise, 1).times(step * 0.1f)))
                .anyMatch(at -> level.terrain().top(Tile.at(at).x(), Tile.at(at).y()) > at.y());
    }

    /** The ids of the things that something happens to, or that are moved, while a script is played. */
    static Set<Integer> involved(Level level, Script script) {
        Simulation sim = new Simulation(level);
        List<Thing> initialThings = sim.things();
        Set<Integer> ids = new HashSet<>();
        Bot bot = new Bot(sim, script);
        for (Optional<Command> command = bot.next(); command.isPresent(); command = bot.next()) {
            List<SimEvent> events = sim.step(command.get());
            bot.observe(events);
            for (SimEvent event : events) {
                if (!(event instanceof SimEvent.Reacted reacted)
                        || reacted.event() instanceof Event.BuffAdded
                        || reacted.event() instanceof Event.RecipeFired) {
                    ids.add(event.thing().id());
                } else {
                    Handle source = reacted.event().cause() instanceof Cause.FromProperty from
                            ? from.source()
                            : reacted.event().cause() instanceof Cause.FromHit hit ? hit.source() : null;
                    initialThings.stream()
                            .filter(thing -> thing.handle().equals(source))
                            .forEach(thing -> ids.add(thing.id()));
                    if (reacted.event() instanceof Event.RelayChanged) {
                        ids.add(event.thing().id());
                    }
                }
            }
            ids.add(sim.heroState().carried());
            sim.activeThings().stream().filter(Thing::isMovingPassively).forEach(thing -> ids.add(thing.id()));
            sim.thingsOn(sim.hero().tile()).forEach(thing -> ids.add(thing.id()));
        }
        ids.remove(sim.hero().id());
        return ids;
    }
}
