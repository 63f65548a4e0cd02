package dev.emberfen.game.session.hint;

import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds a level's catch: the steps at which its solution parts from its traps. The first trap is the plan that the layout
 * invites, and the trap that follows the solution furthest fails on the finest point.
 */
final class KeyMoments {
    /** A deed this soon after another belongs with it. */
    private static final int JOINED_TICKS = Ticks.of(3);

    private static final int MAX_STEPS = 3;
    private static final int LEAD_TICKS = Ticks.of(1);
    private static final int AFTERMATH = Ticks.of(3.5);

    /** What a deed leads to is waited for this long, and then watched for a little. */
    private static final int LONGEST_WAIT = Ticks.of(20);

    private static final int AFTER_PAYOFF = Ticks.of(1.5);

    /** A stretch of the solution, and the deeds that are the point of it. */
    record Moment(int from, int to, List<Deed> deeds) {}

    private KeyMoments() {}

    /** One or two, in order of time. With no trap to go by, it is the middle of the solution. */
    static List<Moment> of(Level level, Script solution, SolutionTape tape) {
        List<Integer> partings = level.traps().stream()
                .flatMap(trap -> parting(solution, trap).stream())
                .filter(line -> tape.deeds().stream().anyMatch(deed -> deed.line() == line))
                .toList();
        if (tape.deeds().isEmpty()) {
            return List.of(new Moment(0, tape.play().length() / 2, List.of()));
        }
        List<Integer> lines = partings.isEmpty()
                ? List.of(tape.deeds().get(tape.deeds().size() / 2).line())
                : List.of(partings.get(0), Collections.max(partings));
        Moment first = momentAt(lines.get(0), tape);
        Moment last = momentAt(lines.get(lines.size() - 1), tape);
        return last.from() > first.to()
                ? List.of(first, last)
                : List.of(new Moment(
                        first.from(),
                        last.to(),
                        Stream.concat(first.deeds().stream(), last.deeds().stream())
                                .distinct()
                                .toList()));
    }

    /** The line of the solution's first deed that the trap does not also do, in the same order. */
    private static Optional<Integer> parting(Script solution, Script trap) {
        List<Step> wrong = trap.lines().stream()
                .map(Script.ScriptLine::step)
                .filter(KeyMoments::isDeed)
                .toList();
        int shared = 0;
        for (int line = 0; line < solution.lines().size(); line++) {
            Step step = solution.lines().get(line).step();
            if (isDeed(step) && (shared == wrong.size() || !wrong.get(shared++).equals(step))) {
                return Optional.of(line);
            }
        }
        return Optional.empty();
    }

    private static boolean isDeed(Step step) {
        return step instanceof Step.Use || step instanceof Step.Push;
    }

    private static Moment momentAt(int line, SolutionTape tape) {
        List<Deed> deeds = new ArrayList<>();
        int from = 0;
        int steps = 0;
        Deed before = null;
        for (Deed deed : tape.deeds()) {
            boolean joined = before != null && deed.tick() - before.tick() <= JOINED_TICKS;
            if (deed.line() >= line) {
                steps += before == null || before.line() != deed.line() ? 1 : 0;
                if (deeds.isEmpty()) {
                    from = (before != null && deed.tick() - before.tick() <= LEAD_TICKS ? before : deed).tick()
                            - LEAD_TICKS;
                } else if (!joined || steps > MAX_STEPS) {
                    break;
                }
                deeds.add(deed);
            }
            before = deed;
        }
        // It ends before the next deed or the win, which is for the player to find.
        int lastTick = deeds.get(deeds.size() - 1).tick();
        int next = tape.deeds().stream()
                .mapToInt(Deed::tick)
                .filter(tick -> tick > lastTick)
                .findFirst()
                .orElse(Math.max(lastTick + 1, tape.play().length() - SolutionTape.AFTERMATH - LEAD_TICKS / 2));
        int end = tape.payoffs().stream()
                .filter(tick -> tick < Math.min(next, lastTick + LONGEST_WAIT))
                .map(tick -> tick + AFTER_PAYOFF)
                .reduce(lastTick + AFTERMATH, Math::max);
        return new Moment(Math.max(0, from), Math.min(next, end), List.copyOf(deeds));
    }
}
