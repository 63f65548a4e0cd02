package dev.emberfen.game.solver.bot;

/** Thrown when a step of a script cannot be done. The message says why. */
final class StepFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    StepFailure(String why) {
        // With no stack trace, which nobody reads and a search would spend its time on.
        super(why, null, false, false);
    }
}
