package dev.emberfen.game.feature.windfall;

import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import java.util.Optional;

/** The events that a round of Windfall raises, for rendering and audio. */
public sealed interface RoundEvent extends SimEvent.Custom {
    /** A prop touched the hero, and changed the score and health by these amounts. */
    record Caught(Thing thing, WindfallTables.PropRow prop, int score, int health) implements RoundEvent {
        public boolean isHarmless() {
            return health >= 0 && score >= 0;
        }

        /** A harmful catch also plays the hero's hurt sound. More points give a higher pitch. */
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
