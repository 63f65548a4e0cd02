package dev.emberfen.game.content.level;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Direction;

/** One step of a script. It states an intent; the bot works out the commands. */
public sealed interface Step {
    /** One constant for each record, so that code can use an exhaustive switch. */
    enum Kind {
        WALK,
        PUSH,
        USE,
        WAIT,
        WAIT_UNTIL_AT,
        WAIT_UNTIL_SIGNAL,
        WAIT_UNTIL_CALM,
        EXPECT_BLOCKED,
        EXPECT_GONE,
        EXPECT_LOST,
        EXPECT_DEFEAT
    }

    Kind kind();

    /** {@code offCentre} is where on the last tile it ends. Only a click sets it. */
    record Walk(Target to, Vec3 offCentre) implements Step {
        public Walk(Target to) {
            this(to, Vec3.ZERO);
        }

        @Override
        public Kind kind() {
            return Kind.WALK;
        }
    }

    record Push(Direction direction, int tiles) implements Step {
        @Override
        public Kind kind() {
            return Kind.PUSH;
        }
    }

    /** Lifting, dropping, throwing, striking or casting; {@code skill} is empty but for the last. */
    record Use(Action action, String skill, Target target) implements Step {
        @Override
        public Kind kind() {
            return Kind.USE;
        }
    }

    record Wait(float seconds) implements Step {
        @Override
        public Kind kind() {
            return Kind.WAIT;
        }
    }

    record WaitUntilAt(Target.Named thing, Target where) implements Step {
        @Override
        public Kind kind() {
            return Kind.WAIT_UNTIL_AT;
        }
    }

    record WaitUntilSignal(Condition.SignalIs signal) implements Step {
        @Override
        public Kind kind() {
            return Kind.WAIT_UNTIL_SIGNAL;
        }
    }

    record WaitUntilCalm() implements Step {
        @Override
        public Kind kind() {
            return Kind.WAIT_UNTIL_CALM;
        }
    }

    /** A step that asserts how a trap fails. */
    sealed interface Expectation extends Step {}

    record ExpectBlocked(Target to) implements Expectation {
        @Override
        public Kind kind() {
            return Kind.EXPECT_BLOCKED;
        }
    }

    record ExpectGone(Target.Named thing) implements Expectation {
        @Override
        public Kind kind() {
            return Kind.EXPECT_GONE;
        }
    }

    record ExpectLost() implements Expectation {
        @Override
        public Kind kind() {
            return Kind.EXPECT_LOST;
        }
    }

    record ExpectDefeat() implements Expectation {
        @Override
        public Kind kind() {
            return Kind.EXPECT_DEFEAT;
        }
    }
}
