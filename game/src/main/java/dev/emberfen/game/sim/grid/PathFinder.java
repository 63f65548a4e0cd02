package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds paths over the tiles, by the same rules as walking. Creatures may move, so they add to a path's cost but never
 * block it.
 */
public final class PathFinder {
    private static final int STRAIGHT_COST = 10;
    private static final int DIAGONAL_COST = 14;
    // Wading and dropping are taken only if they save a real detour: one soaks, and the other cannot be undone.
    private static final int WADING_COST = 40;
    private static final int DROP_COST = 30;
    private static final int HINDRANCE_COST = 20 * STRAIGHT_COST;
    private static final int CREATURE_COST = 80;

    /** The most tiles that a creature's search visits. */
    private static final int MAX_CREATURE_NODES = 300;

    private final World world;
    private final Footing footing;
    private final Hazards hazards;

    /** {@code hindered} is whether its cost includes that of a hindrance on its own tile. */
    private record Node(
            Vec3 at, int cost, int order, @Nullable Node previous, boolean hindered) {}

    private record StepKey(Vec3 from, Tile to, boolean first) {}

    /** Results cached during one search. Each straight step is also needed by the diagonals on both sides of it. */
    private final class SearchCache {
        private final Thing walker;
        private final Map<StepKey, Optional<Vec3>> steps = new HashMap<>();
        private final Map<Vec3, Danger> dangers = new HashMap<>();

        SearchCache(Thing walker) {
            this.walker = walker;
        }

        @Nullable
        Vec3 straight(Vec3 from, Tile to, boolean first) {
            return steps.computeIfAbsent(
                            new StepKey(from, to, first),
                            key -> Optional.ofNullable(straightStep(walker, from, to, first)))
                    .orElse(null);
        }

        Danger danger(Vec3 at) {
            return dangers.computeIfAbsent(at, key -> hazards.at(walker, at));
        }
    }

    public PathFinder(World world, Footing footing, Hazards hazards) {
        this.world = world;
        this.footing = footing;
        this.hazards = hazards;
    }

    /**
     * The cheapest path to a tile whose centre, at floor height, satisfies {@code goal}. It ends with that tile, and
     * omits the walker's own tile unless that is the goal.
     *
     * @param avoidHarm whether to keep out of harm
     */
    public Optional<List<Tile>> find(Thing walker, Predicate<Vec3> goal, boolean avoidHarm) {
        return search(walker, node -> goal.test(node.at()), avoidHarm, spot -> false)
                .map(PathFinder::pathTo);
    }

    /** As {@link #find}, out of harm, and through {@code shunned} spots only if that saves a long detour. */
    public Optional<List<Tile>> findShunning(Thing walker, Predicate<Vec3> goal, Predicate<Vec3> shunned) {
        return search(walker, node -> goal.test(node.at()), true, shunned).map(PathFinder::pathTo);
    }

    /** The path to a tile, or else to the nearest tile to it that a short search reaches. */
    public List<Tile> toward(Thing walker, Tile goal) {
        List<Node> reached = new ArrayList<>();
        search(
                walker,
                node -> {
                    reached.add(node);
                    return Tile.at(node.at()).equals(goal) || reached.size() >= MAX_CREATURE_NODES;
                },
                false,
                spot -> false);
        return pathTo(Collections.min(
                reached, Comparator.comparingDouble(node -> GroundMath.distance(node.at(), goal.centre(0)))));
    }

    private Optional<Node> search(Thing walker, Predicate<Node> goal, boolean avoidHarm, Predicate<Vec3> shunned) {
        SearchCache cache = new SearchCache(walker);
        Set<Tile> closed = new HashSet<>();

        PriorityQueue<Node> open =
                new PriorityQueue<>(Comparator.comparingInt(Node::cost).thenComparingInt(Node::order));
        int order = 0;
        open.add(new Node(start(walker), 0, order++, null, false));
        while (!open.isEmpty()) {
            Node node = open.remove();
            Tile tile = Tile.at(node.at());
            if (closed.contains(tile)) {
                continue;
            }
            Danger danger = avoidHarm && node.previous() != null ? cache.danger(node.at()) : Danger.NONE;
            // Danger is slow to work out, so its cost is added only once a tile's turn has come.
            if (!node.hindered()
                    && (danger == Danger.HINDERS || (node.previous() != null && shunned.test(node.at())))) {
                open.add(new Node(node.at(), node.cost() + HINDRANCE_COST, order++, node.previous(), true));
                continue;
            }
            closed.add(tile);
            if (danger == Danger.HARMS) {
                continue;
            }
            if (goal.test(node)) {
                return Optional.of(node);
            }
            for (int around = 0; around < 9; around++) {
                Tile next = new Tile(tile.x() + around % 3 - 1, tile.y() + around / 3 - 1);
                Vec3 there =
                        closed.contains(next) ? null : step(cache, node.at(), next, avoidHarm, node.previous() == null);
                if (there != null) {
                    open.add(new Node(
                            there,
                            node.cost()
                                    + cost(node.at(), there)
                                    + (bumpsCreature(walker, node.at(), there) ? CREATURE_COST : 0),
                            order++,
                            node,
                            false));
                }
            }
        }
        return Optional.empty();
    }

    /** A flow field toward the nearest of some tiles, valid for all walkers of this one's type. */
    public FlowField flowField(Thing walker, List<Tile> goals) {
        SearchCache cache = new SearchCache(walker);
        return new FlowField(goals, new FlowField.Graph() {
            @Override
            public List<Vec3> spots(Tile tile) {
                return standingSpots(walker, tile);
            }

            @Override
            public OptionalInt cost(Vec3 from, Vec3 to) {
                Vec3 end = step(cache, from, Tile.at(to), false, false);
                return end != null && Math.abs(end.y() - to.y()) < FlowField.SAME_FLOOR
                        ? OptionalInt.of(PathFinder.this.cost(from, to))
                        : OptionalInt.empty();
            }
        });
    }

    /** The middle of a tile on each of its floors: one with a bridge over it has two. */
    private List<Vec3> standingSpots(Thing walker, Tile tile) {
        if (!world.terrain.contains(tile.x(), tile.y())) {
            return List.of();
        }
        return Stream.concat(
                        Stream.of(world.terrain.top(tile.x(), tile.y())),
                        world.things.on(tile).stream().map(Thing::top))
                .filter(Float::isFinite)
                .map(height -> footing.floor(tile, tile.centre(height), walker))
                .filter(Float::isFinite)
                .distinct()
                .map(tile::centre)
                .toList();
    }

    /** Whether the walker could step from its tile to a neighbouring one now, and stay out of harm. */
    public boolean canStep(Thing walker, Tile to) {
        Tile from = walker.tile();
        if (from.equals(to)) {
            return true;
        }
        Vec3 there = isAdjacent(from, to) ? step(new SearchCache(walker), start(walker), to, true, true) : null;
        return there != null && hazards.at(walker, there) != Danger.HARMS;
    }

    /** Whether a creature that is free to choose would step there: it can, and nothing would even hinder it. */
    public boolean isPleasantStep(Thing walker, Tile to) {
        return canStep(walker, to)
                && hazards.at(walker, to.centre(walker.position().y())) == Danger.NONE;
    }

    /** Whether a path that was found earlier can still be walked from the walker's current position. */
    public boolean isOpen(Thing walker, List<Tile> path) {
        SearchCache cache = new SearchCache(walker);
        Vec3 start = start(walker);
        Vec3 at = start;
        for (Tile next : path) {
            Tile here = Tile.at(at);
            if (!next.equals(here)) {
                at = isAdjacent(here, next) ? step(cache, at, next, false, at.equals(start)) : null;
            }
            if (at == null) {
                return false;
            }
        }
        return true;
    }

    private static boolean isAdjacent(Tile one, Tile other) {
        return Math.abs(other.x() - one.x()) <= 1 && Math.abs(other.y() - one.y()) <= 1;
    }

    /** The path to the nearest tile whose centre is safe, which may be the walker's own. */
    public Optional<List<Tile>> toSafety(Thing walker) {
        return find(walker, at -> hazards.at(walker, at) == Danger.NONE, false);
    }

    /** The middle of the walker's tile, on the floor that it is on. */
    public Vec3 start(Thing walker) {
        // On stairs, the middle of the tile may be higher than where the walker stands.
        Vec3 centre = walker.tile().centre(walker.position().y());
        float floor = footing.floor(walker.tile(), centre, walker);
        return Float.isFinite(floor) ? GroundMath.atHeight(centre, floor) : centre;
    }

    private static List<Tile> pathTo(Node end) {
        ArrayDeque<Tile> path = new ArrayDeque<>();
        for (Node node = end; node != null && (node.previous() != null || path.isEmpty()); node = node.previous()) {
            path.addFirst(Tile.at(node.at()));
        }
        return List.copyOf(path);
    }

    private boolean bumpsCreature(Thing walker, Vec3 from, Vec3 to) {
        Vec3 halfway = GroundMath.lerp(from, to, 0.5f);
        Tile here = Tile.at(from);
        Tile there = Tile.at(to);
        for (int y = Math.min(here.y(), there.y()) - 1; y <= Math.max(here.y(), there.y()) + 1; y++) {
            for (int x = Math.min(here.x(), there.x()) - 1; x <= Math.max(here.x(), there.x()) + 1; x++) {
                List<Thing> things = world.things.on(x, y);
                for (int index = 0; index < things.size(); index++) {
                    Thing other = things.get(index);
                    if (other.motion() instanceof Motion.Walking
                            && other.id() != walker.id()
                            && Math.abs(other.position().y() - to.y()) < walker.height() - 0.2f
                            && (touches(other, to, walker) || touches(other, halfway, walker))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean touches(Thing creature, Vec3 at, Thing walker) {
        return GroundMath.distance(creature.position(), at) < creature.radius() + walker.radius();
    }

    /** The cost of a step with no creature in the way. */
    private int cost(Vec3 from, Vec3 to) {
        boolean diagonal = from.x() != to.x() && from.z() != to.z();
        return (diagonal ? DIAGONAL_COST : STRAIGHT_COST)
                + (to.y()
                                < world.terrain.waterSurface(
                                        Tile.at(to).x(), Tile.at(to).y())
                        ? WADING_COST
                        : 0)
                + (from.y() - to.y() > Terrain.STEP - 0.1f ? DROP_COST : 0);
    }

    /** Where a step ends, or null if it cannot be taken. A diagonal needs both L-shaped routes to be open and level. */
    private @Nullable Vec3 step(SearchCache cache, Vec3 from, Tile to, boolean avoidHarm, boolean first) {
        Tile here = Tile.at(from);
        if (to.x() == here.x() || to.y() == here.y()) {
            return cache.straight(from, to, first);
        }
        Vec3 end = null;
        for (Tile corner : List.of(new Tile(to.x(), here.y()), new Tile(here.x(), to.y()))) {
            Vec3 via = cache.straight(from, corner, first);
            end = via == null ? null : cache.straight(via, to, false);
            if (via == null
                    || end == null
                    || Math.abs(via.y() - from.y()) + Math.abs(end.y() - from.y()) > 0.05f
                    || (avoidHarm && cache.danger(via) != Danger.NONE)) {
                return null;
            }
        }
        return end;
    }

    /** The first step ignores what is on the walker's own tile, as the walker is already clear of that. */
    private @Nullable Vec3 straightStep(Thing walker, Vec3 from, Tile to, boolean first) {
        Vec3 at = from;
        // A walker meets the next tile's edge one radius early, and leaves stairs from their very top.
        float[] fractions = {0.5f - walker.radius(), 0.49f, 0.51f, 0.75f, 1};
        for (int sample = 0; sample < fractions.length; sample++) {
            Vec3 next = GroundMath.atHeight(GroundMath.lerp(from, to.centre(0), fractions[sample]), at.y());
            float floor = footing.floor(Tile.at(next), next, walker);
            at = Float.isFinite(floor) ? GroundMath.atHeight(next, floor) : next;
            if (sample == 0 && footing.isBlocked(to, at, walker)) {
                return null;
            }
            if ((sample > 0 || !first) && isObstructed(walker, from, at, first && sample < 3)) {
                return null;
            }
        }
        return to.centre(at.y());
    }

    private boolean isObstructed(Thing walker, Vec3 from, Vec3 at, boolean leaving) {
        for (Obstacle obstacle : footing.bodiesWithin(walker.radius(), at, walker)) {
            Thing thing = world.things.get(obstacle.thing());
            // A box that was just underfoot is beside the walker who steps down from it, but not in the way.
            boolean steppedOff =
                    thing.tile().equals(Tile.at(from)) && thing.top() <= from.y() && footing.isPlatform(thing);
            boolean ignored = steppedOff
                    || thing.motion() instanceof Motion.Walking
                    || (leaving
                            && thing.tile().equals(walker.tile())
                            && !thing.type().hasShape(Body.BodyShape.FENCE));
            if (!ignored && obstacle.touches(at, walker.radius() - 0.05f)) {
                return true;
            }
        }
        return false;
    }
}
