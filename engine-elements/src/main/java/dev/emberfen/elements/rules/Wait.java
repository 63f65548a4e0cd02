package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.Beats;
import java.math.BigDecimal;

/** Time that a test lets pass, so that states run out. */
public record Wait(int beats) implements TrialAction {
    public Wait {
        if (beats < 1 || beats == Beats.FOREVER) {
            throw new IllegalArgumentException("a wait must take some time and then end, but has " + beats + " beats");
        }
    }

    /** As a cell has it, such as {@code wait 1.5}. */
    @Override
    public String toString() {
        return "wait "
                + BigDecimal.valueOf((double) beats / Beats.PER_SECOND)
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
