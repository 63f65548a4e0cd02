package dev.emberfen.game.sim.motion;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.grid.Clearance;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SlideCause;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Moves things with the wind: along the nearest line of the grid, from the middle of one tile to that of the next. */
public final class WindSystem {
    private static final float BODY_SPEED = 4;
    /** What a gust adds to the speed of a thing in flight. */
    private static final float FLIGHT_DEFLECTION = 2.6f;

    private record Gust(int id, Direction way, int tiles) {}

    private final World world;
    private final Clearance clearance;
    private final SlideSystem slides;
    private final List<Gust> waiting = new ArrayList<>();

    public WindSystem(World world, Clearance clearance, SlideSystem slides) {
        this.world = world;
        this.clearance = clearance;
        this.slides = slides;
    }

    /** The direction of the wind on a thing; empty if there is none or it blows straight up. */
    public Optional<Direction> directionOn(Thing thing) {
        Vec3 wind = GroundMath.atHeight(world.elements.push(thing.handle(), Elements.WIND), 0);
        return wind.length() < 1 ? Optional.empty() : Optional.of(Direction.nearest(wind.x(), wind.z()));
    }

    /** Queues a thing to be moved by the wind that it feels, at the next {@link #blow}. */
    public void queueGust(Thing thing, int tiles) {
        directionOn(thing).ifPresent(way -> waiting.add(new Gust(thing.id(), way, tiles)));
    }

    /** Call when a blown thing has reached a tile. */
    public void arrived(Thing thing, SlideCause.Blown cause) {
        if (cause.tilesLeft() > 0 && (thing.type().body() == null || clearance.isSupported(thing))) {
            waiting.add(new Gust(thing.id(), cause.direction(), cause.tilesLeft()));
        } else if (thing.type().body() == null || clearance.isSupported(thing)) {
            queueGust(thing, 1);
        }
    }

    /** Moves the queued things, furthest downwind first, so that a row moves together in any direction. */
    public void blow() {
        if (waiting.isEmpty()) {
            return;
        }
        waiting.removeIf(gust -> world.things.find(gust.id()) == null);
        waiting.sort(Comparator.comparingDouble(
                gust -> -world.things.get(gust.id()).position().dot(gust.way().vector())));
        waiting.forEach(gust -> blow(world.things.get(gust.id()), gust));
        waiting.clear();
    }

    private void blow(Thing thing, Gust gust) {
        boolean drifts = thing.type().has(Behaviour.Drifter.class);
        if (thing.motion() instanceof Motion.Loose loose && !clearance.isSupported(thing)) {
            world.put(thing.moved(
                    thing.position(),
                    Motion.Loose.thrown(
                            loose.rotation(),
                            loose.velocity().plus(gust.way().vector().times(FLIGHT_DEFLECTION)),
                            loose.spin())));
            return;
        }
        boolean free = switch (thing.motion().kind()) {
            case LOOSE, WALKING -> true;
            case FIXED -> drifts;
            case FALLING, SLIDING, FLYING, CARRIED -> false;
        };
        Tile next = thing.tile().next(gust.way());
        if (free && (drifts ? clearance.hasRoomToDrift(thing, next) : clearance.hasRoom(thing, next))) {
            float speed = thing.type()
                    .find(Behaviour.Drifter.class)
                    .map(Behaviour.Drifter::speed)
                    .orElse(BODY_SPEED);
            slides.start(thing, next, Ticks.of(1 / speed), new SlideCause.Blown(gust.way(), gust.tiles() - 1));
        }
    }
}
