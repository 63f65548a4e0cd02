package dev.emberfen.game.feature.grazer;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Element;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.grid.FlowField;
import dev.emberfen.game.sim.grid.Hazards;
import dev.emberfen.game.sim.grid.PathFinder;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a panicking creature's path to the element that it seeks. The first few creatures search individually, which
 * lets them go round each other. A crowd shares one {@link FlowField}, so that the cost does not grow with its size.
 */
public final class RefugeFinder {
    /** How many tiles the individual searches of one type of creature may visit between two keyframes. */
    private static final int INDIVIDUAL_SEARCH_BUDGET = 300;

    /** How many steps of an existing path are rechecked. It is more than the creature runs before it next replans. */
    private static final int STEPS_AHEAD = 3;

    private record Goal(String type, Element seeks) {}

    /** What the searches for one goal have found since the last keyframe. */
    private static final class SearchCache {
        final boolean noSources;
        final Set<Vec3> unreachable = new HashSet<>();
        int tilesLeft = INDIVIDUAL_SEARCH_BUDGET;

        @Nullable
        FlowField field;

        SearchCache(boolean noSources) {
            this.noSources = noSources;
        }
    }

    private final World world;
    private final PathFinder paths;
    private final Hazards hazards;
    private final Map<Goal, SearchCache> caches = new HashMap<>();

    public RefugeFinder(World world, PathFinder paths, Hazards hazards) {
        this.world = world;
        this.paths = paths;
        this.hazards = hazards;
    }

    /** Call at each keyframe. Keyframes do not store the caches, so none may outlast one. */
    public void clearCaches() {
        caches.clear();
    }

    /** {@code known} is the path that the creature was following. */
    Optional<List<Tile>> pathTo(Element seeks, Thing creature, List<Tile> known) {
        SearchCache cache = caches.computeIfAbsent(
                new Goal(creature.type().name(), seeks),
                goal -> new SearchCache(sources(seeks).findAny().isEmpty()));
        Vec3 start = paths.start(creature);
        if (cache.noSources || cache.unreachable.contains(start)) {
            return Optional.empty();
        }
        if (cache.tilesLeft > 0) {
            Set<Vec3> seen = new HashSet<>();
            Optional<List<Tile>> path = paths.find(
                    creature,
                    at -> {
                        seen.add(at);
                        return hazards.emits(Tile.at(at), seeks) || --cache.tilesLeft == 0;
                    },
                    false);
            if (path.isEmpty()) {
                cache.unreachable.addAll(seen);
            }
            if (cache.tilesLeft > 0) {
                return path;
            }
        }
        if (stillLeadsTo(seeks, creature, known)) {
            return Optional.of(known);
        }
        if (cache.field == null) {
            cache.field = paths.flowField(creature, sources(seeks).distinct().toList());
        }
        return cache.field.from(start);
    }

    private boolean stillLeadsTo(Element seeks, Thing creature, List<Tile> path) {
        return !path.isEmpty()
                && hazards.emits(path.get(path.size() - 1), seeks)
                && paths.isOpen(creature, path.subList(0, Math.min(path.size(), STEPS_AHEAD)));
    }

    private Stream<Tile> sources(Element element) {
        return world.things.all().stream()
                .filter(thing -> hazards.emits(thing, element))
                .map(Thing::tile);
    }
}
