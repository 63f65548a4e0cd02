package dev.emberfen.game.feature.windfall;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The box that a round of Windfall is played in: the flat floor around the hero's start, up to the ceiling.
 *
 * @param weatherId the id of the thing that holds the round's state
 */
public record Arena(WindfallTables tables, Weather weather, int weatherId, Vec3 low, Vec3 high) {
    /** How far inside the sides a prop starts. */
    public static final float MARGIN = 0.45f;
    /** The height above the floor from which side spawners throw. */
    public static final float THROW_HEIGHT = 1.5f;

    /** Whether a level is a round: its pack has the tables, and it has a thing with the behaviour {@link Weather}. */
    public static boolean isRound(Level level) {
        return level.rules().data(WindfallTables.class).isPresent()
                && level.placements().stream().anyMatch(each -> each.type().has(Weather.class));
    }

    public static Optional<Arena> of(Level level) {
        if (!isRound(level)) {
            return Optional.empty();
        }
        Function<Class<? extends Behaviour>, Integer> first =
                behaviourClass -> IntStream.range(0, level.placements().size())
                        .filter(id -> level.placements().get(id).type().has(behaviourClass))
                        .findFirst()
                        .orElseThrow();
        Terrain terrain = level.terrain();
        Tile start = level.placements().get(first.apply(Behaviour.Hero.class)).tile();
        float floor = terrain.level(start.x(), start.y());
        Predicate<Tile> isFloor = tile -> !terrain.ground(tile).isGap()
                && terrain.ground(tile) != Ground.WALL
                && terrain.level(tile.x(), tile.y()) == floor;
        Function<Direction, Float> extent =
                direction -> Stream.iterate(start.next(direction), isFloor, tile -> tile.next(direction))
                                .count()
                        + 0.5f;
        int id = first.apply(Weather.class);
        Weather weather = level.placements().get(id).type().find(Weather.class).orElseThrow();
        return Optional.of(new Arena(
                level.rules().data(WindfallTables.class).orElseThrow(),
                weather,
                id,
                start.centre(floor).plus(-extent.apply(Direction.WEST), 0, -extent.apply(Direction.NORTH)),
                start.centre(floor)
                        .plus(extent.apply(Direction.EAST), weather.ceiling(), extent.apply(Direction.SOUTH))));
    }

    public Vec3 middle() {
        return low.plus(high).times(0.5f);
    }

    /** The nearest point at that height that is clear of the sides. */
    public Vec3 clamp(Vec3 point) {
        return new Vec3(
                Math.max(low.x() + MARGIN, Math.min(high.x() - MARGIN, point.x())),
                point.y(),
                Math.max(low.z() + MARGIN, Math.min(high.z() - MARGIN, point.z())));
    }

    /** Where a spawner's props start, before any spread. */
    public Vec3 originOf(WindfallTables.Spawner spawner) {
        return clamp(new Vec3(
                spawner.x(),
                spawner.side() == WindfallTables.Side.OVERHEAD ? high.y() - 1 : low.y() + THROW_HEIGHT,
                spawner.y()));
    }

    /** The direction in which a side spawner points, at a time in the round. */
    public static Vec3 aim(WindfallTables.Spawner spawner, float seconds) {
        double turn = StrictMath.toRadians(spawner.turn().at(seconds));
        double rise = StrictMath.toRadians(spawner.rise().at(seconds));
        float across = (float) (StrictMath.cos(turn) * StrictMath.cos(rise));
        float along = (float) (StrictMath.sin(turn) * StrictMath.cos(rise));
        return spawner.side() == WindfallTables.Side.NORTH
                ? new Vec3(along, (float) StrictMath.sin(rise), across)
                : new Vec3(across, (float) StrictMath.sin(rise), along);
    }

    /** An error for each spawner whose position does not match its side. */
    public List<Diagnostic> faults() {
        return tables.spawners().stream()
                .flatMap(spawner -> {
                    boolean alongX = spawner.x() >= low.x() && spawner.x() <= high.x();
                    boolean alongY = spawner.y() >= low.z() && spawner.y() <= high.z();
                    boolean placed = switch (spawner.side()) {
                        case OVERHEAD -> alongX && alongY;
                        case NORTH -> alongX && Math.abs(spawner.y() - low.z()) <= 0.5f;
                        case WEST -> alongY && Math.abs(spawner.x() - low.x()) <= 0.5f;
                    };
                    String floor = Tile.at(low.plus(0.5f, 0, 0.5f)) + " to " + Tile.at(high.plus(-0.5f, 0, -0.5f));
                    return placed
                            ? Stream.<Diagnostic>empty()
                            : Stream.of(Diagnostic.error(
                                    "bad-value",
                                    spawner.place(),
                                    "this spawner is not "
                                            + (spawner.side() == WindfallTables.Side.OVERHEAD
                                                    ? "over"
                                                    : "on the "
                                                            + Names.key(spawner.side()
                                                                    .name()) + " edge of")
                                            + " the floor, which runs from " + floor));
                })
                .toList();
    }
}
