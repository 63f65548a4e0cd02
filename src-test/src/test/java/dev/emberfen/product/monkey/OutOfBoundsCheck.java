package dev.emberfen.product.monkey;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.feature.windfall.Arena;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Finds things outside the world. One may fly or fall off the island, but not far, and not for long. */
final class OutOfBoundsCheck {
    private static final float FURTHEST = 16;
    private static final float LOWEST = -6;
    private static final float HIGHEST = 20;
    private static final int GRACE = Ticks.of(3);

    /** By id, the tick from which a thing has been out of place. */
    private Map<Integer, Integer> since = new HashMap<>();

    /** Call after a rewind, a restart or a load. */
    void forget() {
        since.clear();
    }

    void check(Simulation sim) {
        Map<Integer, Integer> still = new HashMap<>();
        for (Thing thing : sim.things()) {
            if (isLost(thing.position(), sim.level().terrain())) {
                throw new AssertionError("outside the world: " + thing);
            }
            misplacement(thing, sim).ifPresent(where -> {
                int from = since.getOrDefault(thing.id(), sim.tick());
                if (sim.tick() - from > GRACE) {
                    throw new AssertionError(where + " since tick " + from + ": " + thing);
                }
                still.put(thing.id(), from);
            });
        }
        since = still;
    }

    private static boolean isLost(Vec3 at, Terrain terrain) {
        return at.y() < LOWEST
                || at.y() > HIGHEST
                || Math.min(at.x(), at.z()) < -FURTHEST
                || Math.max(at.x() - terrain.width(), at.z() - terrain.depth()) > FURTHEST;
    }

    /** What is carried may be held out over anything, and a fallen hero stays where he fell. */
    private static Optional<String> misplacement(Thing thing, Simulation sim) {
        if (thing.motion() instanceof Motion.Carried
                || (thing.id() == sim.hero().id() && sim.outcome() != Outcome.PLAYING)) {
            return Optional.empty();
        }
        Terrain terrain = sim.level().terrain();
        Tile tile = thing.tile();
        if (!terrain.contains(tile.x(), tile.y())) {
            return Optional.of("off the map");
        }
        if (thing.position().y() + Math.max(0.1f, thing.height() / 2) < terrain.top(tile.x(), tile.y())) {
            return Optional.of("under the ground");
        }
        return Arena.of(sim.level())
                .filter(arena -> thing.type().has(Behaviour.Pickup.class)
                        || thing.id() == sim.hero().id())
                .filter(arena -> !holds(arena, thing.position()))
                .map(arena -> "out of the arena");
    }

    private static boolean holds(Arena arena, Vec3 at) {
        return at.x() >= arena.low().x()
                && at.x() <= arena.high().x()
                && at.z() >= arena.low().z()
                && at.z() <= arena.high().z()
                && at.y() <= arena.high().y();
    }
}
