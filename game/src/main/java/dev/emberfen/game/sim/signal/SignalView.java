package dev.emberfen.game.sim.signal;

import dev.emberfen.game.content.level.Condition;
import java.util.List;

/** A read-only view of which signals are on. */
public interface SignalView {
    boolean isOn(String signal);

    boolean isMet(Condition condition);

    /** The ids of the things that send a signal. */
    List<Integer> senders(String signal);

    boolean isSending(int id);
}
