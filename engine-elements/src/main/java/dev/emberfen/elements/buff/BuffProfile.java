package dev.emberfen.elements.buff;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** The buff settings of one kind of thing: its traits, and how long each state lasts on it. */
public final class BuffProfile {
    private final BitSet traits = new BitSet();
    private final int[] beats;

    public BuffProfile(RuleTable table, List<Buff> traits, Map<Buff, Integer> durations) {
        traits.forEach(trait -> this.traits.set(trait.index()));
        beats = table.buffs().stream()
                .mapToInt(buff -> durations.getOrDefault(buff, buff.beats()))
                .toArray();
    }

    public boolean hasTrait(Buff buff) {
        return traits.get(buff.index());
    }

    /** The beat at which the state ends, if its time starts at {@code from}. */
    public int endOf(Buff state, int from) {
        return (int) Math.min(Beats.FOREVER, (long) from + beats[state.index()]);
    }
}
