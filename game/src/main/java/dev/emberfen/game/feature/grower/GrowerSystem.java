package dev.emberfen.game.feature.grower;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.effect.Spawner;
import dev.emberfen.game.sim.grid.Clearance;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.List;

/** Finds the bare tiles around a grower, waits, and fills them. */
record GrowerSystem(World world, Clearance clearance, Spawner spawner) implements BehaviourSystem<Grower> {
    @Override
    public void work(Thing thing, Grower grower) {
        GrowerState state = thing.state(GrowerState.class);
        if (state.on() && world.tick < state.due()) {
            return;
        }
        ThingType type = world.level.rules().thing(grower.thing());
        List<Vec3> bare = state.on() ? bareSpots(thing, type, grower.reach()) : List.of();
        if (state.due() > 0 && !bare.isEmpty()) {
            bare.forEach(spot -> spawner.spawn(type, spot, thing.facing()));
            world.events.add(new SimEvent.Made(thing));
        }
        boolean counting = state.due() == 0 && !bare.isEmpty();
        world.put(thing.withState(new GrowerState(state.on(), counting ? world.tick + Ticks.of(grower.every()) : 0)));
    }

    /** Nothing grows uphill or through a wall, and nothing with a body where there is one already. */
    private List<Vec3> bareSpots(Thing grower, ThingType type, float radius) {
        List<Vec3> spots = new ArrayList<>();
        Tile middle = grower.tile();
        int tiles = (int) radius;
        for (int y = middle.y() - tiles; y <= middle.y() + tiles; y++) {
            for (int x = middle.x() - tiles; x <= middle.x() + tiles; x++) {
                Tile tile = new Tile(x, y);
                if (isBare(tile, type) && GroundMath.distance(tile.centre(0), middle.centre(0)) <= radius) {
                    clearance
                            .driftSpot(tile, grower.position().y())
                            .filter(spot -> world.sight.clear(
                                    grower.position(),
                                    GroundMath.atHeight(spot, grower.position().y())))
                            .ifPresent(spots::add);
                }
            }
        }
        return spots;
    }

    private boolean isBare(Tile tile, ThingType type) {
        for (int step = 0; step < 9; step++) {
            // The tile itself first, as that most often settles it.
            int around = (step + 4) % 9;
            List<Thing> there = world.things.on(tile.x() + around % 3 - 1, tile.y() + around / 3 - 1);
            for (int index = 0; index < there.size(); index++) {
                Thing other = there.get(index);
                boolean clashes = other.type().name().equals(type.name())
                        || (type.body() != null && other.type().body() != null);
                if (clashes && other.destination().equals(tile)) {
                    return false;
                }
            }
        }
        return true;
    }
}
