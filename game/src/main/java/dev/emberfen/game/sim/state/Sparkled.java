package dev.emberfen.game.sim.state;

import dev.emberfen.game.content.sound.SoundTrigger;
import java.util.Optional;

/** Something has been found or mended. */
public record Sparkled(Thing thing) implements SimEvent.Custom {
    @Override
    public Optional<String> description() {
        return Optional.of("sparkles");
    }

    @Override
    public Optional<SimEvent.Sound> sound() {
        return Optional.of(SimEvent.Sound.ofThing(SoundTrigger.TIER));
    }
}
