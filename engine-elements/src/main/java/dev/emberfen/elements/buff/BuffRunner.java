package dev.emberfen.elements.buff;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.resolver.Resolver;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Expires, resolves and stacks one thing's buffs in one beat. One instance is reused for every thing. */
public final class BuffRunner implements Resolver.Holder {
    /** Hears of each change as it is made. {@code from} is null where the offer itself is the cause. */
    public interface Observer {
        void fired(Recipe recipe, @Nullable Recipe from);

        void added(Buff buff, @Nullable Recipe from);

        void usedUp(Buff state, Recipe by);
    }

    private final RuleTable table;
    private final Resolver resolver;
    private final BuffManager manager;
    private final Observer observer;
    private BuffProfile profile;
    private int slot;
    private int beat;
    private boolean repeat;

    public BuffRunner(RuleTable table, BuffManager manager, Observer observer) {
        this.table = table;
        this.resolver = new Resolver(table);
        this.manager = manager;
        this.observer = observer;
        this.profile = new BuffProfile(table, List.of(), Map.of());
    }

    public void select(int slot, BuffProfile profile, int beat) {
        this.slot = slot;
        this.profile = profile;
        this.beat = beat;
    }

    /** Ends and returns the next state whose time is up, if there is one. */
    public @Nullable Buff expireNext() {
        int due = manager.firstDueBuff(slot, beat);
        if (due == BuffManager.NOT_HELD) {
            return null;
        }
        manager.drop(slot, due);
        return table.buffs().get(due);
    }

    /** Resolves an offer; a link's {@code repeat} never extends. Returns false if it ran away. */
    public boolean offer(Buff buff, boolean repeat) {
        this.repeat = repeat;
        return resolver.offer(buff, this);
    }

    @Override
    public boolean holds(Buff buff) {
        return profile.hasTrait(buff) || manager.endsAt(slot, buff.index()) != BuffManager.NOT_HELD;
    }

    @Override
    public void fired(Recipe recipe, @Nullable Recipe from) {
        observer.fired(recipe, from);
    }

    @Override
    public void useUp(Buff state, Recipe by) {
        manager.drop(slot, state.index());
        observer.usedUp(state, by);
    }

    @Override
    public void take(Buff buff, @Nullable Recipe from) {
        if (buff.type() == Buff.Type.INSTANT) {
            observer.added(buff, from);
            return;
        }
        int end = manager.endsAt(slot, buff.index());
        if (end == BuffManager.NOT_HELD) {
            manager.hold(slot, buff.index(), profile.endOf(buff, beat));
            observer.added(buff, from);
        } else if (buff.stacking() == Buff.Stacking.EXTEND && !repeat) {
            manager.hold(slot, buff.index(), profile.endOf(buff, end));
        } else if (buff.stacking() != Buff.Stacking.KEEP) {
            manager.hold(slot, buff.index(), Math.max(end, profile.endOf(buff, beat)));
        }
    }
}
