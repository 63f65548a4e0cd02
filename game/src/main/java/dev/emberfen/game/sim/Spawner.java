package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Body;
import dev.emberfen.game.content.Placement;
import dev.emberfen.game.content.ThingType;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.physics.PhysicsWorld;
import dev.emberfen.game.physics.Rotation;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes things: the level's at the start, and those that effects, skills and machines ask for later. */
record Spawner(World world, Vitals vitals) {
    void populate() {
        Placing placing = new Placing(world);
        Set<Tile> decked = world.level.placements().stream()
                .filter(placement -> placement.type().hasForm(Body.Form.DECK)
                        && !(placement.type().behaviour() instanceof Behaviour.Lift))
                .map(Placement::tile)
                .collect(Collectors.toSet());
        for (Placement placement : world.level.placements()) {
            Vec3 at = placement.tile().centre(placing.height(placement, decked));
            Thing thing =
                    add(placement.type(), at, placing.facing(placement, decked).angle(), placement.model());
            if (thing.motion() instanceof Motion.Loose loose && placing.isLevel(placement.tile())) {
                world.put(thing.moved(at, new Motion.Loose(loose.rotation(), Vec3.ZERO, Vec3.ZERO, 0, true, false)));
            }
        }
    }

    /** What blocks sight may be spawned only between beats. */
    Thing spawn(ThingType type, Vec3 at, float facing) {
        Thing thing = add(type, at, facing, null);
        world.events.add(new SimEvent.Spawned(thing));
        return thing;
    }

    private Thing add(ThingType type, Vec3 at, float facing, @Nullable String model) {
        Tile tile = Tile.at(at);
        int firstThought = type.behaviour() instanceof Behaviour.Graze
                ? world.tick + Ticks.of(2) + world.roll(Ticks.of(2))
                : world.tick;
        Thing thing = new Thing(
                world.things.claimId(),
                type,
                world.elements.add(type.kind(), at),
                at,
                facing,
                motionOf(type, facing),
                mindOf(type, tile, facing, firstThought),
                new Health(type.hearts(), List.of()),
                model != null ? model : modelFor(type, tile));
        world.things.set(thing.id(), thing);
        if (thing.is(Body::opaque)) {
            world.refreshSight(tile);
        }
        vitals.beginWith(thing);
        return world.things.get(thing.id());
    }

    static Motion motionOf(ThingType type, float facing) {
        if (type.behaviour().walks()) {
            return new Motion.Walking(Vec3.ZERO);
        }
        Body body = type.body();
        return body != null && body.isLoose() ? Motion.Loose.released(Rotation.yaw(facing)) : new Motion.Fixed();
    }

    static Mind mindOf(ThingType type, Tile tile, float facing, int firstThought) {
        Behaviour behaviour = type.behaviour();
        if (behaviour instanceof Behaviour.Graze) {
            return new Mind.Grazer(Mind.Mood.GRAZING, firstThought, List.of(), tile);
        }
        if (behaviour instanceof Behaviour.Hunt) {
            return new Mind.Hunter(
                    Mind.Stance.PATROLLING, firstThought, List.of(), 0, Vec3.ZERO, 0, new Mind.Post(tile, facing));
        }
        if (behaviour instanceof Behaviour.Machine) {
            return Mind.Machine.OFF;
        }
        if (behaviour instanceof Behaviour.Weather) {
            return Mind.Round.FRESH;
        }
        if (behaviour instanceof Behaviour.Prop) {
            return new Mind.Prop(1, PhysicsWorld.GRAVITY, firstThought, false);
        }
        return behaviour instanceof Behaviour.Hero ? Mind.Hero.FRESH : new Mind.None();
    }

    static String modelFor(ThingType type, Tile tile) {
        List<String> models = type.models();
        return models.isEmpty() ? "" : models.get(Math.floorMod((tile.x() * 73 + tile.y() * 151) % 17, models.size()));
    }
}
