package dev.emberfen.game.feature.windfall;

import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import java.util.Optional;

/** What happens in a round that is seen and heard. */
public sealed interface RoundEvent extends SimEvent.Custom {
    /** A prop met the hero, and changed score and health by so much. */
    record Caught(Thing thing, WindfallTables.PropRow prop, int score, int health) implements RoundEvent {
        public boolean isHarmless() {
            return health >= 0 && score >= 0;
        }

        /** Harm is also heard as the hero's hurt. More points are a higher note. */
        @Override
        public Optional<Sound> sound() {
            return Optional.of(
                    !isHarmless()
                            ? Sound.ofThing(SoundTrigger.KNOCK)
                            : switch (prop.group()) {
                                case POWER -> Sound.ofThing(SoundTrigger.POWER);
                                case HEALTH -> Sound.ofThing(SoundTrigger.HEAL);
                                case SCORE, HARM, GAMBLE ->
                                    new Sound(SoundTrigger.CATCH, true, 0.9f + Math.min(0.5f, score / 50f));
                            });
        }
    }

    /** The round has reached a higher tier. */
    record TierReached(Thing thing) implements RoundEvent {
        @Override
        public Optional<Sound> sound() {
            return Optional.of(new Sound(SoundTrigger.TIER, false, 1));
        }
    }

    /** A gust is on its way. */
    record GustWarning(Thing thing) implements RoundEvent {
        @Override
        public Optional<Sound> sound() {
            return Optional.of(new Sound(SoundTrigger.GUST, false, 1));
        }
    }
}
