package dev.emberfen.game.sim;

import dev.emberfen.elements.Relaying;
import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.core.Handle;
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
import dev.emberfen.game.sim.effect.Coverage;
import dev.emberfen.game.sim.grid.PathFinder;
import dev.emberfen.game.sim.grid.Vision;
import dev.emberfen.game.sim.hero.Aiming;
import dev.emberfen.game.sim.hero.Reach;
import dev.emberfen.game.sim.hero.Refusals;
import dev.emberfen.game.sim.signal.SignalView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroState;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A read-only view of a simulation, for rendering, audio, screens and the search. */
public abstract sealed class SimView permits Simulation {
    final CoreSystems core;
    final World world;

    private final boolean scored;

    SimView(CoreSystems core) {
        scored = core.world.level.isScored();
        this.core = core;
        world = core.world;
    }

    /** A level as it starts. */
    public static SimView startOf(Level level) {
        return new Simulation(level);
    }

    /** As {@link Level#isScored}, which is too slow to ask in every frame. */
    public boolean isScored() {
        return scored;
    }

    /** A cheap checksum of the state, to compare with another run's at the same tick. */
    public int digest() {
        return StateHash.digest(core);
    }

    /** A hash of all state. Bullet differs between platforms, so compare two runs and never store one. */
    public long hash() {
        return StateHash.of(core);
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

    public HeroState heroState() {
        return world.heroState();
    }

    /** The thing with this id, unless it is gone. */
    public Optional<Thing> thing(int id) {
        return Optional.ofNullable(world.things.find(id));
    }

    public boolean has(Thing thing) {
        return world.things.find(thing.id()) != null;
    }

    /** The current version of a thing, or the argument itself if the thing is gone. */
    public Thing latest(Thing thing) {
        return Objects.requireNonNullElse(world.things.find(thing.id()), thing);
    }

    /** The things within {@code tiles} tiles of a point along each axis. */
    public List<Thing> around(Vec3 point, int tiles) {
        return world.things.around(point, tiles);
    }

    /** Every thing, in id order. */
    public List<Thing> things() {
        return world.things.all();
    }

    public List<Thing> thingsOn(int x, int y) {
        return world.things.on(x, y);
    }

    public List<Thing> thingsOn(Tile tile) {
        return world.things.on(tile.x(), tile.y());
    }

    /** The things that walk, tumble, slide or fly, and the machines, in id order. */
    public List<Thing> activeThings() {
        List<Thing> moving = new ArrayList<>();
        world.things.forEachActive(moving::add);
        return moving;
    }

    public boolean isAnythingMovingPassively() {
        for (int id = world.things.nextActive(0); id >= 0; id = world.things.nextActive(id + 1)) {
            if (world.things.get(id).isMovingPassively()) {
                return true;
            }
        }
        return false;
    }

    public List<Buff> states(Thing thing) {
        return world.states(thing);
    }

    /** Seconds until a state runs out: 0 if it is not held, and infinity if it never will. */
    public float secondsLeft(Thing thing, Buff state) {
        int beats = world.elements.beatsLeft(thing.handle(), state.name());
        return beats == Beats.FOREVER ? Float.POSITIVE_INFINITY : (float) beats / Beats.PER_SECOND;
    }

    /** What its buffs multiply a walker's speed by. */
    public float speedFactor(Thing thing) {
        return world.speedFactor(thing);
    }

    public int sensed(Thing thing, Element element) {
        return world.elements.value(thing.handle(), element);
    }

    /** The push of the wind that the thing felt in the last beat. */
    public Vec3 wind(Thing thing) {
        return world.elements.push(thing.handle(), Elements.WIND);
    }

    /** How many things are awake in the element library's sensor and buff managers. */
    public int awakeCount() {
        return world.elements.awake();
    }

    public boolean isAwake(Thing thing) {
        return world.elements.isAwake(thing.handle());
    }

    /** The elements that the thing currently emits in every beat. */
    public List<Property> emissions(Thing thing) {
        Stream<Property> spouted =
                thing
                        .type()
                        .find(Behaviour.Emitter.class)
                        .filter(emitter -> thing.isOn(Behaviour.Emitter.class))
                        .stream()
                        .map(emitter -> Hits.aimed(emitter.hit(), GroundMath.heading(thing.facing())))
                        .flatMap(hit -> hit.doses().stream().map(dose -> new Property(dose, hit.shape())));
        return Stream.concat(world.emissions(thing).stream().map(Effect.Emit::property), spouted)
                .toList();
    }

    public List<Effect.Relay> relays(Thing thing) {
        return world.activeEffects(thing, Effect.Relay.class);
    }

    /** The sounds that the thing's traits and states loop. */
    public List<Effect.Sound> loopedSounds(Thing thing) {
        return world.activeEffects(thing, Effect.Sound.class);
    }

    /** What the thing passes on as a live relay, and from which neighbour. Empty for most things. */
    public List<Relaying> relaying(Thing thing) {
        return world.elements.relaying(thing.handle());
    }

    /** The neighbour that a relay is fed by, unless that is gone or was a hit from nowhere. */
    public Optional<Thing> sourceOf(Relaying relaying) {
        Handle source = relaying.source();
        return Optional.ofNullable(source == null ? null : world.things.find(source));
    }

    /** The first tile that stops elements on their way from one point to another, if any does. */
    public Optional<Tile> obstacle(Vec3 from, Vec3 to) {
        return world.sight.obstacle(from, to);
    }

    /** The height of the ground under a point, stairs included. */
    public float groundAt(Vec3 point) {
        return core.footing.ground(Tile.at(point), point);
    }

    /** The height at which the hero would stand, on stepping to a point; minus infinity over a gap. */
    public float heroFloor(Vec3 point) {
        return core.footing.floor(Tile.at(point), point, hero());
    }

    public Reach reach() {
        return core.reach;
    }

    public Aiming aiming() {
        return core.aiming;
    }

    public Refusals refusals() {
        return core.refusals;
    }

    public Coverage coverage() {
        return new Coverage(world);
    }

    /** This moment, which another simulation of the level can go on from. */
    public abstract SimSnapshot snapshot();

    public Vision vision() {
        return core.vision;
    }

    /** Whether an exit would let the hero out. */
    public boolean isOpen(Thing exit) {
        return core.winCondition.isOpen(exit);
    }

    /** Whether the level has a wisp, and the hero has caught it; or all, if it has several. */
    public boolean hasCaughtWisp() {
        boolean any = false;
        for (int id = world.things.nextActive(0); id >= 0; id = world.things.nextActive(id + 1)) {
            Thing thing = world.things.get(id);
            if (thing.type().has(Behaviour.Prize.class)) {
                if (!thing.stateOf(Behaviour.Prize.class).isTaken()) {
                    return false;
                }
                any = true;
            }
        }
        return any;
    }

    public SignalView signals() {
        return core.signals;
    }

    /** Whether the thing's traits and states currently give it an effect of this class. */
    public boolean has(Thing thing, Class<? extends Effect> effectClass) {
        return world.has(thing, effectClass);
    }

    public PathFinder paths() {
        return core.paths;
    }

    /** Whether a fence meets another on that side. */
    public boolean joinsFence(Thing fence, Direction direction) {
        return core.footing.joinsFence(fence, direction);
    }

    /** The directions in which a fence has rails from its post. */
    public List<Direction> rails(Thing fence) {
        return core.footing.rails(fence);
    }
}
