package dev.emberfen.elements.rules.analysis;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.resolver.Resolver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A dry run of the recipes: the result of offering buffs, one after another, to a thing outside any world.
 *
 * @param has what the thing held at the start
 * @param steps each buff that was taken from the queue, in order
 * @param holds the states held at the end, in table order
 */
public record Trial(List<Buff> has, List<Step> steps, List<Buff> holds) {
    /** What became of a buff that was taken from the queue. */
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
        RAN_AWAY
    }

    /**
     * One buff's turn.
     *
     * @param from the recipe that produced it, or null if it was offered from outside
     * @param holding the states and traits held just before
     * @param recipe the recipe that matched, if one did
     */
    public record Step(
            Buff buff,
            @Nullable Recipe from,
            List<Buff> holding,
            Result result,
            @Nullable Recipe recipe) {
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

    /** Places {@code has} without reacting, then resolves each of {@code add} in full. */
    public static Trial of(RuleTable table, List<Buff> has, List<Buff> add) {
        RecordingHolder subject = new RecordingHolder(has);
        Resolver resolver = new Resolver(table);
        add.forEach(offered -> resolver.offer(offered, subject));
        List<Buff> states = subject.held.stream()
                .filter(buff -> buff.type() == Buff.Type.STATE)
                .toList();
        return new Trial(List.copyOf(has), List.copyOf(subject.steps), states);
    }

    /** Runs a designer's test. Returns what is wrong and then each step, or nothing if it passes. */
    public static Optional<String> failureOf(RuleTable table, Reaction reaction) {
        Trial trial = of(table, reaction.has(), reaction.add());
        List<Buff> expected = reaction.expect().stream()
                .sorted(Comparator.comparingInt(Buff::index))
                .toList();
        if (!trial.ranAway() && trial.outcome().equals(expected)) {
            return Optional.empty();
        }
        String got = trial.ranAway() ? "the recipes ran away" : "got " + Explanation.joined(trial.outcome());
        return Optional.of(Explanation.lines(table, trial).stream()
                .collect(Collectors.joining(
                        "\n  ", "expected " + Explanation.joined(expected) + " but " + got + "\n  ", "")));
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

    /** Whether any offer ran away. */
    public boolean ranAway() {
        return steps.stream().anyMatch(step -> step.result == Result.RAN_AWAY);
    }

    /** The states held at the end and the instants that happened, in table order: what a test's {@code expect} lists. */
    public List<Buff> outcome() {
        return Stream.concat(holds.stream(), happened().stream())
                .sorted(Comparator.comparingInt(Buff::index))
                .toList();
    }

    private static final class RecordingHolder implements Resolver.Holder {
        final Set<Buff> held = new TreeSet<>(Comparator.comparingInt(Buff::index));
        final List<Step> steps = new ArrayList<>();

        RecordingHolder(List<Buff> has) {
            held.addAll(has);
        }

        @Override
        public boolean holds(Buff buff) {
            return held.contains(buff);
        }

        @Override
        public void fired(Recipe recipe, @Nullable Recipe from) {
            steps.add(new Step(recipe.incoming(), from, List.copyOf(held), Result.FIRED, recipe));
        }

        @Override
        public void ranAway(Recipe recipe, @Nullable Recipe from) {
            steps.add(new Step(recipe.incoming(), from, List.copyOf(held), Result.RAN_AWAY, recipe));
        }

        @Override
        public void useUp(Buff state, Recipe by) {
            held.remove(state);
        }

        @Override
        public void take(Buff buff, @Nullable Recipe from) {
            List<Buff> holding = List.copyOf(held);
            Result result =
                    buff.type() == Buff.Type.INSTANT ? Result.HAPPENED : held.add(buff) ? Result.HELD : Result.STACKED;
            steps.add(new Step(buff, from, holding, result, null));
        }
    }
}
