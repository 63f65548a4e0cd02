package dev.emberfen.game.solver.bot;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Ticks;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Creates the bot's task for each kind of script step. */
record Tasks(SimView sim, IntSupplier lastChangeTick, boolean failFast, Predicate<Vec3> shunned) {
    private static final int CALM_TICKS = Ticks.of(7);
    private static final float MAX_WAIT_SECONDS = 120;
    private static final float EXPECT_SECONDS = 5;

    Task of(Step step) {
        TargetLocator aims = new TargetLocator(sim);
        int start = sim.tick();
        return switch (step.kind()) {
            case WALK -> {
                Step.Walk walk = (Step.Walk) step;
                PathFollower follower = new PathFollower(sim, failFast, shunned, walk.offCentre());
                yield () -> follower.toward(
                        aims.arrivalAt(walk.to()),
                        () -> "there is no safe way from " + sim.hero().tile() + " to " + walk.to());
            }
            case PUSH -> new PushTask(sim, (Step.Push) step);
            case USE -> new UseTask(sim, (Step.Use) step, new PathFollower(sim, failFast, shunned, Vec3.ZERO));
            case WAIT -> {
                Step.Wait wait = (Step.Wait) step;
                yield () -> standUnless(sim.tick() - start >= Ticks.of(wait.seconds()));
            }
            case WAIT_UNTIL_CALM ->
                until(
                        () -> sim.tick() - Math.max(start, lastChangeTick.getAsInt()) >= CALM_TICKS,
                        MAX_WAIT_SECONDS,
                        () -> "the level is still not calm after two minutes");
            case WAIT_UNTIL_AT -> {
                Step.WaitUntilAt wait = (Step.WaitUntilAt) step;
                yield until(
                        () -> Tile.at(aims.of(wait.thing())).equals(Tile.at(aims.of(wait.where()))),
                        MAX_WAIT_SECONDS,
                        () -> wait.thing() + " is at " + Tile.at(aims.of(wait.thing())) + " after two minutes");
            }
            case WAIT_UNTIL_SIGNAL -> {
                Step.WaitUntilSignal wait = (Step.WaitUntilSignal) step;
                yield until(
                        () -> sim.signals().isMet(wait.signal()),
                        MAX_WAIT_SECONDS,
                        () -> wait.signal().name() + " is still "
                                + (wait.signal().wanted() ? "off" : "on") + " after two minutes");
            }
            case EXPECT_LOST ->
                until(() -> sim.outcome() == Outcome.LOST, EXPECT_SECONDS, () -> "the level is not lost");
            case EXPECT_BLOCKED -> {
                Step.ExpectBlocked blocked = (Step.ExpectBlocked) step;
                yield () -> {
                    if (sim.paths()
                            .find(sim.hero(), aims.arrivalAt(blocked.to()), true)
                            .isPresent()) {
                        throw new StepFailure("the way to " + blocked.to() + " is open");
                    }
                    return Optional.empty();
                };
            }
            case EXPECT_GONE -> {
                Step.ExpectGone gone = (Step.ExpectGone) step;
                yield until(
                        () -> sim.thing(gone.thing().placement()).isEmpty(),
                        EXPECT_SECONDS,
                        () -> gone.thing() + " is still there");
            }
            case EXPECT_DEFEAT ->
                until(() -> sim.outcome() == Outcome.DEFEATED, EXPECT_SECONDS, () -> "the hero is not defeated");
        };
    }

    private static Task until(BooleanSupplier condition, float seconds, Supplier<String> whyNot) {
        BotTimeout patience = new BotTimeout(seconds);
        return () -> {
            boolean met = condition.getAsBoolean();
            if (!met) {
                patience.tick(whyNot);
            }
            return standUnless(met);
        };
    }

    private static Optional<Command> standUnless(boolean done) {
        return done ? Optional.empty() : Optional.of(Command.STAND);
    }
}
