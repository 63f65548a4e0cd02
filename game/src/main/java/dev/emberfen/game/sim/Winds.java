package dev.emberfen.game.sim;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Direction;
import dev.emberfen.game.content.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Moves things with the wind: along the nearest line of the grid, from the middle of one tile to that of the next. */
final class Winds {
    private static final float BODY_SPEED = 4;
    /** What a gust adds to the speed of a thing in flight. */
    private static final float BEND = 2.6f;

    private record Gust(int id, Direction way, int tiles) {}

    private final World world;
    private final Room room;
    private final Slides slides;
    private final List<Gust> waiting = new ArrayList<>();

    Winds(World world, Room room, Slides slides) {
        this.world = world;
        this.room = room;
        this.slides = slides;
    }

    /** The way that the wind on a thing is blowing, unless there is none or it goes straight up. */
    Optional<Direction> on(Thing thing) {
        Vec3 wind = Plane.atHeight(world.elements.push(thing.handle(), Elements.WIND), 0);
        return wind.length() < 1 ? Optional.empty() : Optional.of(Direction.nearest(wind.x(), wind.z()));
    }

    /** Notes that a thing is to go with the wind that it feels, at the next {@link #blow}. */
    void caught(Thing thing, int tiles) {
        on(thing).ifPresent(way -> waiting.add(new Gust(thing.id(), way, tiles)));
    }

    /** Call when a blown thing has reached a tile. */
    void arrived(Thing thing, Motion.Drive.Blown drive) {
        if (drive.tilesLeft() > 0 && (thing.type().body() == null || room.isSupported(thing))) {
            waiting.add(new Gust(thing.id(), drive.way(), drive.tilesLeft()));
        } else if (thing.type().body() == null || room.isSupported(thing)) {
            caught(thing, 1);
        }
    }

    /** Those furthest downwind go first, so that a row moves as one whichever way it lies. */
    void blow() {
        waiting.removeIf(gust -> world.things.find(gust.id()) == null);
        waiting.sort(Comparator.comparingDouble(
                gust -> -world.things.get(gust.id()).position().dot(gust.way().vector())));
        waiting.forEach(gust -> blow(world.things.get(gust.id()), gust));
        waiting.clear();
    }

    private void blow(Thing thing, Gust gust) {
        boolean drifts = thing.type().behaviour() instanceof Behaviour.Drift;
        if (thing.motion() instanceof Motion.Loose loose && !room.isSupported(thing)) {
            world.put(thing.moved(
                    thing.position(),
                    Motion.Loose.thrown(
                            loose.rotation(),
                            loose.velocity().plus(gust.way().vector().times(BEND)),
                            loose.spin())));
            return;
        }
        boolean free = thing.motion() instanceof Motion.Loose
                || thing.motion() instanceof Motion.Walking
                || (drifts && thing.motion() instanceof Motion.Fixed);
        Tile next = thing.tile().next(gust.way());
        if (free && (drifts ? room.hasRoomToDrift(thing, next) : room.hasRoom(thing, next))) {
            float speed = thing.type().behaviour() instanceof Behaviour.Drift drift ? drift.speed() : BODY_SPEED;
            slides.start(thing, next, Ticks.of(1 / speed), new Motion.Drive.Blown(gust.way(), gust.tiles() - 1));
        }
    }
}
