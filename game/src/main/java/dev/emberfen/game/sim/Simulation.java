package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Direction;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One level's world. The same level and commands always give the same state, at any sensor budget. */
public final class Simulation {
    /** Enough for any level that fits a screen to finish its beats on time. */
    public static final int USUAL_BUDGET = 4000;

    private final World world;
    private final int budget;
    private final Footing footing;
    private final Reach reach;
    private final PathFinder paths;
    private final HeroBehaviour hero;
    private final Grazing grazing;
    private final Slides slides;
    private final Props props;
    private final Vitals vitals;
    private final Reactions reactions;
    private final Runaways runaways;
    private final List<Event> heard = new ArrayList<>();
    private final List<Command> sinceKeyframe = new ArrayList<>();
    private SimSnapshot.Keyframe keyframe;
    private boolean behind;

    public Simulation(Level level) {
        this(level, USUAL_BUDGET);
    }

    /** {@code budget} is the most units of chemistry that one slice may do. */
    public Simulation(Level level, int budget) {
        this.budget = budget;
        world = new World(level);
        footing = new Footing(world);
        reach = new Reach(world, footing);
        vitals = new Vitals(world);
        runaways = new Runaways(level.rules().table());
        props = new Props(world, footing);
        Hazards hazards = new Hazards(world);
        Walker walker = new Walker(world, footing);
        Drifting drifting = new Drifting(world);
        Spawner spawner = new Spawner(world, vitals);
        paths = new PathFinder(world, footing, hazards);
        hero = new HeroBehaviour(world, walker, new Hands(world, reach, walker), new Pushing(world, footing));
        grazing = new Grazing(world, walker, paths, hazards);
        slides = new Slides(world, drifting);
        reactions = new Reactions(world, footing, spawner, vitals, drifting);
        world.elements.listen(heard::add);
        spawner.populate();
        keyframe = takeKeyframe();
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
        hero.step(command);
        forEachBusy(thing -> {
            if (thing.motion() instanceof Motion.Sliding slide) {
                slides.step(thing, slide);
            } else if (thing.type().behaviour() instanceof Behaviour.Graze graze) {
                grazing.step(thing, graze);
            }
        });
        props.step();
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
            world.elements.work(budget);
        }
        if (behind && world.elements.isWorkDone()) {
            endBeat();
        }
        List<SimEvent> events = List.copyOf(world.events);
        world.events.clear();
        return events;
    }

    private void endBeat() {
        behind = false;
        world.elements.beat();
        heard.forEach(reactions::to);
        heard.forEach(runaways::hear);
        heard.clear();
        forEachBusy(vitals::collect);
        if (world.tick % Ticks.PER_KEYFRAME == 0) {
            keyframe = takeKeyframe();
        }
    }

    private void forEachBusy(Consumer<Thing> turn) {
        for (int id = world.things.nextBusy(0); id != Thing.NONE; id = world.things.nextBusy(id + 1)) {
            turn.accept(world.things.get(id));
        }
    }

    private SimSnapshot.Keyframe takeKeyframe() {
        props.forget();
        sinceKeyframe.clear();
        return new SimSnapshot.Keyframe(
                world.tick, world.random, world.outcome, world.things.freeze(), world.elements.snapshot());
    }

    public SimSnapshot snapshot() {
        return new SimSnapshot(keyframe, sinceKeyframe);
    }

    /** Goes to a snapshot's keyframe and plays its commands again. */
    public void restore(SimSnapshot snapshot) {
        keyframe = snapshot.keyframe;
        world.elements.restore(keyframe.elements());
        world.things.restore(keyframe.things()).forEach(world::refreshSight);
        world.tick = keyframe.tick();
        world.random = keyframe.random();
        world.outcome = keyframe.outcome();
        props.forget();
        sinceKeyframe.clear();
        behind = false;
        snapshot.commands.forEach(this::step);
    }

    /** A hash of all state. Bullet differs between platforms, so compare two runs and never store one. */
    public long hash() {
        return StateHash.of(world);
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

    public Mind.Hero heroMind() {
        return world.heroMind();
    }

    /** The thing with this id, unless it is gone. */
    public Optional<Thing> thing(int id) {
        return Optional.ofNullable(world.things.find(id));
    }

    /** Every thing, in id order. */
    public List<Thing> things() {
        return world.things.all();
    }

    public List<Thing> thingsOn(Tile tile) {
        return world.things.on(tile.x(), tile.y());
    }

    /** The things that walk, tumble or slide, in id order. */
    public List<Thing> moving() {
        List<Thing> moving = new ArrayList<>();
        forEachBusy(moving::add);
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

    /** How many things the sensor and buff managers hold. */
    public int awake() {
        return world.elements.awake();
    }

    /** Faults in the rules that play has run into. They are no part of the state. */
    public List<Diagnostic> faults() {
        return runaways.found();
    }

    public Reach reach() {
        return reach;
    }

    public PathFinder paths() {
        return paths;
    }

    /** Whether a fence meets another on that side. */
    public boolean joinsFence(Thing fence, Direction way) {
        return footing.joinsFence(fence, way);
    }

    /** The ways in which a fence reaches out from its post. */
    public List<Direction> rails(Thing fence) {
        return footing.rails(fence);
    }
}
