package dev.emberfen.game.content.level;

import dev.emberfen.game.content.map.Direction;

/** One step of a script. It states an intent; the bot works out the commands. */
public sealed interface Step {
    record Walk(Target to) implements Step {}

    record Push(Direction way, int tiles) implements Step {}

    /** Lifting, dropping, throwing, striking or casting; {@code skill} is empty but for the last. */
    record Use(Action action, String skill, Target target) implements Step {}

    record Wait(float seconds) implements Step {}

    record WaitUntilAt(Target.Named thing, Target where) implements Step {}

    record WaitUntilSignal(Condition.Signal signal) implements Step {}

    record WaitUntilCalm() implements Step {}

    /** How a plan fails. */
    sealed interface Expectation extends Step {}

    record ExpectBlocked(Target to) implements Expectation {}

    record ExpectGone(Target.Named thing) implements Expectation {}

    record ExpectLost() implements Expectation {}

    record ExpectDefeat() implements Expectation {}
}
