package dev.emberfen.game.sim.grid;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * A pathfinding flow field: one search outward from the goals that a whole crowd shares. It expands only as far as
 * queries need.
 */
public final class FlowField {
    /** Heights that are closer than this are one floor. */
    static final float SAME_FLOOR = 0.1f;

    /** The spots that a walker can stand on, and the cost of a step between two. */
    interface Graph {
        List<Vec3> spots(Tile tile);

        /** Empty if the step cannot be taken. */
        OptionalInt cost(Vec3 from, Vec3 to);
    }

    private record Node(
            Vec3 at, int cost, int order, @Nullable Node next) {}

    private final Graph graph;
    private final Map<Tile, List<Vec3>> spots = new HashMap<>();
    private final Map<Vec3, Node> closed = new HashMap<>();
    private final PriorityQueue<Node> open =
            new PriorityQueue<>(Comparator.comparingInt(Node::cost).thenComparingInt(Node::order));
    private int order;

    FlowField(List<Tile> goals, Graph graph) {
        this.graph = graph;
        goals.forEach(goal -> spots(goal).forEach(spot -> open.add(new Node(spot, 0, order++, null))));
    }

    /** The cheapest path from a spot to a goal, in the form that {@link PathFinder#find} returns. */
    public Optional<List<Tile>> from(Vec3 start) {
        return spots(Tile.at(start)).stream()
                .min(Comparator.comparingDouble(spot -> Math.abs(spot.y() - start.y())))
                .map(this::expandUntil)
                .map(FlowField::pathFrom);
    }

    private @Nullable Node expandUntil(Vec3 spot) {
        while (!closed.containsKey(spot) && !open.isEmpty()) {
            Node node = open.remove();
            if (closed.putIfAbsent(node.at(), node) == null) {
                openNeighbours(node);
            }
        }
        return closed.get(spot);
    }

    private void openNeighbours(Node node) {
        Tile tile = Tile.at(node.at());
        for (int around = 0; around < 9; around++) {
            Tile other = new Tile(tile.x() + around % 3 - 1, tile.y() + around / 3 - 1);
            for (Vec3 from : spots(other)) {
                if (!other.equals(tile) && !closed.containsKey(from)) {
                    graph.cost(from, node.at())
                            .ifPresent(cost -> open.add(new Node(from, node.cost() + cost, order++, node)));
                }
            }
        }
    }

    private List<Vec3> spots(Tile tile) {
        return spots.computeIfAbsent(tile, graph::spots);
    }

    private static List<Tile> pathFrom(Node start) {
        List<Tile> path = new ArrayList<>();
        for (Node node = start.next() == null ? start : start.next(); node != null; node = node.next()) {
            path.add(Tile.at(node.at()));
        }
        return List.copyOf(path);
    }
}
