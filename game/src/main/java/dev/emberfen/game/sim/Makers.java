package dev.emberfen.game.sim;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.effect.Spawner;
import dev.emberfen.game.sim.grid.Clearance;
import dev.emberfen.game.sim.hero.Reach;
import dev.emberfen.game.sim.motion.ThrowArc;
import dev.emberfen.game.sim.state.BehaviourState;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Plane;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.List;

/** The machines that make things: launchers, and what regrows. */
public record Makers(World world, Reach reach, Clearance clearance, Spawner spawner) {
    /** A launcher's oldest missile goes when it has this many about, or a level would fill with them. */
    private static final int MOST_ABOUT = 8;

    private static final int FIRST_SHOT = Ticks.of(0.5);
    private static final float TUMBLE = 2;

    public void launch(Thing launcher, Behaviour.Launch launch) {
        BehaviourState.Machine mind = launcher.machine();
        if (mind.on() && mind.due() == 0) {
            world.put(launcher.withState(mind.dueAt(world.tick + FIRST_SHOT)));
        } else if (world.tick >= mind.due() && mind.due() > 0) {
            world.put(launcher.withState(mind.on() ? fire(launcher, launch) : mind.dueAt(0)));
        }
    }

    private BehaviourState.Machine fire(Thing launcher, Behaviour.Launch launch) {
        Vec3 heading = Plane.heading(launcher.facing());
        ThingType type = world.level.rules().thing(launch.thing());
        ThrowArc arc = reach.lob(
                launcher,
                launcher.position(),
                launcher.position().plus(heading.times(launch.reach())),
                launch.reach(),
                requireNonNull(type.body()));
        Thing missile = spawner.spawn(type, arc.from(), launcher.facing());
        world.put(missile.moved(
                arc.from(), Motion.Loose.thrown(missile.rotation(), arc.launch(), new Vec3(0, TUMBLE, 0))));
        world.events.add(new SimEvent.Made(launcher));

        List<Integer> about = new ArrayList<>(launcher.machine().made());
        about.removeIf(
                id -> world.things.find(id) == null || world.things.get(id).motion() instanceof Motion.Carried);
        if (about.size() >= MOST_ABOUT) {
            world.remove(world.things.get(about.remove(0)), SimEvent.RemovalCause.SPENT);
        }
        about.add(missile.id());
        return new BehaviourState.Machine(true, 0, world.tick + Ticks.of(launch.every()), List.copyOf(about));
    }

    public void grow(Thing grower, Behaviour.Grow grow) {
        BehaviourState.Machine mind = grower.machine();
        if (mind.on() && world.tick < mind.due()) {
            return;
        }
        ThingType type = world.level.rules().thing(grow.thing());
        List<Vec3> bare = mind.on() ? bareSpots(grower, type, grow.reach()) : List.of();
        if (mind.due() > 0 && !bare.isEmpty()) {
            bare.forEach(spot -> spawner.spawn(type, spot, grower.facing()));
            world.events.add(new SimEvent.Made(grower));
        }
        boolean counting = mind.due() == 0 && !bare.isEmpty();
        world.put(grower.withState(mind.dueAt(counting ? world.tick + Ticks.of(grow.every()) : 0)));
    }

    /** Nothing grows uphill or through a wall, and nothing with a body where there is one already. */
    private List<Vec3> bareSpots(Thing grower, ThingType type, float radius) {
        List<Vec3> spots = new ArrayList<>();
        Tile middle = grower.tile();
        int tiles = (int) radius;
        for (int y = middle.y() - tiles; y <= middle.y() + tiles; y++) {
            for (int x = middle.x() - tiles; x <= middle.x() + tiles; x++) {
                Tile tile = new Tile(x, y);
                if (Plane.distance(tile.centre(0), middle.centre(0)) <= radius && isBare(tile, type)) {
                    clearance
                            .airOver(tile, grower.position().y())
                            .filter(spot -> world.sight.clear(
                                    grower.position(),
                                    Plane.atHeight(spot, grower.position().y())))
                            .ifPresent(spots::add);
                }
            }
        }
        return spots;
    }

    private boolean isBare(Tile tile, ThingType type) {
        for (int around = 0; around < 9; around++) {
            for (Thing other : world.things.on(tile.x() + around % 3 - 1, tile.y() + around / 3 - 1)) {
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
