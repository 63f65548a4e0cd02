package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Direction;
import dev.emberfen.game.content.Ground;
import dev.emberfen.game.content.Placement;
import dev.emberfen.game.content.Terrain;
import dev.emberfen.game.content.ThingType;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.physics.Rotation;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes things: the level's at the start, and those that effects ask for later. */
record Spawner(World world, Vitals vitals) {
    /** Things on one tile stack, bottom first. */
    void populate() {
        for (Placement placement : world.level.placements()) {
            Tile tile = placement.tile();
            boolean bodiless =
                    placement.type().body() == null && !(placement.type().behaviour() instanceof Behaviour.Exit);
            float height =
                    bodiless ? world.terrain.surface(tile.x(), tile.y()) : world.terrain.standing(tile.x(), tile.y());
            if (placement.type().hasForm(Body.Form.STAIRS)) {
                // In a ford too, they must reach the ledge above.
                height = Math.max(height, world.terrain.level(tile.x(), tile.y()));
            }
            boolean settled = !world.terrain.ground(tile).isGap();
            for (Thing below : world.things.on(tile.x(), tile.y())) {
                height = placement.type().body() == null || below.type().body() == null
                        ? height
                        : Math.max(height, below.top());
                settled &= !below.type().hasForm(Body.Form.STAIRS);
            }
            Direction facing = placement.facing() != null ? placement.facing() : naturalFacing(placement.type(), tile);
            Thing thing = add(placement.type(), tile.centre(height), facing.angle(), placement.model());
            if (settled && thing.motion() instanceof Motion.Loose loose) {
                world.put(thing.moved(
                        thing.position(), new Motion.Loose(loose.rotation(), Vec3.ZERO, Vec3.ZERO, 0, true)));
            }
        }
    }

    /** Only between beats, as the thing may block sight. There is only ever one hero. */
    void spawn(ThingType type, Vec3 at, float facing) {
        if (!(type.behaviour() instanceof Behaviour.Hero)) {
            world.events.add(new SimEvent.Spawned(add(type, at, facing, null)));
        }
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
                mindOf(type, tile),
                new Health(type.hearts(), List.of()),
                model != null ? model : modelFor(type, tile));
        world.things.set(thing.id(), thing);
        if (thing.is(Body::opaque)) {
            world.refreshSight(tile);
        }
        vitals.beginWith(thing);
        return world.things.get(thing.id());
    }

    private static Motion motionOf(ThingType type, float facing) {
        if (type.behaviour().walks()) {
            return new Motion.Walking(Vec3.ZERO);
        }
        Body body = type.body();
        return body != null && body.isLoose() ? Motion.Loose.released(Rotation.yaw(facing)) : new Motion.Fixed();
    }

    private Mind mindOf(ThingType type, Tile tile) {
        if (type.behaviour() instanceof Behaviour.Graze) {
            return new Mind.Grazer(
                    Mind.Mood.GRAZING, world.tick + Ticks.of(2) + world.roll(Ticks.of(2)), List.of(), tile);
        }
        return type.behaviour() instanceof Behaviour.Hero ? Mind.Hero.FRESH : new Mind.None();
    }

    private static String modelFor(ThingType type, Tile tile) {
        List<String> models = type.models();
        return models.isEmpty() ? "" : models.get(Math.floorMod((tile.x() * 73 + tile.y() * 151) % 17, models.size()));
    }

    /** Stairs climb to the ledge beside them; anything else between two walls stands in their line. */
    private Direction naturalFacing(ThingType type, Tile tile) {
        if (type.hasForm(Body.Form.STAIRS)) {
            return Direction.ALL.stream()
                    .filter(way -> stepsUp(tile, way) == 1)
                    .min(Comparator.comparingInt(way -> Math.abs(stepsUp(tile, way.opposite()))))
                    .orElse(Direction.NORTH);
        }
        boolean wallsNorthSouth = isWall(tile.next(Direction.NORTH)) || isWall(tile.next(Direction.SOUTH));
        boolean wallsEastWest = isWall(tile.next(Direction.EAST)) || isWall(tile.next(Direction.WEST));
        return wallsNorthSouth && !wallsEastWest ? Direction.EAST : Direction.SOUTH;
    }

    private boolean isWall(Tile tile) {
        return world.terrain.ground(tile) == Ground.WALL;
    }

    /** How many levels higher the next tile is, or a great many if it cannot be walked on. */
    private int stepsUp(Tile tile, Direction way) {
        Tile next = tile.next(way);
        if (isWall(next) || world.terrain.ground(next).isGap()) {
            return Integer.MAX_VALUE;
        }
        return Math.round(
                (world.terrain.level(next.x(), next.y()) - world.terrain.level(tile.x(), tile.y())) / Terrain.STEP);
    }
}
