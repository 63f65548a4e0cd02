package dev.emberfen.game.solver.search;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.solver.bot.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A best-first search for a winning script. Equivalent states are merged and states with a new fact go first, so it
 * follows up what is new but in the end tries everything. Moves are played in batches whose size and order depend only
 * on what has been found, so the result is the same on any number of threads.
 */
public final class Search {
    /** This many moves of depth cost as much as one novelty rank, so that short plans go first. */
    private static final int MOVES_PER_RANK = 6;

    // The rest of a move's cost, likewise counted in moves.
    private static final int LOCK_BONUS = 2;
    private static final float PUSH_COST = 1.5f;
    private static final int STREAK_COST = 2;
    private static final int WAIT_BONUS = 3;
    private static final int LEAVE_BONUS = 100;
    /** Listing a node's moves is cheaper than playing one. */
    private static final int EXPAND_BONUS = 6;

    /** Going on before things have settled is seldom the way, so it ranks this much lower. */
    private static final int HURRY_RANKS = 2;

    private static final int MIN_BATCH = 4;
    private static final int MAX_BATCH = 128;
    /** A batch is chosen blind, so it is kept to this small a part of what has been tried. */
    private static final int STATES_PER_JOB = 48;

    /**
     * What to look for.
     *
     * @param openings scripts to branch off from at every step, as well as from the start
     * @param maxActions the most actions that a win may have
     */
    public record Problem(Level level, List<Script> openings, int maxActions, Goal goal) {
        public Problem(Level level, List<Script> openings, int maxActions) {
            this(level, openings, maxActions, Goal.WIN);
        }

        /** Any win, with no help. */
        public Problem(Level level) {
            this(level, List.of(), Integer.MAX_VALUE);
        }
    }

    /**
     * The result of a search.
     *
     * @param exhausted whether it ran out of moves, and not of time
     * @param states how many states it simulated, duplicates included
     */
    public record Result(Optional<Script> script, boolean exhausted, int states) {}

    /** Tries one move from a node, or with none, lists the node's moves. */
    private static final class Job implements Consumer<Explorer> {
        final Node from;
        final MoveStatistics.@Nullable Option option;
        List<Move> moves = List.of();
        Explorer.@Nullable Arrival arrival;

        Job(Node from, MoveStatistics.@Nullable Option option) {
            this.from = from;
            this.option = option;
        }

        @Override
        public void accept(Explorer explorer) {
            if (option == null) {
                moves = explorer.expand(from);
            } else {
                arrival = explorer.play(from, option.move.steps(), option.move.pause());
            }
        }
    }

    private final Problem problem;
    private final ExplorerPool pool;
    private final BestScores visited = new BestScores();
    private final Novelty novelty = new Novelty();
    private final MoveStatistics statistics = new MoveStatistics();
    private final PriorityQueue<Node> open = new PriorityQueue<>();
    private Optional<Script> found = Optional.empty();
    private int order;
    private int states;

    private Search(Problem problem, ExplorerPool pool) {
        this.problem = problem;
        this.pool = pool;
    }

    /** On every core. */
    public static Result run(Problem problem, IntPredicate shouldContinue) {
        return run(problem, Runtime.getRuntime().availableProcessors(), shouldContinue);
    }

    /** {@code shouldContinue} is given the number of states so far before each move, and returns false to stop. */
    public static Result run(Problem problem, int threads, IntPredicate shouldContinue) {
        try (ExplorerPool pool = new ExplorerPool(problem.level(), problem.goal(), threads)) {
            return new Search(problem, pool).run(shouldContinue);
        }
    }

    private Result run(IntPredicate shouldContinue) {
        Node start = new Node(null, List.of(), 0, 0, Novelty.NEW_EVENT, 0);
        StateFacts facts = pool.own().play(start, List.of(), Move.Pause.NONE).facts();
        if (facts != null) {
            visited.add(facts.key());
            novelty.rank(facts);
            start.progress = progressOf(facts);
            start.key = facts.key();
        }
        queue(start);
        problem.openings().forEach(opening -> seedFrom(start, opening));
        while (found.isEmpty()) {
            List<Job> batch = nextBatch(shouldContinue);
            if (batch.isEmpty()) {
                return new Result(Optional.empty(), open.isEmpty(), states);
            }
            pool.run(batch);
            batch.forEach(this::merge);
        }
        return new Result(
                found.map(win -> new ScriptShortener(problem.level(), problem.goal(), 0).of(win)), false, states);
    }

    /** Queues the state after each step of an opening. An impossible step is skipped, as the rest may work without it. */
    private void seedFrom(Node start, Script opening) {
        Node at = start;
        for (Script.ScriptLine line : opening.lines()) {
            List<Step> steps = List.of(line.step());
            if (line.step() instanceof Step.Expectation || !isWithinBounds(at, steps)) {
                continue;
            }
            states++;
            Explorer.Arrival arrival = pool.own().playGiven(at, line.step());
            Node next = new Node(
                    at,
                    steps,
                    0,
                    1,
                    Novelty.NEW_EVENT,
                    arrival.facts() == null ? 0 : arrival.facts().locks());
            next.given = line;
            if (arrival.won()) {
                confirm(next);
            } else if (arrival.facts() != null && arrival.world() != null) {
                next.keep(arrival.world());
                next.progress = progressOf(arrival.facts());
                novelty.rank(arrival.facts());
                // The hero's place is no fact of a calm state, and a step may not have had its effect yet.
                if (visited.add(arrival.facts().key()) || !(line.step() instanceof Step.Walk)) {
                    queue(next);
                }
                at = next;
            }
        }
    }

    private void queue(Node node) {
        node.cost = MOVES_PER_RANK * node.rank + node.depth - node.progress - EXPAND_BONUS;
        node.order = order++;
        open.add(node);
    }

    private List<Job> nextBatch(IntPredicate shouldContinue) {
        int size = Math.max(MIN_BATCH, Math.min(MAX_BATCH, states / STATES_PER_JOB));
        List<Job> batch = new ArrayList<>(size);
        while (batch.size() < size && !open.isEmpty() && shouldContinue.test(states)) {
            Node node = open.remove();
            List<MoveStatistics.Option> untried = node.untried;
            if (untried == null) {
                batch.add(new Job(node, null));
                continue;
            }
            int best = 0;
            int bestCost = Integer.MAX_VALUE;
            for (int index = 0; index < untried.size(); index++) {
                int cost = costOf(node, untried.get(index));
                best = cost < bestCost ? index : best;
                bestCost = Math.min(cost, bestCost);
            }
            // Otherwise its moves have lost favour since it was queued.
            if (bestCost <= node.cost) {
                batch.add(new Job(node, untried.remove(best)));
                states++;
            }
            node.cost = bestCost;
            if (!untried.isEmpty()) {
                open.add(node);
            }
        }
        return batch;
    }

    private int costOf(Node node, MoveStatistics.Option option) {
        // The way out, and waiting to see what comes of this, are tried before the other moves.
        int bonus = switch (option.move.purpose()) {
            case LEAVE -> LEAVE_BONUS;
            case WAIT -> WAIT_BONUS;
            case ACT, ROAM -> 0;
        };
        return MOVES_PER_RANK * node.rank - bonus + STREAK_COST * option.penalty() + node.depth - node.progress;
    }

    private boolean isWithinBounds(Node from, List<Step> steps) {
        return from.actions + Move.actionCount(steps) <= problem.maxActions();
    }

    private void merge(Job job) {
        Node from = job.from;
        if (job.option != null) {
            int rank = arrive(from, job.option.move, requireNonNull(job.arrival));

            StateFacts facts = job.arrival.facts();
            job.option.recordResult(rank <= Novelty.NEW_POSITION, facts != null && facts.key() == from.key);
            return;
        }
        List<MoveStatistics.Option> untried = new ArrayList<>(job.moves.size());
        from.cost = Integer.MAX_VALUE;
        for (Move move : job.moves) {
            if (isWithinBounds(from, move.steps())) {
                MoveStatistics.Option option = statistics.optionFor(move);
                untried.add(option);
                from.cost = Math.min(from.cost, costOf(from, option));
            }
        }
        from.untried = untried;
        if (!untried.isEmpty()) {
            open.add(from);
        }
    }

    /** Queues where a move has led, unless that is known. Returns how novel it is. */
    private int arrive(Node from, Move move, Explorer.Arrival arrival) {
        StateFacts facts = arrival.facts();
        if (arrival.won()) {
            confirm(new Node(from, move.steps(), arrival.pause(), 0, 0, 0));
        }
        if (facts == null) {
            return Novelty.NOTHING_NEW;
        }
        // A state in which things are still to come of the action differs from the state after waiting for them.
        boolean isUnsettled = facts.isInProgress() && arrival.pause() == 0 && move.pause() == Move.Pause.SETTLE;
        boolean isNew = visited.add(facts.key() + (isUnsettled ? 1L << 32 : 0));
        // A lock may open only for a moment, so the first time that a move opens it, the hero also goes on at once.
        boolean opensAnew =
                arrival.canHurry() && facts.locks() != from.locks && visited.add(Hashes.of(facts.locks(), move.id()));
        if (opensAnew) {
            queueHurried(from, move, Novelty.NEW_POSITION);
        }
        if (!isNew) {
            return Novelty.NOTHING_NEW;
        }
        int own = novelty.rank(facts);
        int rank = own + (own == Novelty.NOTHING_NEW ? from.rank / 2 : 0);
        Node node = new Node(from, move.steps(), arrival.pause(), from.depth + 1, rank, facts.locks());
        node.progress = progressOf(facts);
        node.key = facts.key();
        queue(node);
        if (own <= Novelty.NEW_PAIR) {
            node.keep(requireNonNull(arrival.world()));
            if (arrival.canHurry() && !opensAnew) {
                queueHurried(from, move, rank + HURRY_RANKS);
            }
        }
        return own;
    }

    private void queueHurried(Node from, Move move, int rank) {
        Node hurried = new Node(from, move.steps(), 0, from.depth + 1, rank, from.locks);
        hurried.progress = from.progress;
        queue(hurried);
    }

    private static int progressOf(StateFacts facts) {
        return LOCK_BONUS * facts.locksOpened() - (int) (PUSH_COST * facts.pushesToGo());
    }

    private void confirm(Node win) {
        found = found.or(() -> new ScriptShortener(problem.level(), problem.goal(), 0).confirmed(win.lines()));
    }
}
