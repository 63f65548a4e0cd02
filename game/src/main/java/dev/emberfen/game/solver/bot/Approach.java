package dev.emberfen.game.solver.bot;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The way that the bot would take the hero to a goal, or else as near to it as is safe.
 *
 * @param path the middle of each tile on the way; the last is where the hero ends
 */
public record Approach(List<Vec3> path, boolean arrives) {
    /** More than a window shows, so that pointing at an island of a huge level does not search all of it. */
    private static final int MAX_TILES = 3000;

    private static final float HEIGHT_WEIGHT = 2.5f;
    private static final float DROP = Terrain.STEP - 0.1f;

    public static Approach of(SimView sim, Predicate<Vec3> goal, Vec3 target) {
        Map<Tile, Vec3> reached = new LinkedHashMap<>();
        List<Vec3> found = search(sim, reached, spot -> goal.test(spot) || reached.size() >= MAX_TILES);
        if (!found.isEmpty() && goal.test(found.get(found.size() - 1))) {
            return new Approach(found, true);
        }
        Vec3 nearest = Collections.min(
                reached.values(),
                Comparator.comparingDouble( // The foot of its cliff is a dead end, however near.
                        spot -> GroundMath.distance(spot, target) + HEIGHT_WEIGHT * Math.abs(spot.y() - target.y())));
        // Going near is not worth a drop that cannot be climbed again.
        List<Vec3> safe = new ArrayList<>(List.of(sim.paths().start(sim.hero())));
        for (Vec3 spot : search(sim, reached, nearest::equals)) {
            if (safe.get(safe.size() - 1).y() - spot.y() > DROP) {
                break;
            }
            safe.add(spot);
        }
        return new Approach(List.copyOf(safe), false);
    }

    private static List<Vec3> search(SimView sim, Map<Tile, Vec3> reached, Predicate<Vec3> goal) {
        Predicate<Vec3> noting = spot -> {
            reached.put(Tile.at(spot), spot);
            return goal.test(spot);
        };
        return sim.paths().findShunning(sim.hero(), noting, new CarriedReach(sim)::isRisky).orElse(List.of()).stream()
                .map(tile -> requireNonNull(reached.get(tile)))
                .toList();
    }

    /** Whether it steps off a ledge, which cannot be climbed again. */
    public boolean dropsFrom(Vec3 start) {
        return IntStream.range(0, path.size())
                .anyMatch(index -> (index == 0 ? start : path.get(index - 1)).y()
                                - path.get(index).y()
                        > DROP);
    }

    public Vec3 end() {
        return path.get(path.size() - 1);
    }
}
