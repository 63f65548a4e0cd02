package dev.emberfen.game.solver.search;

import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.sim.SimSnapshot;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state that the search has reached, and the way there. */
final class Node implements Comparable<Node> {
    final @Nullable Node parent;
    /** What was played to get here from the parent. */
    final List<Step> steps;
    /** The half seconds that were waited after that. */
    final int pause;

    final int actions;
    final int depth;
    final int rank;
    /** As {@link StateFacts#locks}. */
    final long locks;

    /** Its one step as a level's script has it, if it is from one. */
    Script.@Nullable ScriptLine given;

    /** Its place in the queue, and that of the next move that it would try. */
    int cost;

    /** Breaks ties, so that the queue's order is the same every time. */
    int order;
    /** How near a win it seems, in moves. */
    int progress;
    /** As {@link StateFacts#key}. */
    long key;
    /** Its moves that have not been tried; null until it is expanded, as most nodes never are. */
    @Nullable
    List<MoveStatistics.Option> untried;

    /** Soft, as it can be played again from the parent's, so that a long search does not run out of memory. */
    private volatile @Nullable SoftReference<SimSnapshot> world;

    Node(@Nullable Node parent, List<Step> steps, int pause, int depth, int rank, long locks) {
        this.locks = locks;
        this.parent = parent;
        this.steps = steps;
        this.pause = pause;
        this.depth = depth;
        this.rank = rank;
        actions = (parent == null ? 0 : parent.actions) + Move.actionCount(steps);
    }

    @Nullable
    SimSnapshot world() {
        SoftReference<SimSnapshot> kept = world;
        return kept == null ? null : kept.get();
    }

    void keep(SimSnapshot snapshot) {
        world = new SoftReference<>(snapshot);
    }

    /** The script from the level's start. */
    List<Script.ScriptLine> lines() {
        Deque<Script.ScriptLine> lines = new ArrayDeque<>();
        for (Node node = this; node != null; node = node.parent) {
            if (node.pause > 0) {
                lines.addFirst(ScriptLines.waitingHalves(node.pause));
            }
            for (int index = node.steps.size() - 1; index >= 0; index--) {
                lines.addFirst(node.given != null ? node.given : ScriptLines.of(node.steps.get(index)));
            }
        }
        return List.copyOf(lines);
    }

    @Override
    public int compareTo(Node other) {
        return cost != other.cost ? Integer.compare(cost, other.cost) : Integer.compare(order, other.order);
    }
}
