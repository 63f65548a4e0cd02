package dev.emberfen.game.client.input;

import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.solver.bot.Bot;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries out a click once the hero is free. If it has steps, a bot walks the hero there and acts. */
final class Errand {
    private final Intent intent;
    private @Nullable Bot bot;
    private boolean given;

    Errand(Intent intent) {
        this.intent = intent;
    }

    Intent intent() {
        return intent;
    }

    /** Empty once it is over. */
    Optional<Command> next(SimView sim) {
        if (bot == null && !given && sim.heroState().activity() != HeroActivity.NONE) {
            return Optional.of(Command.STAND);
        }
        if (intent.command().isPresent()) {
            Optional<Command> once = intent.command().filter(command -> !given);
            given = true;
            return once;
        }
        if (sim.has(sim.hero(), Effect.Still.class) && sim.outcome() == Outcome.PLAYING) {
            // The bot would take a long stun for a closed way.
            return Optional.of(Command.STAND);
        }
        bot = bot == null ? Bot.of(sim, intent.steps()) : bot;
        return bot.next();
    }

    /** Once it is over: why it fell short, if it did. The way may also have closed since the click. */
    Optional<Refusal> refusal(SimView sim) {
        return bot != null && bot.failure().isPresent() && sim.outcome() == Outcome.PLAYING
                ? Optional.of(sim.refusals().walk(sim.hero().position(), intent.aim()))
                : intent.refusal();
    }
}
