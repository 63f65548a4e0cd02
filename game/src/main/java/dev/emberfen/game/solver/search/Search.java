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
 * Looks for a win, over what can be done to things. Worlds that are alike are merged, and those with a fact that no
 * world has had before go first, so that it follows up what is new and yet in the end tries everything.
 */
public final class Search {
    /** A deed's hit tells within two beats, and a chain is well under way in this time. */
    private static final int AFTERMATH = Ticks.of(0.5);

    /** So many moves deep count as one step of dullness, so that short plans go first. */
    private static final int DEPTH = 3;

    /**
     * What to look for.
     *
     * @param openings scripts to branch off from at every step, as well as from the start
     * @param mostDeeds the most that a win may have
     */
    public record Quest(Level level, List<Script> openings, int mostDeeds) {
        /** Any win, with no help. */
        public Quest(Level level) {
            this(level, List.of(), Integer.MAX_VALUE);
        }
    }

    /**
     * What a search came to.
     *
     * @param exhausted whether it ran out of moves, and not of time
     * @param states how many worlds it played to, alike or not
     */
    public record Result(Optional<Script> script, boolean exhausted, int states) {}

    /** A world that has been played to. Its moves are listed only when its turn comes, as most never have one. */
    private record Reached(
            SimSnapshot world, List<Script.Line> lines, String afoot, int dullness, int depth, int order) {
        int cost() {
            return DEPTH * (dullness - 1) + depth;
        }
    }

    /** A move that has not been tried yet. */
    private record Lead(Reached from, Move move, int eagerness, int weariness, int order) {
        int cost() {
            return DEPTH * (from.dullness() - eagerness + weariness) + from.depth();
        }
    }

    private final Quest quest;
    private final Simulation sim;
    private final Set<Long> known = new HashSet<>();
    private final Novelty novelty = new Novelty();
    private final MoveStatistics habits = new MoveStatistics();
    private final PriorityQueue<Reached> worlds =
            new PriorityQueue<>(Comparator.comparingInt(Reached::cost).thenComparingInt(Reached::order));
    private final PriorityQueue<Lead> leads =
            new PriorityQueue<>(Comparator.comparingInt(Lead::cost).thenComparingInt(Lead::order));
    private Optional<Script> found = Optional.empty();
    private int order;
    private int states;

    private Search(Quest quest) {
        this.quest = quest;
        sim = new Simulation(quest.level());
    }

    /** {@code goOn} is given the number of states so far before each, and ends the search by saying no. */
    public static Result run(Quest quest, IntPredicate goOn) {
        return new Search(quest).run(goOn);
    }

    private Result run(IntPredicate goOn) {
        Reached start = new Reached(sim.snapshot(), List.of(), "", 0, 0, order++);
        judge(start, false).ifPresent(worlds::add);
        quest.openings().forEach(opening -> follow(start, opening));
        while (found.isEmpty()) {
            Optional<Lead> lead = next();
            if (lead.isEmpty() || !goOn.test(states)) {
                return new Result(Optional.empty(), lead.isEmpty(), states);
            }
            Move move = lead.get().move();
            Optional<Reached> news = play(lead.get().from(), move).flatMap(reached -> judge(reached, move.isWait()));
            news.ifPresent(worlds::add);
            habits.note(
                    move,
                    news.filter(reached -> reached.dullness() <= Novelty.NEW_PAIR)
                            .isPresent());
        }
        return new Result(found.map(win -> new ScriptShortener(quest.level(), 0).of(win)), false, states);
    }

    /** A step that cannot be done here is left out, as the rest may do without it. */
    private void follow(Reached start, Script opening) {
        Reached at = start;
        for (Script.Line line : opening.lines()) {
            Move move = new Move("", List.of(line));
            Optional<Reached> next = line.step() instanceof Step.Expectation || !isWithinBounds(at, move)
                    ? Optional.empty()
                    : play(at, move);
            next.flatMap(reached -> judge(reached, move.isWait()))
                    .ifPresent(
                            news -> worlds.add(new Reached(news.world(), news.lines(), news.afoot(), 0, 1, order++)));
            at = next.orElse(at);
        }
    }

    private Optional<Lead> next() {
        while (!worlds.isEmpty() || !leads.isEmpty()) {
            if (leads.isEmpty()
                    || (!worlds.isEmpty()
                            && worlds.element().cost() <= leads.element().cost())) {
                list(worlds.remove());
                continue;
            }
            Lead lead = leads.remove();
            int weariness = habits.weariness(lead.move());
            if (weariness <= lead.weariness()) {
                return Optional.of(lead);
            }
            leads.add(new Lead(lead.from(), lead.move(), lead.eagerness(), weariness, lead.order()));
        }
        return Optional.empty();
    }

    private void list(Reached from) {
        sim.restore(from.world());
        for (Move move : MoveGenerator.now(sim, from.afoot())) {
            // The way out, and waiting to see what comes of this, are tried before the other moves.
            int eagerness = move.leadsOut(sim) ? Novelty.NOTHING_NEW : move.isWait() && !move.isBath() ? 1 : 0;
            if (isWithinBounds(from, move)) {
                leads.add(new Lead(from, move, eagerness, 0, order++));
            }
        }
    }

    private boolean isWithinBounds(Reached from, Move move) {
        return Script.deeds(from.lines()) + Script.deeds(move.lines()) <= quest.mostDeeds();
    }

    /** Where a move leads, if it can be done and play goes on. A win is noted. */
    private Optional<Reached> play(Reached from, Move move) {
        sim.restore(from.world());
        states++;
        boolean done = move.play(sim);
        List<Script.Line> lines =
                Stream.concat(from.lines().stream(), move.lines().stream()).toList();
        if (sim.outcome() == Outcome.WON) {
            found = found.or(() -> new ScriptShortener(quest.level(), 0).confirmed(lines));
        }
        return done && sim.outcome() == Outcome.PLAYING
                ? Optional.of(new Reached(
                        sim.snapshot(),
                        lines,
                        "",
                        from.dullness(),
                        from.depth() + (move.isBath() ? DEPTH : 1),
                        order++))
                : Optional.empty();
    }

    /** Judges the world a moment on, when the deed has told, though its moves start from now. Nothing if it is known. */
    private Optional<Reached> judge(Reached reached, boolean waited) {
        IntStream.range(0, AFTERMATH).forEach(tick -> sim.step(Command.STAND));
        StateFacts facts = StateFacts.of(sim);
        // A world that is about to become another is not yet that one: it lacks the moves that the change opens.
        if (!known.add(facts.key() + (waited ? 1 : 0))) {
            return Optional.empty();
        }
        int own = sim.outcome() == Outcome.PLAYING || sim.outcome() == Outcome.WON
                ? novelty.noveltyRank(facts)
                : Novelty.NOTHING_NEW;
        int dullness = own + (own == Novelty.NOTHING_NEW ? reached.dullness() / 2 : 0);
        return Optional.of(new Reached(
                reached.world(),
                reached.lines(),
                MoveGenerator.activeProcesses(sim),
                dullness,
                reached.depth(),
                reached.order()));
    }
}
