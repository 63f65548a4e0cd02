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

    /** So many moves deep count as one step of dullness, so that short plans go first. */
private static final int DEPTH = 3;

    /**
     * What a search came to.
     *
     * @param exhausted whether it ran out of moves, and not of time
     * @param states how many worlds it played to, alike or not
     */
    public record Result(Optional<Script> script, boolean exhausted, int states) {}

    /** A move that has not been tried yet. It is played only when its turn comes, as most never are. */
    private record Lead(SimSnapshot from, @Nullable Lead before, Move move, int dullness, int depth, int weariness, int order) {
int cost() { return DEPTH * (dullness + weariness) + depth; }

Lead wearied(int to) { return new Lead(from, before, move, dullness, depth, to, order); }

        List<Script.Line> lines() {
            List<Script.Line> lines = new ArrayList<>(before == null ? List.of() : before.lines());
            lines.addAll(move.lines());
            return lines;
        }
    }

    private final Level level;
    private final Simulation sim;
    private final Set<Long> known = new HashSet<>();
    private final Novelty novelty = new Novelty(); private final Habits habits = new Habits();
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
while (habits.weariness(lead.move()) > lead.weariness()) {
    leads.add(lead.wearied(habits.weariness(lead.move())));
    lead = leads.remove();
}
            sim.restore(lead.from());
            states++;

            boolean done = lead.move().play(sim);
            if (sim.outcome() == Outcome.WON) {
                found = confirmed(lead.lines());
            } else { habits.note(lead.move(), done && sim.outcome() == Outcome.PLAYING && expand(lead)); }
        }
        return new Result(found.map(this::shortened), found.isEmpty(), states);
    }

    /** Judges the world a moment on, when the deed has told, though the next move starts from now. Returns whether it is news. */
private boolean expand(@Nullable Lead lead) {
    SimSnapshot now = sim.snapshot();
    
    IntStream.range(0, AFTERMATH).forEach(tick -> sim.step(Command.STAND));
    Facts facts = Facts.of(sim);
    // A world that is about to become another is not yet that one: it lacks the moves that the change opens.
    boolean waited = lead != null && lead.move().isWait();
    if (!known.add(facts.key() + (waited ? 1 : 0))) {
        return false;
    }
    int own = sim.outcome() == Outcome.PLAYING || sim.outcome() == Outcome.WON ? novelty.dullness(facts) : Novelty.NOTHING_NEW;
    int dullness = own + (own == Novelty.NOTHING_NEW && lead != null ? lead.dullness() / 2 : 0);
    int depth = lead == null ? 0 : lead.depth() + (lead.move().isBath() ? DEPTH : 1);
    String afoot = Moves.afoot(sim); sim.restore(now); for (Move move : Moves.now(sim, afoot)) {
        // The way out, and waiting to see what comes of this, are tried before the other moves.
        int eagerness = move.leadsOut(sim) ? Novelty.NOTHING_NEW : move.isWait() && !move.isBath() ? 1 : 0;
        leads.add(new Lead(now, lead, move, dullness - eagerness, depth, 0, order++));
    }
    return own <= Novelty.NEW_PAIR;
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
