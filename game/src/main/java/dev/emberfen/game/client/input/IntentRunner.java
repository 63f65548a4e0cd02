package dev.emberfen.game.client.input;

import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries out intents, at once or as an errand, and notes why one falls short. */
final class IntentRunner {
    private final Steering steering;
    private final CarryGuard carryGuard = new CarryGuard();
    private @Nullable Errand errand;
    private @Nullable Refusal refusal;

    IntentRunner(Steering steering) {
        this.steering = steering;
    }

    /** The intent, cut short of any harm to or from what is carried. */
    Intent guarded(Intent intent, SimView sim) {
        return carryGuard.guard(intent, sim);
    }

    /** Returns the command, if it can be done at once. */
    Optional<Command> begin(Intent wanted, SimView sim) {
        Intent intent = guarded(wanted, sim);
        clear();
        boolean busy = sim.heroState().activity() != HeroActivity.NONE;
        if (sim.has(sim.hero(), Effect.Still.class) && intent.command().isPresent()) {
            refuse(sim.refusals().heldBack(), sim);
            return Optional.empty();
        }
        if (!intent.steps().isEmpty() || (busy && intent.command().isPresent())) {
            errand = new Errand(intent);
            return Optional.empty();
        }
        intent.refusal().ifPresent(why -> refuse(why, sim));
        return intent.command();
    }

    /** The errand's command for this tick, if there is one. */
    Optional<Command> next(SimView sim) {
        Errand running = errand;
        Optional<Command> command = running == null ? Optional.empty() : running.next(sim);
        if (running != null && command.isEmpty()) {
            errand = null;
            Optional<Refusal> why = running.refusal(sim);
            if (running.intent().verb() == HeroActivity.NONE
                    && running.intent().refusal().isPresent()) {
                // Since the click a gate may have opened, or the flame that held the hero back gone out.
                Intent again = guarded(new ClickIntents(sim, running.intent().aim(), true).use(), sim);
                if (again.verb() == HeroActivity.NONE && again.refusal().isEmpty()) {
                    return begin(again, sim);
                }
            }
            why.ifPresent(reason -> refuse(reason, sim));
        }
        return command;
    }

    private void refuse(Refusal why, SimView sim) {
        report(why);
        carryGuard.noteShown(why);
        // Turning to face it would bring what is carried nearer.
        if (why.reason() != Refusal.Reason.SETS_OFF) {
            steering.turnToward(GroundMath.between(sim.hero().position(), why.target()));
        }
    }

    void report(Refusal why) {
        refusal = why;
    }

    Optional<Refusal> takeRefusal() {
        Optional<Refusal> taken = Optional.ofNullable(refusal);
        refusal = null;
        return taken;
    }

    Optional<Intent> errand() {
        return Optional.ofNullable(errand).map(Errand::intent);
    }

    void cancelErrand() {
        errand = null;
    }

    void clear() {
        cancelErrand();
        carryGuard.forget();
    }
}
