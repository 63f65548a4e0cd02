package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.state.GridChanges;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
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
    private final IdentityHashMap<ThingType, StepCache> stepCaches = new IdentityHashMap<>();
    /** Null while a search has them, so that one which starts another cannot spoil its own. */
    private @Nullable TileMarks spareMarks;

    /** {@code hindered} is whether its cost includes that of a hindrance on its own tile. */
    private record Node(
            Vec3 at, int cost, int order, @Nullable Node previous, boolean hindered) implements Comparable<Node> {
        @Override
        public int compareTo(Node other) {
            return cost != other.cost ? Integer.compare(cost, other.cost) : Integer.compare(order, other.order);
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

    /** The middle of each tile that the walker can get to out of harm, in order of the straight steps that it takes. */
    public List<Vec3> reachable(Thing walker) {
        GridChanges grid = world.things.changes();
        Steps steps = stepsOf(walker);
        BitSet suspect = hazards.suspectCells(walker);
        BitSet seen = new BitSet();
        List<Vec3> spots = new ArrayList<>(List.of(start(walker)));
        seen.set(Math.max(0, grid.cell(walker.tile().x(), walker.tile().y())));
        for (int index = 0; index < spots.size(); index++) {
            Vec3 from = spots.get(index);
            int x = Math.round(from.x());
            int y = Math.round(from.z());
            for (int side = 0; side < Direction.ALL.size(); side++) {
                Direction way = Direction.ALL.get(side);
                int next = grid.cell(x + way.dx(), y + way.dy());
                float end = next < 0 || seen.get(next)
                        ? Steps.BLOCKED
                        : steps.end(x, y, from.y(), way.dx(), way.dy(), index == 0, Steps.Avoided.NOTHING);
                if (end != Steps.BLOCKED) {
                    Vec3 there = new Vec3((float) (x + way.dx()), end, (float) (y + way.dy()));
                    seen.set(next);
                    if (!suspect.get(next) || hazards.at(walker, there) != Danger.HARMS) {
                        spots.add(there);
                    }
                }
            }
        }
        return spots;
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
        TileMarks marks =
                spareMarks != null ? spareMarks : new TileMarks(world.terrain.width() * world.terrain.depth());
        spareMarks = null;
        marks.beginSearch();
        Node found = search(walker, goal, avoidHarm, shunned, marks);
        spareMarks = marks;
        return Optional.ofNullable(found);
    }

    private @Nullable Node search(
            Thing walker, Predicate<Node> goal, boolean avoidHarm, Predicate<Vec3> shunned, TileMarks marks) {
        GridChanges grid = world.things.changes();
        Steps steps = stepsOf(walker);
        Steps.Avoided avoided = avoidHarm
                ? (x, y, height) -> dangerAt(walker, x, y, height, marks) != Danger.NONE
                : Steps.Avoided.NOTHING;
        PriorityQueue<Node> open = new PriorityQueue<>();
        int order = 0;
        open.add(new Node(start(walker), 0, order++, null, false));
        while (!open.isEmpty()) {
            Node node = open.remove();
            int x = Math.round(node.at().x());
            int y = Math.round(node.at().z());
            int cell = grid.cell(x, y);
            boolean first = node.previous() == null;
            if (cell >= 0 && marks.isClosed(cell)) {
                continue;
            }
            Danger danger =
                    avoidHarm && !first ? dangerAt(walker, x, y, node.at().y(), marks) : Danger.NONE;
            // Danger is slow to work out, so its cost is added only once a tile's turn has come.
            if (!node.hindered() && (danger == Danger.HINDERS || (!first && shunned.test(node.at())))) {
                open.add(new Node(node.at(), node.cost() + HINDRANCE_COST, order++, node.previous(), true));
                continue;
            }
            if (cell >= 0) {
                marks.close(cell);
            }
            if (danger == Danger.HARMS) {
                continue;
            }
            if (goal.test(node)) {
                return node;
            }
            for (int around = 0; around < 9; around++) {
                int dx = around % 3 - 1;
                int dy = around / 3 - 1;
                int next = grid.cell(x + dx, y + dy);
                float end = next < 0 || marks.isClosed(next)
                        ? Steps.BLOCKED
                        : steps.end(x, y, node.at().y(), dx, dy, first, avoided);
                if (end == Steps.BLOCKED
                        || marks.isQueuedWithin(
                                next, end, node.cost() + (dx != 0 && dy != 0 ? DIAGONAL_COST : STRAIGHT_COST))) {
                    continue;
                }
                Vec3 there = new Vec3((float) (x + dx), end, (float) (y + dy));
                boolean bumps = (hasCompany(walker, cell, x, y) || hasCompany(walker, next, x + dx, y + dy))
                        && bumpsCreature(walker, node.at(), there);
                int cost = node.cost() + cost(node.at(), there) + (bumps ? CREATURE_COST : 0);
                if (!marks.isQueuedWithin(next, end, cost)) {
                    marks.noteQueued(next, end, cost);
                    open.add(new Node(there, cost, order++, node, false));
                }
            }
        }
        return null;
    }

    private Danger dangerAt(Thing walker, int x, int y, float height, TileMarks marks) {
        int cell = world.things.changes().cell(x, y);
        Danger danger = marks.danger(cell, height);
        if (danger == null) {
            danger = hazards.at(walker, new Vec3((float) x, height, (float) y));
            marks.noteDanger(cell, height, danger);
        }
        return danger;
    }

    /** Whether any other walker may be on a tile or beside it. */
    private boolean hasCompany(Thing walker, int cell, int x, int y) {
        int beside = cell < 0 ? 2 : world.things.changes().walkersBeside(cell);
        if (beside != 1) {
            return beside > 1;
        }
        Thing self = world.things.find(walker.id());
        return self == null
                || !(self.motion() instanceof Motion.Walking)
                || Math.abs(Math.round(self.position().x()) - x) > 1
                || Math.abs(Math.round(self.position().z()) - y) > 1;
    }

    private Steps stepsOf(Thing walker) {
        // One that is being blown along is itself among the bodies that others must go round.
        boolean shared = walker.motion() instanceof Motion.Walking
                && !walker.type().continuousEffectTypes().contains(Effect.Floor.class);
        StepCache cache = stepCaches.get(walker.type());
        if (cache == null) {
            // A level gives each patrol a type of its own, and they would fill the heap.
            cache = stepCaches.entrySet().stream()
                    .filter(known ->
                            Objects.equals(known.getKey().body(), walker.type().body())
                                    && known.getKey().swims() == walker.type().swims())
                    .map(Map.Entry::getValue)
                    .findAny()
                    .orElseGet(
                            () -> new StepCache(world.things.changes(), world.terrain.width() * world.terrain.depth()));
            stepCaches.put(walker.type(), cache);
        }
        return new Steps(world, footing, walker, shared ? cache : null);
    }

    /** A flow field toward the nearest of some tiles, valid for all walkers of this one's type. */
    public FlowField flowField(Thing walker, List<Tile> goals) {
        Steps steps = stepsOf(walker);

        return new FlowField(goals, new FlowField.Graph() {
            @Override
            public List<Vec3> spots(Tile tile) {
                return standingSpots(walker, tile);
            }

            @Override
            public OptionalInt cost(Vec3 from, Vec3 to) {
                Vec3 end = step(steps, from, Tile.at(to), Steps.Avoided.NOTHING, false);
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
        Vec3 there = isAdjacent(from, to)
                ? step(
                        stepsOf(walker),
                        start(walker),
                        to,
                        (x, y, height) -> hazards.at(walker, new Tile(x, y).centre(height)) != Danger.NONE,
                        true)
                : null;
        return there != null && hazards.at(walker, there) != Danger.HARMS;
    }

    /** Whether a creature that is free to choose would step there: it can, and nothing would even hinder it. */
    public boolean isPleasantStep(Thing walker, Tile to) {
        return canStep(walker, to)
                && hazards.at(walker, to.centre(walker.position().y())) == Danger.NONE;
    }

    /** Whether a path that was found earlier can still be walked from the walker's current position. */
    public boolean isOpen(Thing walker, List<Tile> path) {
        Steps steps = stepsOf(walker);
        Vec3 start = start(walker);
        Vec3 at = start;
        for (Tile next : path) {
            Tile here = Tile.at(at);
            if (!next.equals(here)) {
                at = isAdjacent(here, next) ? step(steps, at, next, Steps.Avoided.NOTHING, at.equals(start)) : null;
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

    /** Where a step to a neighbouring tile ends, or null if it cannot be taken. */
    private static @Nullable Vec3 step(Steps steps, Vec3 from, Tile to, Steps.Avoided avoided, boolean first) {
        Tile here = Tile.at(from);
        float end = steps.end(here.x(), here.y(), from.y(), to.x() - here.x(), to.y() - here.y(), first, avoided);
        return end == Steps.BLOCKED ? null : to.centre(end);
    }
}
