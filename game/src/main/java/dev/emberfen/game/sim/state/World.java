package dev.emberfen.game.sim.state;

import dev.emberfen.elements.ElementWorld;
import dev.emberfen.elements.Snapshot;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Wiring;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The mutable state that all systems share, and the methods that change it consistently. */
public final class World {
    /** In tiles per second squared. A tile is about a metre, but true gravity looks floaty at this scale. */
    public static final float GRAVITY = 16;

    /** Anything lower than this has fallen out of the world. */
    public static final float KILL_HEIGHT = -5;

    /** Is notified of each thing that is changed or removed. */
    public interface Listener {
        void changed(Thing was, Thing now);

        void removed(Thing thing);
    }

    private static final long SEED = 0x656d62657266656eL;

    public final Level level;
    public final Terrain terrain;
    public final ThingStore things;
    public final LineOfSight sight;
    public final ElementWorld elements;
    public final BehaviourSystems systems;
    public final List<SimEvent> events = new ArrayList<>();
    public final int heroId;

    /** The ids of the things that a scene moves, and that do nothing by themselves. */
    public final BitSet puppets = new BitSet();

    private final List<Listener> listeners = new ArrayList<>();
    private final HeldEffects held;
    private final Behaviour.Hero heroBehaviour;

    public int tick;
    public long randomState = SEED;
    public Outcome outcome = Outcome.PLAYING;

    public World(Level level) {
        this.level = level;
        terrain = level.terrain();

        things = new ThingStore(terrain);
        sight = new LineOfSight(terrain);
        elements = level.rules().elementWorld(sight);
        systems = new BehaviourSystems(things);
        heroId = IntStream.range(0, level.placements().size())
                .filter(id -> level.placements().get(id).type().has(Behaviour.Hero.class))
                .findFirst()
                .orElseThrow();
        heroBehaviour =
                level.placements().get(heroId).type().find(Behaviour.Hero.class).orElseThrow();
        held = new HeldEffects(elements, things);
    }

    /** Puts the things and the elements back as they were. */
    public void restore(ThingStore.Frozen frozen, Snapshot snapshot) {
        elements.restore(snapshot);
        things.restore(frozen).forEach(this::refreshSight);
        things.forEachActive(thing -> refreshSight(thing.tile()));
        held.refreshAll();
    }

    public void listen(Listener listener) {
        listeners.add(listener);
    }

    public Thing hero() {
        return things.get(heroId);
    }

    public HeroState heroState() {
        return hero().state(HeroState.class);
    }

    /** Whether the hero is at a thing that has no body. That is short of the next tile, so never over a fence or a gap. */
    public boolean isTouchedByHero(Thing thing) {
        Vec3 hero = hero().position();
        return outcome == Outcome.PLAYING
                && GroundMath.distance(hero, thing.position()) < 0.48f
                && Math.abs(hero.y() - thing.position().y()) < Terrain.STEP * 0.75f;
    }

    public Behaviour.Hero heroBehaviour() {
        return heroBehaviour;
    }

    /** A thing's signal wiring. A thing that the level did not place has none. */
    public Wiring wiring(Thing thing) {
        return thing.id() < level.placements().size()
                ? level.placements().get(thing.id()).wiring()
                : Wiring.NONE;
    }

    /** Stores a changed thing, and tells the elements if it has moved. */
    public void put(Thing thing) {
        Thing old = things.get(thing.id());
        boolean moved = !old.position().equals(thing.position());
        if (moved || !Objects.equals(old.motion(), thing.motion())) {
            if (moved && !(thing.motion() instanceof Motion.Carried)) {
                elements.move(thing.handle(), thing.position());
            }
        } else if (old.facing() == thing.facing()
                && old.states().equals(thing.states())
                && Objects.equals(old.health(), thing.health())
                && old.model().equals(thing.model())) {
            return;
        }
        things.set(thing.id(), thing);
        for (int index = 0; index < listeners.size(); index++) {
            listeners.get(index).changed(old, thing);
        }
    }

    /** Removes a thing. The hero is defeated instead of removed, and a controller is never removed. */
    public void remove(Thing thing, SimEvent.RemovalCause cause) {
        if (thing.id() == heroId) {
            end(Outcome.DEFEATED);
            return;
        }
        if (thing.type().has(Behaviour.Controller.class)) {
            return;
        }
        things.set(thing.id(), null);
        elements.remove(thing.handle());
        if (heroState().carried() == thing.id()) {
            put(hero().withState(heroState().carrying(Thing.NONE)));
        }
        if (thing.is(Body::opaque)) {
            refreshSight(thing.tile());
        }
        if (thing.type().body() != null) {
            wakeAbove(thing);
        }
        listeners.forEach(listener -> listener.removed(thing));
        events.add(new SimEvent.Removed(thing, cause));
        if (thing.type().precious()) {
            end(Outcome.LOST);
        }
    }

    public void refreshSight(Tile tile) {
        sight.refresh(tile, things.on(tile.x(), tile.y()));
    }

    /** Wakes what may have been resting on or against a thing that is going away. */
    public void wakeAbove(Thing support) {
        Tile middle = support.tile();
        for (int y = middle.y() - 1; y <= middle.y() + 1; y++) {
            for (int x = middle.x() - 1; x <= middle.x() + 1; x++) {
                List<Thing> others = things.on(x, y);
                for (int index = 0; index < others.size(); index++) {
                    wakeIfAbove(others.get(index), support);
                }
            }
        }
    }

    private void wakeIfAbove(Thing other, Thing support) {
        if (other.id() != support.id()
                && other.motion() instanceof Motion.Loose loose
                && loose.asleep()
                && other.position().y() > support.bottom() + 0.02f
                && GroundMath.distance(other.position(), support.position())
                        < 1.42f * (other.radius() + support.radius())) {
            put(other.moved(other.position(), Motion.Loose.released(loose.rotation())));
        }
    }

    public void end(Outcome result) {
        if (outcome == Outcome.PLAYING) {
            outcome = result;
            events.add(new SimEvent.Ended(hero(), result));
        }
    }

    /** The lasting effects of one class that a thing's traits and states currently give it. */
    public <T extends Effect> List<T> activeEffects(Thing thing, Class<T> effectClass) {
        return held.of(thing).of(effectClass);
    }

    public boolean has(Thing thing, Class<? extends Effect> effectClass) {
        return held.of(thing).has(effectClass);
    }

    /** In table order. */
    public List<Buff> states(Thing thing) {
        return held.of(thing).states;
    }

    public List<Effect.Emit> emissions(Thing thing) {
        return held.of(thing).emissions;
    }

    /** Whether a state makes a floor of it, as ice is. */
    public boolean isFloor(Thing thing) {
        return held.of(thing).isFloor;
    }

    public boolean isImmobilised(Thing thing) {
        return held.of(thing).isStill;
    }

    /** What its buffs multiply a walker's speed by. */
    public float speedFactor(Thing thing) {
        return held.of(thing).speedFactor;
    }

    /** Its body's friction, or what a buff has put in its place. */
    public float friction(Thing thing) {
        List<Effect.Friction> changed = activeEffects(thing, Effect.Friction.class);
        Body body = thing.type().body();
        return !changed.isEmpty() ? changed.get(0).friction() : body == null ? 0 : body.friction();
    }

    /** A uniform random number between two bounds. */
    public float random(float min, float max) {
        return min + (max - min) * random(1 << 20) / (1 << 20);
    }

    /** A weighted random choice. At least one weight must be above zero. */
    public <T> T pick(List<T> choices, ToDoubleFunction<T> weight) {
        double left = random(0, 1) * choices.stream().mapToDouble(weight).sum();
        for (T choice : choices) {
            left -= weight.applyAsDouble(choice);
            if (left < 0) {
                return choice;
            }
        }
        return choices.get(choices.size() - 1);
    }

    /** From 0 up to but not including {@code bound}, from the one random source (SplitMix64). */
    public int random(int bound) {
        randomState += 0x9e3779b97f4a7c15L;
        long mixed = (randomState ^ (randomState >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return Math.floorMod(mixed ^ (mixed >>> 31), bound);
    }
}
