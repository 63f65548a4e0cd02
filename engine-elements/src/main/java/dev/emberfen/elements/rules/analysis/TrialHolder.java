package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.TrialAction;
import dev.emberfen.elements.rules.Wait;
import dev.emberfen.elements.rules.resolver.Resolver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The thing that a {@link Trial} is run on. It keeps time as a thing in a world does, and records each step. */
final class TrialHolder implements Resolver.Holder {
    /** States can hand on to one another for ever, so a wait is given up once a trial has so many steps. */
    static final int MAX_STEPS_IN_WAIT = 5000;

    private static final long NEVER = Long.MAX_VALUE;
    private static final Comparator<Buff> TABLE_ORDER = Comparator.comparingInt(Buff::index);

    final List<Trial.Step> steps = new ArrayList<>();
    private final RuleTable table;
    private final Resolver resolver;
    private final Map<Buff, Long> endsAt = new TreeMap<>(TABLE_ORDER);
    private long beat;

    TrialHolder(RuleTable table, List<Buff> has) {
        this.table = table;
        resolver = new Resolver(table);
        has.forEach(buff -> endsAt.put(buff, endOf(buff, 0)));
    }

    List<Buff> held() {
        return List.copyOf(endsAt.keySet());
    }

    /** Returns false if it was a wait that had to be given up. */
    boolean perform(TrialAction action) {
        if (action instanceof Buff offered) {
            resolver.offer(offered, this);
            return true;
        }
        long until = beat + ((Wait) action).beats();
        for (long next = nextEnd(); next <= until; next = nextEnd()) {
            beat = next;
            List<Buff> due = held().stream()
                    .filter(state -> endsAt.getOrDefault(state, NEVER) == beat)
                    .toList();
            for (Buff state : due) {
                record(state, null, Trial.Result.RAN_OUT, null);
                endsAt.remove(state);
            }
            for (Buff then : due.stream()
                    .flatMap(state -> Stream.ofNullable(state.then()))
                    .map(table::buff)
                    .sorted(TABLE_ORDER)
                    .toList()) {
                if (steps.size() > MAX_STEPS_IN_WAIT) {
                    record(then, null, Trial.Result.GIVEN_UP, null);
                    return false;
                }
                resolver.offer(then, this);
            }
        }
        beat = until;
        return true;
    }

    private long nextEnd() {
        return endsAt.values().stream().min(Long::compare).orElse(NEVER);
    }

    private static long endOf(Buff buff, long from) {
        return from == NEVER || buff.beats() == Beats.FOREVER ? NEVER : from + buff.beats();
    }

    private void record(Buff buff, @Nullable Recipe from, Trial.Result result, @Nullable Recipe recipe) {
        steps.add(new Trial.Step(buff, from, held(), result, recipe, (double) beat / Beats.PER_SECOND));
    }

    @Override
    public boolean holds(Buff buff) {
        return endsAt.containsKey(buff);
    }

    @Override
    public void fired(Recipe recipe, @Nullable Recipe from) {
        record(recipe.incoming(), from, Trial.Result.FIRED, recipe);
    }

    @Override
    public void ranAway(Recipe recipe, @Nullable Recipe from) {
        record(recipe.incoming(), from, Trial.Result.RAN_AWAY, recipe);
    }

    @Override
    public void useUp(Buff state, Recipe by) {
        endsAt.remove(state);
    }

    @Override
    public void take(Buff buff, @Nullable Recipe from) {
        if (buff.type() == Buff.Type.INSTANT) {
            record(buff, from, Trial.Result.HAPPENED, null);
            return;
        }
        record(buff, from, holds(buff) ? Trial.Result.STACKED : Trial.Result.HELD, null);
        endsAt.merge(buff, endOf(buff, beat), (end, afresh) -> switch (buff.stacking()) {
            case REFRESH -> Math.max(end, afresh);
            case EXTEND -> endOf(buff, end);
            case KEEP -> end;
        });
    }
}
