package dev.emberfen.game.solver.search;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.bot.Goal;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Looks for the win of a player who does not plan. That player takes up each thing once and in one way, never pushes it
 * back, and never shuts what has opened. A use must open a lock or more ground, or set up the next one, which then must.
 * A move that shows nothing new is not followed up.
 */
public final class PlainPlayer {
    private static final int MAX_MOVES_IN_A_USE = 6;
    private static final int MAX_SETUPS = 1;

    /** How far the player has got. */
    private record Progress(int locks, int ground) {
        static Progress of(StateFacts facts) {
            return new Progress(facts.locksOpened(), facts.reach.size());
        }

        boolean isBeyond(Progress earlier) {
            return locks > earlier.locks || (locks == earlier.locks && ground > earlier.ground);
        }
    }

    /**
     * The player's dealings with one thing.
     *
     * @param manner the skill, or the verb
     * @param pushed the ways that it has been pushed
     * @param setups how many uses in a row before it achieved nothing
     */
    private record Use(int thing, String manner, Set<Direction> pushed, int moves, int setups, Progress before) {
        Use longer(Set<Direction> ways) {
            return new Use(thing, manner, ways, moves + 1, setups, before);
        }
    }

    private record Play(Node node, StateFacts facts, Set<Integer> used, Use use) {}

    private final Level level;
    private final Explorer explorer;
    private final Set<Long> seen = new HashSet<>();
    private final PriorityQueue<Play> open = new PriorityQueue<>(Comparator.comparing(Play::node));
    private final Novelty novelty = new Novelty();
    private int states;

    private PlainPlayer(Level level) {
        this.level = level;
        explorer = new Explorer(level, Goal.WIN);
    }

    /** {@code shouldContinue} is as for the {@link Search}. */
    public static Search.Result run(Level level, IntPredicate shouldContinue) {
        return new PlainPlayer(level).run(shouldContinue);
    }

    private Search.Result run(IntPredicate shouldContinue) {
        Node start = new Node(null, List.of(), 0, 0, 0, 0);
        StateFacts facts = explorer.play(start, List.of(), Move.Pause.NONE).facts();
        if (facts != null) {
            novelty.rank(facts);
            open.add(new Play(start, facts, Set.of(), new Use(Thing.NONE, "", Set.of(), 0, -1, Progress.of(facts))));
        }
        while (!open.isEmpty()) {
            Play play = open.remove();
            for (Move move : explorer.expand(play.node)) {
                if (!shouldContinue.test(states)) {
                    return new Search.Result(Optional.empty(), false, states);
                }
                Optional<Script> win = useAfter(play, move).flatMap(use -> make(play, move, use));
                if (win.isPresent()) {
                    return new Search.Result(win, false, states);
                }
            }
        }
        return new Search.Result(Optional.empty(), true, states);
    }

    /** Empty if the player would not make the move. */
    private static Optional<Use> useAfter(Play play, Move move) {
        Use use = play.use;
        Step last =
                move.steps().isEmpty() ? null : move.steps().get(move.steps().size() - 1);
        boolean goesOn = use.moves < MAX_MOVES_IN_A_USE;
        if (!(last instanceof Step.Push || last instanceof Step.Use)) {
            return Optional.of(use.longer(use.pushed)).filter(same -> goesOn || move.purpose() == Move.Purpose.LEAVE);
        }
        boolean inHand =
                play.facts.carried() != Thing.NONE && last instanceof Step.Use act && act.action() != Action.CAST;
        int thing = inHand ? play.facts.carried() : move.subject();
        String manner = inHand
                ? Action.LIFT.name()
                : last instanceof Step.Use act ? act.action().name() + act.skill() : "push";
        Set<Direction> ways = last instanceof Step.Push push ? Set.of(push.direction()) : Set.of();
        if (thing == use.thing && manner.equals(use.manner)) {
            boolean undoes = ways.stream().anyMatch(way -> use.pushed.contains(way.opposite()))
                    || (!inHand && manner.equals(Action.LIFT.name()));
            // A longer push is the same move.
            Use longer = !ways.isEmpty() && use.pushed.containsAll(ways) ? use : use.longer(union(use.pushed, ways));
            return Optional.of(longer).filter(same -> goesOn && !undoes);
        }
        Progress now = Progress.of(play.facts);
        int setups = now.isBeyond(use.before) ? 0 : use.setups + 1;
        return play.used.contains(thing) || setups > MAX_SETUPS || now.locks < use.before.locks
                ? Optional.empty()
                : Optional.of(new Use(thing, manner, ways, 1, setups, now));
    }

    private Optional<Script> make(Play play, Move move, Use use) {
        states++;
        Explorer.Arrival arrival = explorer.play(play.node, move.steps(), move.pause());
        Node node = new Node(play.node, move.steps(), arrival.pause(), play.node.depth + 1, 0, 0);
        StateFacts facts = arrival.facts();
        if (arrival.won()) {
            ScriptShortener shortener = new ScriptShortener(level, Goal.WIN, 0);
            return shortener.confirmed(node.lines()).map(shortener::of);
        }
        if (facts != null && seen.add(facts.key()) && novelty.rank(facts) <= Novelty.NEW_POSITION) {
            node.keep(requireNonNull(arrival.world()));
            node.cost = node.depth + use.setups - 2 * facts.locksOpened();
            node.order = states;
            open.add(new Play(node, facts, union(play.used, Set.of(use.thing)), use));
        }
        return Optional.empty();
    }

    private static <T> Set<T> union(Set<T> some, Set<T> more) {
        return Stream.concat(some.stream(), more.stream()).collect(Collectors.toUnmodifiableSet());
    }
}
