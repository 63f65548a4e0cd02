package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Reaction;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.Resolver;
import dev.emberfen.elements.rules.RuleTable;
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
 * What came of offering buffs, one after another, to a thing outside any world.
 *
 * @param holds the states held at the end, in table order
 * @param happened the instants, in the order in which they happened
 * @param fired the recipes, in the order in which they fired
 */
public record Trial(List<Buff> holds, List<Buff> happened, List<Recipe> fired, boolean ranAway) {
    /** Places {@code has} without reacting, then resolves each of {@code add} in full. */
    public static Trial of(RuleTable table, List<Buff> has, List<Buff> add) {
        Subject subject = new Subject(has);
        Resolver resolver = new Resolver(table);
        boolean ranAway = false;
        for (Buff offered : add) {
            ranAway |= !resolver.offer(offered, subject);
        }
        List<Buff> states = subject.held.stream()
                .filter(buff -> buff.type() == Buff.Type.STATE)
                .toList();
        return new Trial(states, List.copyOf(subject.happened), List.copyOf(subject.fired), ranAway);
    }

    /** Runs a designer's test. Returns what is wrong, or nothing if it passes. */
    public static Optional<String> failureOf(RuleTable table, Reaction reaction) {
        Trial trial = of(table, reaction.has(), reaction.add());
        String got = listed(Stream.concat(trial.holds.stream(), trial.happened.stream()));
        String expected = listed(reaction.expect().stream());
        if (trial.ranAway) {
            return Optional.of("the recipes ran away: more than " + Resolver.MAX_FIRINGS + " fired for one offer");
        }
        if (got.equals(expected)) {
            return Optional.empty();
        }
        String how = trial.fired.isEmpty()
                ? "no recipe fired"
                : trial.fired.stream().map(Recipe::name).collect(Collectors.joining(", then ", "fired: ", ""));
        return Optional.of("expected " + orNothing(expected) + " but got " + orNothing(got) + " (" + how + ")");
    }

    private static String listed(Stream<Buff> buffs) {
        return buffs.sorted(Comparator.comparingInt(Buff::index))
                .map(Buff::name)
                .collect(Collectors.joining("+"));
    }

    private static String orNothing(String list) {
        return list.isEmpty() ? "nothing" : list;
    }

    private static final class Subject implements Resolver.Holder {
        final Set<Buff> held = new TreeSet<>(Comparator.comparingInt(Buff::index));
        final List<Buff> happened = new ArrayList<>();
        final List<Recipe> fired = new ArrayList<>();

        Subject(List<Buff> has) {
            held.addAll(has);
        }

        @Override
        public boolean holds(Buff buff) {
            return held.contains(buff);
        }

        @Override
        public void fired(Recipe recipe, @Nullable Recipe from) {
            fired.add(recipe);
        }

        @Override
        public void useUp(Buff state, Recipe by) {
            held.remove(state);
        }

        @Override
        public void take(Buff buff, @Nullable Recipe from) {
            if (buff.type() == Buff.Type.INSTANT) {
                happened.add(buff);
            } else {
                held.add(buff);
            }
        }
    }
}
