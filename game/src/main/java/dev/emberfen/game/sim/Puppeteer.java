package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.effect.Coverage;
import dev.emberfen.game.sim.effect.Spawner;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Sparkled;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;

/** Moves and changes things for a scene. None of it is a command, so a world that it has touched cannot be replayed. */
public final class Puppeteer {
    private static final float JOLT_SPEED = 9;

    private final CoreSystems core;
    private final World world;

    public Puppeteer(Simulation sim) {
        core = sim.core;
        world = sim.world;
    }

    public Thing add(ThingType type, Tile tile) {
        return core.spawner.spawn(type, spot(tile), Direction.SOUTH.angle());
    }

    /** The middle of a tile's floor, or a point well below the land if it has none. */
    public Vec3 spot(Tile tile) {
        return new Coverage(world).floor(tile).orElse(tile.centre(World.KILL_HEIGHT / 2));
    }

    public void remove(Thing thing) {
        world.remove(thing, SimEvent.RemovalCause.FADED);
    }

    public void dress(Thing thing, String model) {
        world.put(thing.withModel(model));
    }

    /** One tick of walking. From now on the thing does nothing by itself. */
    public void walk(Thing walker, Vec3 velocity) {
        world.puppets.set(walker.id());
        core.walker.walk(walker, velocity);
    }

    /** Likewise, but it is simply put there. */
    public void place(Thing thing, Vec3 at) {
        world.puppets.set(thing.id());
        Vec3 way = GroundMath.between(thing.position(), at);
        Thing turned = way.length() > 0.01f ? thing.turned(GroundMath.angle(way)) : thing;
        world.put(turned.moved(at, Spawner.motionOf(thing.type(), turned.facing())));
    }

    public void jolt(Thing thing) {
        world.events.add(new SimEvent.Bumped(thing, JOLT_SPEED));
    }

    public void sparkle(Thing thing) {
        world.events.add(new Sparkled(thing));
    }
}
