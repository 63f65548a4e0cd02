package dev.emberfen.game.solver.search;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The middle of each tile that the hero can safely get to, the nearest first. */
final class Spots {
    static final Spots NONE = new Spots(List.of());

    private final List<Vec3> all;
    private final Map<Tile, Vec3> byTile = new HashMap<>();

    private Spots(List<Vec3> all) {
        this.all = all;
        all.forEach(spot -> byTile.put(Tile.at(spot), spot));
    }

    static Spots of(SimView sim) {
        return new Spots(sim.paths().reachable(sim.hero()));
    }

    List<Vec3> all() {
        return all;
    }

    @Nullable
    Vec3 on(Tile tile) {
        return byTile.get(tile);
    }

    Optional<Vec3> first(Predicate<Vec3> fits) {
        return Optional.ofNullable(firstWithin(Float.POSITIVE_INFINITY, Vec3.ZERO, fits));
    }

    @Nullable
    Vec3 firstWithin(float distance, Vec3 point, Predicate<Vec3> fits) {
        for (int index = 0; index < all.size(); index++) {
            Vec3 spot = all.get(index);
            if (Math.abs(spot.x() - point.x()) <= distance
                    && GroundMath.distance(spot, point) <= distance
                    && fits.test(spot)) {
                return spot;
            }
        }
        return null;
    }

    @Nullable
    Vec3 lastWithin(float distance, Vec3 point, Predicate<Vec3> fits) {
        for (int index = all.size() - 1; index >= 0; index--) {
            if (GroundMath.distance(all.get(index), point) <= distance && fits.test(all.get(index))) {
                return all.get(index);
            }
        }
        return null;
    }

    /** The first of those with the lowest score. */
    Optional<Vec3> best(ToDoubleFunction<Vec3> score) {
        Vec3 best = null;
        double lowest = Double.POSITIVE_INFINITY;
        for (Vec3 spot : all) {
            double own = score.applyAsDouble(spot);
            best = own < lowest ? spot : best;
            lowest = Math.min(own, lowest);
        }
        return Optional.ofNullable(best);
    }

    /** Some that cover the rest, no two nearer than {@code spacing} on one floor. They do not depend on where the hero is. */
    List<Vec3> spreadOut(float spacing) {
        List<Vec3> sorted = new ArrayList<>(all);
        sorted.sort(Comparator.comparingDouble(spot -> spot.z() * 1024 + spot.x()));
        List<Vec3> chosen = new ArrayList<>();
        for (Vec3 spot : sorted) {
            boolean covered = false;
            for (Vec3 other : chosen) {
                covered |=
                        Math.abs(other.y() - spot.y()) < Terrain.STEP / 2 && GroundMath.distance(other, spot) < spacing;
            }
            if (!covered) {
                chosen.add(spot);
            }
        }
        return chosen;
    }
}
