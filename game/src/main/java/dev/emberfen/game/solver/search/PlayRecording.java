package dev.emberfen.game.solver.search;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Target;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.TargetLocator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Replays a player's commands and lists the tiles where the hero went, with what it did there. */
final class PlayRecording {
    private static final int LONG_PAUSE_TICKS = Ticks.of(1.25);
    private static final int PAUSE_TICKS = Ticks.of(0.4);

    /** How likely it is to matter that the hero was on a tile. */
    enum Importance {
        UNLIKELY,
        LIKELY,
        NEEDED
    }

    /** A tile that the hero left, or did something from, at a tick. */
    record Stop(Tile tile, int tick, Optional<Script.ScriptLine> action, Importance importance) {}

    private final Simulation sim;
    private final List<Stop> stops = new ArrayList<>();
    private int idleTicks;

    private PlayRecording(Level level) {
        sim = new Simulation(level);
    }

    static List<Stop> of(Level level, List<Command> commands) {
        PlayRecording recording = new PlayRecording(level);
        commands.stream()
                .takeWhile(command -> recording.sim.outcome() == Outcome.PLAYING)
                .forEachOrdered(recording::follow);
        recording.stops.add(
                new Stop(recording.sim.hero().tile(), recording.sim.tick(), Optional.empty(), Importance.NEEDED));
        return recording.stops;
    }

    private void follow(Command command) {
        Thing before = sim.hero();
        int tick = sim.tick();
        // What a skill is aimed at may not outlast the tick.
        Optional<Script.ScriptLine> cast = command.action() == Action.CAST
                ? sim.level().grant(command.skill()).map(grant -> cast(grant.skill(), command.aim()))
                : Optional.empty();
        for (SimEvent event : sim.step(command)) {
            if (event instanceof SimEvent.Acted acted) {
                stops.add(new Stop(
                        before.tile(),
                        tick,
                        acted.activity() == HeroActivity.CAST ? cast : action(acted, before),
                        Importance.NEEDED));
            } else if (event instanceof SimEvent.Reacted reacted
                    && sim.heroState().activity() == HeroActivity.NONE) {
                touchedByCarried(reacted)
                        .map(other -> ScriptLines.use(Action.STRIKE, "", targetFor(other)))
                        .filter(this::isNew)
                        .ifPresent(strike ->
                                stops.add(new Stop(before.tile(), tick, Optional.of(strike), Importance.NEEDED)));
            }
        }
        boolean free = sim.heroState().activity() == HeroActivity.NONE;
        idleTicks = !free ? 0 : idleTicks + (command.move().length() == 0 ? 1 : 0);
        if (free && !sim.hero().tile().equals(before.tile())) {
            boolean special = sim.level().terrain().ground(before.tile()).isWater()
                    || sim.thingsOn(before.tile()).stream()
                            .anyMatch(thing -> thing.type().has(Behaviour.Machine.class));
            stops.add(new Stop(
                    before.tile(),
                    tick,
                    Optional.empty(),
                    idleTicks >= LONG_PAUSE_TICKS
                            ? Importance.NEEDED
                            : idleTicks >= PAUSE_TICKS || special ? Importance.LIKELY : Importance.UNLIKELY));
            idleTicks = 0;
        }
    }

    /** A thing that was just lit heats what lit it, which must not count as a second action. */
    private boolean isNew(Script.ScriptLine action) {
        return stops.isEmpty()
                || stops.get(stops.size() - 1)
                        .action()
                        .filter(last -> last.text().equals(action.text()))
                        .isEmpty();
    }

    /**
     * The thing that the carried thing exchanged an element with in passing. A script does this deliberately, by
     * holding the carried thing out.
     */
    private Optional<Thing> touchedByCarried(SimEvent.Reacted reacted) {
        if (!(reacted.event() instanceof Event.BandChanged change
                && change.cause() instanceof Cause.FromProperty from)) {
            return Optional.empty();
        }
        return sim.thing(sim.heroState().carried())
                .flatMap(carried -> from.source().equals(carried.handle())
                        ? Optional.of(reacted.thing())
                        : sim.things().stream()
                                .filter(other -> reacted.thing().id() == carried.id()
                                        && other.handle().equals(from.source()))
                                .findFirst())
                .filter(other -> !other.model().isEmpty());
    }

    private Optional<Script.ScriptLine> action(SimEvent.Acted acted, Thing hero) {
        Vec3 way = GroundMath.between(hero.position(), acted.aim());
        Tile tile = Tile.at(acted.aim());
        return Optional.ofNullable(
                switch (acted.activity()) {
                    case PUSH -> ScriptLines.push(Direction.nearest(way.x(), way.z()));
                    case LIFT ->
                        ScriptLines.use(
                                Action.LIFT,
                                "",
                                targetFor(sim.thing(sim.heroState().carried()).orElse(hero), tile));
                    case DROP -> ScriptLines.use(Action.DROP, tile);
                    case THROW -> ScriptLines.use(Action.THROW, tile);
                    case STRIKE, HOLD_OUT ->
                        ScriptLines.use(
                                Action.STRIKE,
                                "",
                                sim.thingsOn(tile).stream()
                                        .filter(thing -> thing.id() != hero.id())
                                        .findFirst()
                                        .map(this::targetFor)
                                        .orElse(new Target.At(tile)));
                    case NONE, CAST -> null;
                });
    }

    /** A cast at the skill's target, or else at the furthest tile along the aim that a script can name. */
    private Script.ScriptLine cast(Skill skill, Vec3 aim) {
        Vec3 from = sim.hero().position();
        Optional<Target> target = sim.aiming().target(skill, from, aim).map(this::targetFor);
        Vec3 way = GroundMath.between(from, sim.aiming().point(skill, from, aim));
        Tile toward = IntStream.range(0, 10)
                .mapToObj(back -> Tile.at(from.plus(way.times(1 - back / 10f))))
                .filter(tile -> sim.level().terrain().contains(tile.x(), tile.y())
                        && sim.aiming()
                                .reaches(
                                        skill,
                                        sim.hero().tile().centre(from.y()),
                                        new TargetLocator(sim).of(new Target.At(tile))))
                .findFirst()
                .orElse(Tile.at(aim));
        return ScriptLines.use(Action.CAST, skill.name(), target.orElse(new Target.At(toward)));
    }

    /** Refers to a thing by its id if it has one, as it may be elsewhere in another run. */
    private Target targetFor(Thing thing) {
        return targetFor(thing, thing.tile());
    }

    private Target targetFor(Thing thing, Tile tile) {
        String id = thing.id() < sim.level().placements().size()
                ? sim.level().placements().get(thing.id()).id()
                : null;
        return id == null ? new Target.At(tile) : new Target.Named(id, thing.id());
    }
}
