package dev.emberfen.game.solver.search;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.sim.SimSnapshot;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Ticks;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A best-first search for a winning script. Equivalent states are merged and states with a new fact go first, so it
 * follows up what is new but in the end tries everything.
 */
public final class Search {
    /** An action's hit takes effect within two beats, and a chain reaction is well under way in this time. */
    private static final int SETTLE_TICKS = Ticks.of(0.5);

    /** This many moves of depth cost as much as one novelty rank, so that short plans go first. */
    private static final int MOVES_PER_RANK = 3;

    /**
     * What to look for.
     *
     * @param openings scripts to branch off from at every step, as well as from the start
     * @param maxActions the most actions that a win may have
     */
    public record Problem(Level level, List<Script> openings, int maxActions) {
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

    /** A state that the search has reached. Its moves are listed only when it is expanded, as most nodes never are. */
    private record Node(
            SimSnapshot world,
            List<Script.ScriptLine> lines,
            String activeProcesses,
            int noveltyRank,
            int depth,
            int order) {
        int cost() {
            return MOVES_PER_RANK * (noveltyRank - 1) + depth;
        }
    }

    /** A move that has not been tried yet. */
    private record Candidate(Node from, Move move, int bonus, int penalty, int order) {
        int cost() {
            return MOVES_PER_RANK * (from.noveltyRank() - bonus + penalty) + from.depth();
        }
    }

    private final Problem problem;
    private final Simulation sim;
    private final Set<Long> visited = new HashSet<>();
    private final Novelty novelty = new Novelty();
    private final MoveStatistics statistics = new MoveStatistics();
    private final PriorityQueue<Node> unexpanded =
            new PriorityQueue<>(Comparator.comparingInt(Node::cost).thenComparingInt(Node::order));
    private final PriorityQueue<Candidate> candidates =
            new PriorityQueue<>(Comparator.comparingInt(Candidate::cost).thenComparingInt(Candidate::order));
    private Optional<Script> found = Optional.empty();
    private int order;
    private int states;

    private Search(Problem problem) {
        this.problem = problem;
        sim = new Simulation(problem.level());
    }

    /** {@code shouldContinue} is given the number of states so far before each move, and returns false to stop. */
    public static Result run(Problem problem, IntPredicate shouldContinue) {
        return new Search(problem).run(shouldContinue);
    }

    private Result run(IntPredicate shouldContinue) {
        Node start = new Node(sim.snapshot(), List.of(), "", 0, 0, order++);
        evaluate(start, false).ifPresent(unexpanded::add);
        problem.openings().forEach(opening -> seedFrom(start, opening));
        while (found.isEmpty()) {
            Optional<Candidate> candidate = next();
            if (candidate.isEmpty() || !shouldContinue.test(states)) {
                return new Result(Optional.empty(), candidate.isEmpty(), states);
            }
            Move move = candidate.get().move();
            Optional<Node> novel = play(candidate.get().from(), move).flatMap(node -> evaluate(node, move.isWait()));
            novel.ifPresent(unexpanded::add);
            statistics.recordResult(
                    move,
                    novel.filter(node -> node.noveltyRank() <= Novelty.NEW_PAIR).isPresent());
        }
        return new Result(found.map(win -> new ScriptShortener(problem.level(), 0).of(win)), false, states);
    }

    /**
     * Queues the state after each step of an opening. An impossible step is skipped, as the rest may work without it.
     */
    private void seedFrom(Node start, Script opening) {
        Node at = start;
        for (Script.ScriptLine line : opening.lines()) {
            Move move = new Move("", List.of(line));
            Optional<Node> next = line.step() instanceof Step.Expectation || !isWithinBounds(at, move)
                    ? Optional.empty()
                    : play(at, move);
            next.flatMap(node -> evaluate(node, move.isWait()))
                    .ifPresent(novel -> unexpanded.add(
                            new Node(novel.world(), novel.lines(), novel.activeProcesses(), 0, 1, order++)));
            at = next.orElse(at);
        }
    }

    private Optional<Candidate> next() {
        while (!unexpanded.isEmpty() || !candidates.isEmpty()) {
            if (candidates.isEmpty()
                    || (!unexpanded.isEmpty()
                            && unexpanded.element().cost()
                                    <= candidates.element().cost())) {
                expand(unexpanded.remove());
                continue;
            }
            Candidate candidate = candidates.remove();
            int penalty = statistics.penalty(candidate.move());
            if (penalty <= candidate.penalty()) {
                return Optional.of(candidate);
            }
            candidates.add(
                    new Candidate(candidate.from(), candidate.move(), candidate.bonus(), penalty, candidate.order()));
        }
        return Optional.empty();
    }

    private void expand(Node from) {
        sim.restore(from.world());
        for (Move move : MoveGenerator.now(sim, from.activeProcesses())) {
            // The way out, and waiting to see what comes of this, are tried before the other moves.
            int bonus = move.walksToExit(sim) ? Novelty.NOTHING_NEW : move.isWait() && !move.isSoak() ? 1 : 0;
            if (isWithinBounds(from, move)) {
                candidates.add(new Candidate(from, move, bonus, 0, order++));
            }
        }
    }

    private boolean isWithinBounds(Node from, Move move) {
        return Script.actionCount(from.lines()) + Script.actionCount(move.lines()) <= problem.maxActions();
    }

    /** Where a move leads, if it can be done and play goes on. A win is noted. */
    private Optional<Node> play(Node from, Move move) {
        sim.restore(from.world());
        states++;
        boolean done = move.play(sim);
        List<Script.ScriptLine> lines =
                Stream.concat(from.lines().stream(), move.lines().stream()).toList();
        if (sim.outcome() == Outcome.WON) {
            found = found.or(() -> new ScriptShortener(problem.level(), 0).confirmed(lines));
        }
        return done && sim.outcome() == Outcome.PLAYING
                ? Optional.of(new Node(
                        sim.snapshot(),
                        lines,
                        "",
                        from.noveltyRank(),
                        from.depth() + (move.isSoak() ? MOVES_PER_RANK : 1),
                        order++))
                : Optional.empty();
    }

    /**
     * Ranks a node by the state a moment later, once the action has had its effect; its moves still start from now.
     * Empty if that state was already visited.
     */
    private Optional<Node> evaluate(Node node, boolean waited) {
        IntStream.range(0, SETTLE_TICKS).forEach(tick -> sim.step(Command.STAND));
        StateFacts facts = StateFacts.of(sim);
        // A state that is about to change differs from the state after waiting: it lacks the moves that the change
        // opens.
        if (!visited.add(facts.key() + (waited ? 1 : 0))) {
            return Optional.empty();
        }
        int own = sim.outcome() == Outcome.PLAYING || sim.outcome() == Outcome.WON
                ? novelty.noveltyRank(facts)
                : Novelty.NOTHING_NEW;
        int noveltyRank = own + (own == Novelty.NOTHING_NEW ? node.noveltyRank() / 2 : 0);
        return Optional.of(new Node(
                node.world(),
                node.lines(),
                MoveGenerator.activeProcesses(sim),
                noveltyRank,
                node.depth(),
                node.order()));
    }
}
