package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Property;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.feature.windfall.Arena;
import dev.emberfen.game.sim.effect.RunawayReporter;
import dev.emberfen.game.sim.grid.PathFinder;
import dev.emberfen.game.sim.grid.Vision;
import dev.emberfen.game.sim.hero.Aiming;
import dev.emberfen.game.sim.hero.Reach;
import dev.emberfen.game.sim.hero.WinCondition;
import dev.emberfen.game.sim.signal.Signals;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Plane;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One level's world. The same level and commands always give the same state, at any sensor budget. */
public final class Simulation {
    /** Enough for any level that fits a screen to finish its beats on time. */
    public static final int USUAL_BUDGET = 4000;

    private final World world;
    private final int budget;
    private final CoreSystems systems;
    private final RunawayReporter runaways;
    private final List<Event> heard = new ArrayList<>();
    private final List<Command> sinceKeyframe = new ArrayList<>();
    private Keyframe keyframe;
    private boolean behind;
    private int lastSlice;

    public Simulation(Level level) {
        this(level, USUAL_BUDGET);
    }

    /** {@code budget} is the most units of chemistry that one slice may do. */
    public Simulation(Level level, int budget) {
        this.budget = budget;
        world = new World(level);
        systems = new CoreSystems(world);
        runaways = new RunawayReporter(level.rules().table());
        world.elements.listen(heard::add);
        systems.start();
        keyframe = takeKeyframe();
    }

    /** A world whose chances fall out differently for each seed. */
    public static Simulation seeded(Level level, long seed) {
        Simulation sim = new Simulation(level);
        sim.world.randomState = seed;
        sim.keyframe = sim.takeKeyframe();
        return sim;
    }

    /** One whole tick, with however many slices its beat needs. */
    public List<SimEvent> step(Command command) {
        List<SimEvent> events = new ArrayList<>(begin(command));
        while (behind) {
            events.addAll(catchUp());
        }
        return events;
    }

    /** One tick with one slice of chemistry. If that leaves it {@link #isBehind() behind}, {@link #catchUp} is next. */
    public List<SimEvent> begin(Command command) {
        if (behind) {
            throw new IllegalStateException("the last tick's beat is not finished");
        }
        sinceKeyframe.add(command);
        systems.tick(command);
        world.tick++;
        behind = world.tick % Ticks.PER_BEAT == 0;
        return catchUp();
    }

    /** Whether a beat is due and still has work left. Hero, physics and the tick count wait for it. */
    public boolean isBehind() {
        return behind;
    }

    /** One more slice of chemistry, which is not a tick. */
    public List<SimEvent> catchUp() {
        if (behind || world.tick % Ticks.PER_BEAT != 0) {
            lastSlice = world.elements.work(budget);
        }
        if (behind && world.elements.isWorkDone()) {
            endBeat();
        }
        List<SimEvent> events = List.copyOf(world.events);
        world.events.clear();
        return events;
    }

    /** The units of chemistry that the last slice did. */
    public int lastSlice() {
        return lastSlice;
    }

    private void endBeat() {
        behind = false;
        world.elements.beat();
        systems.beat(heard);
        heard.forEach(runaways::hear);
        heard.clear();

        if (world.tick % Ticks.PER_KEYFRAME == 0) {
            keyframe = takeKeyframe();
        }
    }

    private Keyframe takeKeyframe() {
        systems.forget();
        sinceKeyframe.clear();
        return new Keyframe(
                world.tick,
                world.randomState,
                world.outcome,
                world.signals.state(),
                world.respreadLimit.freeze(),
                world.things.freeze(),
                world.elements.snapshot());
    }

    public SimSnapshot snapshot() {
        return new SimSnapshot(keyframe, sinceKeyframe);
    }

    /** Goes to a snapshot's keyframe and plays its commands again. */
    public void restore(SimSnapshot snapshot) {
        restore(snapshot.keyframe());
        snapshot.commands().forEach(this::step);
    }

    public void restore(Keyframe to) {
        keyframe = to;
        world.elements.restore(to.elements);

        world.things.restore(to.things).forEach(world::refreshSight);
        world.things.forEachActive(thing -> world.refreshSight(thing.tile()));
        world.signals.restore(to.signals);
        world.respreadLimit.restore(to.relapses);
        world.tick = to.tick;
        world.randomState = to.random;
        world.outcome = to.outcome;
        systems.forget();
        sinceKeyframe.clear();
        behind = false;
    }

    /** The last keyframe, which is of this very tick if that is a multiple of {@link Ticks#PER_KEYFRAME}. */
    public Keyframe keyframe() {
        return keyframe;
    }

    /** A cheap check of the state, to be compared with that of another run at the same tick. */
    public int digest() {
        return StateHash.digest(world);
    }

    /** A hash of all state. Bullet differs between platforms, so compare two runs and never store one. */
    public long hash() {
        return StateHash.of(world);
    }

    public World world() {
        return world;
    }

    public Level level() {
        return world.level;
    }

    public int tick() {
        return world.tick;
    }

    public Outcome outcome() {
        return world.outcome;
    }

    public Thing hero() {
        return world.hero();
    }

    /** Present in a round of the arcade. */
    public Optional<Arena> arena() {
        return world.arena;
    }

    /** Only where there is an {@link #arena}. */
    public BehaviourState.Round round() {
        return world.round();
    }

    public BehaviourState.Hero heroState() {
        return world.heroState();
    }

    /** The thing with this id, unless it is gone. */
    public Optional<Thing> thing(int id) {
        return Optional.ofNullable(world.things.find(id));
    }

    public boolean has(Thing thing) {
        return world.things.find(thing.id()) != null;
    }

    /** A thing as it is now, or if it is gone as it was given. */
    public Thing now(Thing thing) {
        return Objects.requireNonNullElse(world.things.find(thing.id()), thing);
    }

    /** The things within so many tiles of a point, each way. */
    public List<Thing> around(Vec3 point, int tiles) {
        return world.things.around(point, tiles);
    }

    /** Every thing, in id order. */
    public List<Thing> things() {
        return world.things.all();
    }

    public List<Thing> thingsOn(Tile tile) {
        return world.things.on(tile.x(), tile.y());
    }

    /** The things that walk, tumble, slide or fly, and the machines, in id order. */
    public List<Thing> moving() {
        List<Thing> moving = new ArrayList<>();
        world.things.forEachActive(moving::add);
        return moving;
    }

    public List<Buff> states(Thing thing) {
        return world.elements.states(thing.handle());
    }

    /** Seconds until a state runs out: 0 if it is not held, and infinity if it never will. */
    public float secondsLeft(Thing thing, Buff state) {
        int beats = world.elements.beatsLeft(thing.handle(), state.name());
        return beats == Beats.FOREVER ? Float.POSITIVE_INFINITY : (float) beats / Beats.PER_SECOND;
    }

    public int sensed(Thing thing, Element element) {
        return world.elements.value(thing.handle(), element);
    }

    /** The push of the wind that the thing felt in the last beat. */
    public Vec3 wind(Thing thing) {
        return world.elements.push(thing.handle(), Elements.WIND);
    }

    /** How many things the sensor and buff managers hold. */
    public int awake() {
        return world.elements.awake();
    }

    public boolean isAwake(Thing thing) {
        return world.elements.isAwake(thing.handle());
    }

    /** What the thing gives off in every beat now. */
    public List<Property> emissions(Thing thing) {
        Stream<Property> spouted = thing.type().behaviour() instanceof Behaviour.Spout spout
                        && thing.machine().on()
                ? spout.hit().doses().stream()
                        .map(dose -> new Property(
                                dose,
                                Hits.aimed(spout.hit(), Plane.heading(thing.facing()))
                                        .shape()))
                : Stream.empty();
        return Stream.concat(
                        world.activeEffects(thing, Effect.Emit.class).stream().map(Effect.Emit::property), spouted)
                .toList();
    }

    /** The first tile that stops elements on their way from one point to another, if any does. */
    public Optional<Tile> obstacle(Vec3 from, Vec3 to) {
        return world.sight.obstacle(from, to);
    }

    /** Offers a buff from nowhere. It is no command, so this world cannot then be played again from its past. */
    public void offer(Thing thing, Buff buff) {
        world.elements.offer(thing.handle(), buff.name());
    }

    /** Faults in the rules that play has run into. They are no part of the state. */
    public List<Diagnostic> faults() {
        return runaways.found();
    }

    public Reach reach() {
        return systems.reach;
    }

    public Aiming aiming() {
        return systems.aiming;
    }

    public Vision vision() {
        return systems.vision;
    }

    public WinCondition goal() {
        return systems.goal;
    }

    public Signals signals() {
        return world.signals;
    }

    /** Whether the thing's traits and states give it an effect of this sort now. */
    public boolean has(Thing thing, Class<? extends Effect> sort) {
        return world.has(thing, sort);
    }

    public PathFinder paths() {
        return systems.paths;
    }

    /** Whether a fence meets another on that side. */
    public boolean joinsFence(Thing fence, Direction way) {
        return systems.footing.joinsFence(fence, way);
    }

    /** The ways in which a fence reaches out from its post. */
    public List<Direction> rails(Thing fence) {
        return systems.footing.rails(fence);
    }
}
