package dev.emberfen.game.sim;

import dev.emberfen.elements.ElementWorld;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.Arena;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Effect;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.Terrain;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.content.Trigger;
import dev.emberfen.game.content.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The state that every part of the simulation works on, and the few ways of changing it that keep it consistent. */
final class World {
    private static final long SEED = 0x656d62657266656eL;

    final Level level;
    final Terrain terrain;
    final Things things;
    final SightLines sight;
    final ElementWorld elements;
    final Signals signals;
    final Supports supports;
    final Relapses relapses;
    final List<SimEvent> events = new ArrayList<>();
    final int heroId;
    /** Present in a round of the arcade. */
    final Optional<Arena> arena;

    int tick;
    long random = SEED;
    Outcome outcome = Outcome.PLAYING;

    World(Level level) {
        this.level = level;
        terrain = level.terrain();
        arena = Arena.of(level);
        things = new Things(terrain);
        sight = new SightLines(terrain);
        elements = level.rules().elementWorld(sight);
        supports = new Supports(this);
        relapses = new Relapses(this);
        elements.filterLinks(relapses);
        signals = new Signals(this, level.placements());
        heroId = IntStream.range(0, level.placements().size())
                .filter(id -> level.placements().get(id).type().behaviour() instanceof Behaviour.Hero)
                .findFirst()
                .orElseThrow();
    }

    Thing hero() {
        return things.get(heroId);
    }

    Mind.Hero heroMind() {
        return (Mind.Hero) hero().mind();
    }

    Behaviour.Hero heroTuning() {
        return (Behaviour.Hero) hero().type().behaviour();
    }

    /** Only where there is an {@link #arena}. */
    Mind.Round round() {
        return (Mind.Round) weather().mind();
    }

    Thing weather() {
        return things.get(arena.orElseThrow().weatherId());
    }

    void put(Mind.Round round) {
        put(weather().thinking(round));
    }

    /** A thing that the level did not place has none. */
    Wiring wiring(Thing thing) {
        return thing.id() < level.placements().size()
                ? level.placements().get(thing.id()).wiring()
                : Wiring.NONE;
    }

    /** Stores a changed thing, and tells the elements if it has moved. */
    void put(Thing thing) {
        Thing old = things.get(thing.id());
        if (!old.position().equals(thing.position()) || !old.motion().equals(thing.motion())) {
            if (!(thing.motion() instanceof Motion.Carried) && !old.position().equals(thing.position())) {
                elements.move(thing.handle(), thing.position());
            }
        } else if (old.facing() == thing.facing()
                && old.mind().equals(thing.mind())
                && old.health().equals(thing.health())
                && old.model().equals(thing.model())) {
            return;
        }
        things.set(thing.id(), thing);
        supports.changed(old, thing);
    }

    /** Takes a thing out of the world. The hero stays, defeated, and so does the weather. */
    void remove(Thing thing, SimEvent.Fate fate) {
        if (thing.id() == heroId) {
            end(Outcome.DEFEATED);
            return;
        }
        if (thing.mind() instanceof Mind.Round) {
            return;
        }
        things.set(thing.id(), null);
        elements.remove(thing.handle());
        if (heroMind().carried() == thing.id()) {
            put(hero().thinking(heroMind().carrying(Thing.NONE)));
        }
        if (thing.is(Body::opaque)) {
            refreshSight(thing.tile());
        }
        if (thing.type().body() != null) {
            wakeAbove(thing);
        }
        supports.shifted(thing);
        events.add(new SimEvent.Removed(thing, fate));
        if (thing.type().precious()) {
            end(Outcome.LOST);
        }
    }

    void refreshSight(Tile tile) {
        sight.refresh(tile, things.on(tile.x(), tile.y()));
    }

    /** Wakes what may have been resting on or against a thing that is going away. */
    void wakeAbove(Thing support) {
        for (Thing other : things.around(support.position(), 1)) {
            if (other.id() != support.id()
                    && other.motion() instanceof Motion.Loose loose
                    && loose.asleep()
                    && other.position().y() > support.bottom() + 0.02f
                    && Plane.distance(other.position(), support.position())
                            < 1.42f * (other.radius() + support.radius())) {
                put(other.moved(other.position(), Motion.Loose.released(loose.rotation())));
            }
        }
    }

    void end(Outcome how) {
        if (outcome == Outcome.PLAYING) {
            outcome = how;
            events.add(new SimEvent.Ended(hero(), how));
        }
    }

    /** The lasting effects of one sort that a thing's traits and states give it now. */
    <T extends Effect> List<T> ongoing(Thing thing, Class<T> sort) {
        if (!thing.type().lasting().contains(sort)) {
            return List.of();
        }
        List<T> found = new ArrayList<>(0);
        for (String trait : thing.type().traits()) {
            collect(thing, trait, sort, found);
        }
        for (Buff state : elements.states(thing.handle())) {
            collect(thing, state.name(), sort, found);
        }
        return found;
    }

    private static <T extends Effect> void collect(Thing thing, String buff, Class<T> sort, List<T> found) {
        for (Effect effect : thing.type().effects(Trigger.WHILE, buff)) {
            if (sort.isInstance(effect)) {
                found.add(sort.cast(effect));
            }
        }
    }

    boolean has(Thing thing, Class<? extends Effect> sort) {
        return !ongoing(thing, sort).isEmpty();
    }

    boolean isStill(Thing thing) {
        return has(thing, Effect.Still.class);
    }

    /** Its body's friction, or what a buff has put in its place. */
    float friction(Thing thing) {
        List<Effect.Friction> changed = ongoing(thing, Effect.Friction.class);
        Body body = thing.type().body();
        return !changed.isEmpty() ? changed.get(0).friction() : body == null ? 0 : body.friction();
    }

    /** Anywhere between two numbers. */
    float roll(float least, float most) {
        return least + (most - least) * roll(1 << 20) / (1 << 20);
    }

    /** One of some choices, each as likely as its weight. Some must weigh more than nothing. */
    <T> T pick(List<T> choices, ToDoubleFunction<T> weight) {
        double left = roll(0, 1) * choices.stream().mapToDouble(weight).sum();
        for (T choice : choices) {
            left -= weight.applyAsDouble(choice);
            if (left < 0) {
                return choice;
            }
        }
        return choices.get(choices.size() - 1);
    }

    /** From 0 up to but not including {@code bound}, from the one random source (SplitMix64). */
    int roll(int bound) {
        random += 0x9e3779b97f4a7c15L;
        long mixed = (random ^ (random >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return Math.floorMod(mixed ^ (mixed >>> 31), bound);
    }
}
