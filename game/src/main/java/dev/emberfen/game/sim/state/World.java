package dev.emberfen.game.sim.state;

import dev.emberfen.elements.ElementWorld;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Wiring;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Trigger;
import java.util.ArrayList;
import java.util.List;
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
    private final List<Listener> listeners = new ArrayList<>();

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

    public Behaviour.Hero heroBehaviour() {
        return hero().type().find(Behaviour.Hero.class).orElseThrow();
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
        if (!old.position().equals(thing.position()) || !old.motion().equals(thing.motion())) {
            if (!(thing.motion() instanceof Motion.Carried) && !old.position().equals(thing.position())) {
                elements.move(thing.handle(), thing.position());
            }
        } else if (old.facing() == thing.facing()
                && old.states().equals(thing.states())
                && old.health().equals(thing.health())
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
        for (Thing other : things.around(support.position(), 1)) {
            if (other.id() != support.id()
                    && other.motion() instanceof Motion.Loose loose
                    && loose.asleep()
                    && other.position().y() > support.bottom() + 0.02f
                    && GroundMath.distance(other.position(), support.position())
                            < 1.42f * (other.radius() + support.radius())) {
                put(other.moved(other.position(), Motion.Loose.released(loose.rotation())));
            }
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
        if (!thing.type().continuousEffectTypes().contains(effectClass)) {
            return List.of();
        }
        List<T> found = new ArrayList<>(0);
        for (String trait : thing.type().traits()) {
            collect(thing, trait, effectClass, found);
        }
        for (Buff state : elements.states(thing.handle())) {
            collect(thing, state.name(), effectClass, found);
        }
        return found;
    }

    private static <T extends Effect> void collect(Thing thing, String buff, Class<T> effectClass, List<T> found) {
        for (Effect effect : thing.type().effects(Trigger.WHILE, buff)) {
            if (effectClass.isInstance(effect)) {
                found.add(effectClass.cast(effect));
            }
        }
    }

    public boolean has(Thing thing, Class<? extends Effect> effectClass) {
        return !activeEffects(thing, effectClass).isEmpty();
    }

    public boolean isImmobilised(Thing thing) {
        return has(thing, Effect.Still.class);
    }

    /** What its buffs multiply a walker's speed by. */
    public float speedFactor(Thing thing) {
        float factor = 1;
        for (Effect.Speed speed : activeEffects(thing, Effect.Speed.class)) {
            factor *= speed.factor();
        }
        return Math.max(Effect.Speed.SLOWEST, Math.min(Effect.Speed.FASTEST, factor));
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
