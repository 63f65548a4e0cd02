package dev.emberfen.game.feature.wisp;

import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import java.util.Optional;

/** The hero has caught a wisp. */
public record WispCaught(Thing thing) implements SimEvent.Custom {
    @Override
    public Optional<String> description() {
        return Optional.of("is caught");
    }

    @Override
    public Optional<SimEvent.Sound> sound() {
        return Optional.of(SimEvent.Sound.ofThing(SoundTrigger.POWER));
    }
}
