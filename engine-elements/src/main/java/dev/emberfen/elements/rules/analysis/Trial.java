package dev.emberfen.elements.rules.analysis;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.TrialAction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A dry run of the recipes: the result of offering buffs, one after another, to a thing outside any world.
 *
 * @param has what the thing held at the start
 * @param steps each buff that was taken from the queue or ran out, in order
 * @param holds the states held at the end, in table order
 */
public record Trial(List<Buff> has, List<Step> steps, List<Buff> holds) {
    private static final int MAX_LINES_IN_FAILURE = 100;

    /** What became of a step's buff. */
    public enum Result {
        /** A recipe fired. */
        FIRED,
        /** No recipe matched, and the state is newly held. */
        HELD,
        /** No recipe matched, and the state was held already, so it stacked. */
        STACKED,
        /** No recipe matched, and the instant happened. */
        HAPPENED,
        /** A recipe matched, but it was one too many: the rest of the queue was dropped. */
        RAN_AWAY,
        /** The state's time was up, during a wait. */
        RAN_OUT,
        /** So much had happened during a wait that the trial was given up before this offer. */
        GIVEN_UP
    }

    /**
     * One buff's turn.
     *
     * @param from the recipe that produced it, or null if it was offered from outside
     * @param holding the states and traits held just before
     * @param recipe the recipe that matched, if one did
     * @param seconds how long the trial had waited by then
     */
    public record Step(
            Buff buff,
            @Nullable Recipe from,
            List<Buff> holding,
            Result result,
            @Nullable Recipe recipe,
            double seconds) {
        /** Whether the buff was put to its recipes. */
        public boolean isOffer() {
            return result != Result.RAN_OUT && result != Result.GIVEN_UP;
        }
        /** What a recipe requires that was not held at this step. */
        public List<Buff> missing(Recipe other) {
            return other.requires().stream()
                    .filter(buff -> !holding.contains(buff))
                    .toList();
        }

        /** What a recipe forbids that was held at this step. */
        public List<Buff> forbidden(Recipe other) {
            return other.unless().stream().filter(holding::contains).toList();
        }

        /** The states that this step took from the thing. */
        public List<Buff> usedUp() {
            return result == Result.FIRED && recipe != null
                    ? recipe.requires().stream().filter(recipe::usesUp).toList()
                    : List.of();
        }
    }

    /** Places {@code has} without reacting, each with its whole time, then resolves each offer of {@code add} in full. */
    public static Trial of(RuleTable table, List<Buff> has, List<? extends TrialAction> add) {
        TrialHolder subject = new TrialHolder(table, has);
        for (TrialAction action : add) {
            if (!subject.perform(action)) {
                break;
            }
        }
        List<Buff> states = subject.held().stream()
                .filter(buff -> buff.type() == Buff.Type.STATE)
                .toList();
        return new Trial(List.copyOf(has), List.copyOf(subject.steps), states);
    }

    /** Runs a designer's test. Returns what is wrong and then each step, or nothing if it passes. */
    public static Optional<String> failureOf(RuleTable table, Reaction reaction) {
        Trial trial = of(table, reaction.has(), reaction.actions());
        List<Buff> expected = reaction.expect().stream()
                .sorted(Comparator.comparingInt(Buff::index))
                .toList();
        if (!trial.ranAway() && trial.outcome().equals(expected)) {
            return Optional.empty();
        }
        String got = trial.ranAway() ? "the recipes ran away" : "got " + Explanation.joined(trial.outcome());
        List<String> lines = new ArrayList<>(List.of("expected " + Explanation.joined(expected) + " but " + got));
        int shown = 0;
        while (shown < trial.steps.size() && lines.size() < MAX_LINES_IN_FAILURE) {
            lines.addAll(Explanation.lines(table, trial.steps.get(shown++), Explanation.Misses.FOLDED));
        }
        if (shown < trial.steps.size()) {
            lines.add("and " + (trial.steps.size() - shown) + " more steps");
        }
        return Optional.of(String.join("\n  ", lines));
    }

    /** The instants, in the order in which they happened. */
    public List<Buff> happened() {
        return steps.stream()
                .filter(step -> step.result == Result.HAPPENED)
                .map(Step::buff)
                .toList();
    }

    /** The recipes, in the order in which they fired. */
    public List<Recipe> fired() {
        return steps.stream()
                .filter(step -> step.result == Result.FIRED)
                .map(step -> requireNonNull(step.recipe))
                .toList();
    }

    /** Whether any offer ran away, or a wait was given up. */
    public boolean ranAway() {
        return steps.stream().anyMatch(step -> step.result == Result.RAN_AWAY || step.result == Result.GIVEN_UP);
    }

    /** The states held at the end and the instants that happened, in table order: what a test's {@code expect} lists. */
    public List<Buff> outcome() {
        return Stream.concat(holds.stream(), happened().stream())
                .sorted(Comparator.comparingInt(Buff::index))
                .toList();
    }
}
