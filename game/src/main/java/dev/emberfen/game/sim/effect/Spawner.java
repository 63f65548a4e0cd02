package dev.emberfen.game.sim.effect;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.grid.StartPlacement;
import dev.emberfen.game.sim.state.Health;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Rotation;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.StateFactory;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Creates things: the level's own at the start, and later those that effects, skills and machines ask for. */
public record Spawner(World world, BuffTimers timers) {
    public void populate() {
        StartPlacement placing = new StartPlacement(world);
        Set<Tile> decked = world.level.placements().stream()
                .filter(world.level::isPresent)
                .filter(placement -> placement.type().hasShape(Body.BodyShape.DECK)
                        && !placement.type().has(Behaviour.Elevator.class))
                .map(Placement::tile)
                .collect(Collectors.toSet());
        for (Placement placement : world.level.placements()) {
            if (!world.level.isPresent(placement)) {
                // A thing's id is the index of its placement.
                world.things.claimId();
                continue;
            }
            Vec3 at = placement.tile().centre(placing.height(placement, decked));
            Thing thing =
                    add(placement.type(), at, placing.facing(placement, decked).angle(), placement.model());
            if (thing.motion() instanceof Motion.Loose loose && placing.isLevel(placement.tile())) {
                world.put(thing.moved(at, new Motion.Loose(loose.rotation(), Vec3.ZERO, Vec3.ZERO, 0, true, false)));
            }
        }
        world.level
                .visit()
                .start()
                .flatMap(new Coverage(world)::floor)
                .ifPresent(
                        spot -> world.put(world.hero().moved(spot, world.hero().motion())));
    }

    /** A thing that blocks sight may be spawned only between beats. */
    public Thing spawn(ThingType type, Vec3 at, float facing) {
        Thing thing = add(type, at, facing, null);
        world.events.add(new SimEvent.Spawned(thing));
        return thing;
    }

    private Thing add(ThingType type, Vec3 at, float facing, @Nullable String model) {
        Tile tile = Tile.at(at);

        Thing thing = new Thing(
                world.things.claimId(),
                type,
                world.elements.add(type.kind(), at),
                at,
                facing,
                motionOf(type, facing),
                StateFactory.startStates(
                        type,
                        world.level.rules().features(),
                        new StateFactory.Spawn(tile, facing, world.tick, world::random)),
                new Health(type.hearts(), List.of()),
                model != null ? model : modelFor(type, tile));
        world.things.set(thing.id(), thing);
        if (thing.is(Body::opaque)) {
            world.refreshSight(tile);
        }
        timers.startInitial(thing);
        return world.things.get(thing.id());
    }

    public static Motion motionOf(ThingType type, float facing) {
        if (type.walks()) {
            return new Motion.Walking(Vec3.ZERO);
        }
        Body body = type.body();
        return body != null && body.isLoose() ? Motion.Loose.released(Rotation.yaw(facing)) : new Motion.Fixed();
    }

    public static String modelFor(ThingType type, Tile tile) {
        List<String> models = type.models();
        return models.isEmpty() ? "" : models.get(Math.floorMod((tile.x() * 73 + tile.y() * 151) % 17, models.size()));
    }
}
