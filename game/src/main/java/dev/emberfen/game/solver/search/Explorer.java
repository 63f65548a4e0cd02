package dev.emberfen.game.solver.search;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.SimSnapshot;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Goal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays the search's moves in a simulation of its own. What it finds depends only on the node and the move. */
final class Explorer {
    private static final int HALF_SECOND = Ticks.of(0.5);
    /** The most half seconds that it waits for what a move has set moving. */
    private static final int MAX_PAUSE = 12;
    /** And for something to happen. */
    private static final int MAX_WATCH = 2 * Move.WATCH_SECONDS;

    /**
     * Where a move led.
     *
     * @param pause the half seconds that were waited after it
     * @param facts null if it could not be done, or ended the level
     * @param canHurry whether it could be worth leaving the pause out
     */
    record Arrival(
            boolean won,
            int pause,
            @Nullable StateFacts facts,
            @Nullable SimSnapshot world,
            boolean canHurry) {}

    private final Goal goal;
    private final Simulation sim;
    private final SimSnapshot start;
    private final StateFacts.Start startFacts;
    private final MoveGenerator moves;

    Explorer(Level level, Goal goal) {
        this.goal = goal;
        sim = Simulation.forSearch(level);
        start = sim.snapshot();
        startFacts = StateFacts.Start.of(sim);
        moves = new MoveGenerator(sim);
    }

    List<Move> expand(Node node) {
        goTo(node);
        return moves.list();
    }

    Arrival play(Node from, List<Step> steps, Move.Pause after) {
        return play(from, steps, after, true);
    }

    /** A script's step counts on the bot to wait for its way to open. */
    Arrival playGiven(Node from, Step step) {
        return play(from, List.of(step), Move.Pause.NONE, false);
    }

    private Arrival play(Node from, List<Step> steps, Move.Pause after, boolean failFast) {
        goTo(from);
        boolean done = steps.isEmpty() || Move.play(steps, sim, failFast);
        int pause = 0;
        SimSnapshot hurried = null;
        float machines = machineHeights();
        // An action's hit takes effect within two beats, and a chain reaction is well under way in half a second.
        if (done && after != Move.Pause.NONE && sim.outcome() == Outcome.PLAYING) {
            hurried = after == Move.Pause.SETTLE ? sim.snapshot() : null;
            pause = pause(after == Move.Pause.WATCH ? MAX_WATCH : 0);
        }
        boolean goesOn = done && sim.outcome() == Outcome.PLAYING;
        StateFacts facts = goesOn ? StateFacts.of(sim, startFacts) : null;
        boolean waited = pause > 1 || machines != machineHeights();
        // While time matters and nothing is to be waited for, the next move starts at once, though the state is judged
        // by the moment after.
        boolean goesOnAtOnce = hurried != null && pause == 1 && !waited && facts != null && facts.isInProgress();
        return new Arrival(
                goal.isMet(sim),
                goesOnAtOnce ? 0 : pause,
                facts,
                goesOnAtOnce ? hurried : goesOn ? sim.snapshot() : null,
                hurried != null && waited);
    }

    /** Returns the half seconds that it waited: up to {@code watch} for a change, and then until things are still. */
    private int pause(int watch) {
        int halves = 0;
        int settleBy = watch + MAX_PAUSE;
        boolean watching = watch > 0;
        while (halves < settleBy && sim.outcome() == Outcome.PLAYING) {
            boolean changed = false;
            boolean wasSettling = halves > 0 && isSettling();
            for (int tick = 1; tick < HALF_SECOND; tick++) {
                changed |= isNotable(sim.step(Command.STAND));
            }
            float machines = machineHeights();
            changed |= isNotable(sim.step(Command.STAND));
            halves++;
            if (watching && (changed || halves == watch)) {
                watching = false;
                settleBy = halves + MAX_PAUSE;
            }
            if (!watching && !wasSettling && !isSettling() && machines == machineHeights()) {
                break;
            }
        }
        return halves;
    }

    private boolean isNotable(List<SimEvent> events) {
        for (int index = 0; index < events.size(); index++) {
            SimEvent event = events.get(index);
            if (event instanceof SimEvent.Switched
                    || (event instanceof SimEvent.Removed
                            && isPlaced(event.thing())
                            && event.thing().type().body() != null)) {
                return true;
            }
        }
        return false;
    }

    private boolean isPlaced(Thing thing) {
        return thing.id() < sim.level().placements().size();
    }

    /** It changes while a gate or a lift is on its way. */
    private float machineHeights() {
        float sum = 0;
        for (Thing thing : sim.activeThings()) {
            sum += thing.type().has(Behaviour.Machine.class) ? thing.top() * (thing.id() + 1) : 0;
        }
        return sum;
    }

    /** What a machine keeps throwing would be waited for in vain. */
    private boolean isSettling() {
        for (Thing thing : sim.activeThings()) {
            if (thing.isMovingPassively() && (isPlaced(thing) || !(thing.motion() instanceof Motion.Loose))) {
                return true;
            }
        }
        return false;
    }

    private void stand(int halves) {
        for (int tick = 0; tick < halves * HALF_SECOND; tick++) {
            sim.step(Command.STAND);
        }
    }

    private void goTo(Node node) {
        Deque<Node> forgotten = new ArrayDeque<>();
        Node at = node;
        SimSnapshot known = at.world();
        while (known == null && at.parent != null) {
            forgotten.push(at);
            at = at.parent;
            known = at.world();
        }
        known = known == null ? start : known;
        if (forgotten.isEmpty()) {
            if (node.untried == null) {
                node.keep(sim.restoreAndShorten(known));
            } else {
                sim.restore(known);
            }
            return;
        }
        sim.restoreAndShorten(known);
        for (Node next : forgotten) {
            if (!next.steps.isEmpty()) {
                Move.play(next.steps, sim, next.given == null);
            }
            stand(next.pause);
            next.keep(sim.restoreAndShorten(sim.snapshot()));
        }
    }
}
