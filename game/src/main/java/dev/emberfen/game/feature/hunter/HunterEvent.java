package dev.emberfen.game.feature.hunter;

import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import java.util.Optional;

/** The events that a hunter raises, for rendering and audio. */
public sealed interface HunterEvent extends SimEvent.Custom {
    @Override
    default boolean jolts() {
        return true;
    }

    /** It has caught sight of the hero. */
    record Noticed(Thing thing) implements HunterEvent {
        @Override
        public Optional<String> description() {
            return Optional.of("sees the hero");
        }

        @Override
        public Optional<Sound> sound() {
            return Optional.of(Sound.ofThing(SoundTrigger.NOTICE));
        }
    }

    /** It has begun its run. */
    record Charged(Thing thing) implements HunterEvent {
        @Override
        public Optional<String> description() {
            return Optional.of("charges");
        }

        @Override
        public Optional<String> asCause() {
            return Optional.of("charged");
        }

        @Override
        public Optional<Sound> sound() {
            return Optional.of(Sound.ofThing(SoundTrigger.CHARGE));
        }
    }
}
