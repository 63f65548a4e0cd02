package dev.emberfen.game.proof;

import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.Script;
import dev.emberfen.game.sim.Command;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.SimSnapshot;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Ticks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a win, over what can be done to things. Worlds that are alike are merged, and those with a fact that no
 * world has had before go first, so that it follows up what is new and yet in the end tries everything.
 */
public final class Search {

    /** A deed's hit tells within two beats, and a chain is well under way in this time. */
    private static final int AFTERMATH = Ticks.of(0.5);

    // What a move costs, by what came of the one before. The cheapest lead is followed first.
    private static final int NEW_EVENT = -1;
    private static final int NEW_PAIR = 0;
    private static final int NEW_PLACE = 2;
    private static final int NOTHING_NEW = 5;
    private static final int ANY_DEED = 1;

    private static final int MOST_PAIRED = 24;

    /**
     * What a search came to.
     *
     * @param exhausted whether it ran out of moves, and not of time
     * @param states how many worlds it played to, alike or not
     */
    public record Result(Optional<Script> script, boolean exhausted, int states) {}

    /** A move that has not been tried yet. It is played only when its turn comes, as most never are. */
    private record Lead(SimSnapshot from, @Nullable Lead before, Move move, int cost, int order) {
        List<Script.Line> lines() {
            List<Script.Line> lines = new ArrayList<>(before == null ? List.of() : before.lines());
            lines.addAll(move.lines());
            return lines;
        }
    }

    private final Level level;
    private final Simulation sim;
    private final Set<Long> known = new HashSet<>();
    private final Set<String> atFirst = new HashSet<>();
    private final Set<String> seen = new HashSet<>();
    private final PriorityQueue<Lead> leads =
            new PriorityQueue<>(Comparator.comparingInt(Lead::cost).thenComparingInt(Lead::order));
    private int order;
    private int states;

    private Search(Level level) {
        this.level = level;
        sim = new Simulation(level);
    }

    /** {@code goOn} is given the number of states so far before each, and ends the search by saying no. */
    public static Result run(Level level, IntPredicate goOn) {
        return new Search(level).run(goOn);
    }

    private Result run(IntPredicate goOn) {
        expand(null);
        Optional<Script> found = Optional.empty();
        while (found.isEmpty() && !leads.isEmpty()) {
            if (!goOn.test(states)) {
                return new Result(Optional.empty(), false, states);
            }
            Lead lead = leads.remove();
            sim.restore(lead.from());
            states++;
            boolean done = lead.move().play(sim);
            if (sim.outcome() == Outcome.WON) {
                found = confirmed(lead.lines());
            } else if (done && sim.outcome() == Outcome.PLAYING) {
                expand(lead);
            }
        }
        return new Result(found.map(this::shortened), found.isEmpty(), states);
    }

    /** The world is judged a moment on, when the deed has told, but the next move starts from now. */
    private void expand(@Nullable Lead lead) {
        SimSnapshot now = sim.snapshot();
        IntStream.range(0, AFTERMATH).forEach(tick -> sim.step(Command.STAND));
        Facts facts = Facts.of(sim);
        // A world that is about to become another is not yet that one: it lacks the moves that the change opens.
        boolean waited = lead != null && lead.move().isWait();
        if (!known.add(facts.key() + (waited ? 1 : 0))) {
            return;
        }
        int cost = (lead == null ? 0 : lead.cost())
                + (sim.outcome() == Outcome.PLAYING || sim.outcome() == Outcome.WON ? costAfter(facts) : NOTHING_NEW);
        sim.restore(now);
        for (Move move : Moves.now(sim)) {
            // The way out, and waiting to see what comes of this, are tried before the other moves.
            boolean soon = move.isWait() || move.leadsOut(sim);
            leads.add(new Lead(now, lead, move, cost + (soon ? 0 : ANY_DEED), order++));
        }
    }

    /** Notes what is new. A pair counts since a catch is often two known things at once: this frozen while that burns. */
    private int costAfter(Facts facts) {
        if (atFirst.isEmpty()) {
            atFirst.addAll(facts.events());
        }
        List<String> changes = facts.events().stream()
                .filter(event -> !atFirst.contains(event) && !event.startsWith(Facts.REACH))
                .limit(MOST_PAIRED)
                .toList();
        boolean newEvent = seen.addAll(facts.events());
        boolean newPair = seen.addAll(changes.stream()
                .flatMap(one -> changes.stream()
                        .filter(other -> one.compareTo(other) < 0)
                        .map(other -> one + " with " + other))
                .toList());
        boolean newPlace = seen.addAll(facts.places());
        return newEvent ? NEW_EVENT : newPair ? NEW_PAIR : newPlace ? NEW_PLACE : NOTHING_NEW;
    }

    /** Played again from the start, in a world of its own. */
    private Optional<Script> confirmed(List<Script.Line> lines) {
        Simulation fresh = new Simulation(level);
        Script script = new Script("found", List.copyOf(lines));
        return !lines.isEmpty() && Bot.play(fresh, script).isEmpty() && fresh.outcome() == Outcome.WON
                ? Optional.of(script)
                : Optional.empty();
    }

    /** Leaves out any one or two steps in a row that the win does not need, until there are none. */
    private Script shortened(Script script) {
        for (int length = 2; length >= 1; length--) {
            for (int from = 0; from + length <= script.lines().size(); from++) {
                List<Script.Line> fewer = new ArrayList<>(script.lines());
                fewer.subList(from, from + length).clear();
                Optional<Script> shorter = confirmed(fewer);
                if (shorter.isPresent()) {
                    return shortened(shorter.get());
                }
            }
        }
        return script;
    }
}
