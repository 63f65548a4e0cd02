package dev.emberfen.game.feature.wisp;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.YamlValue;

/** A prize that hangs in the air until the hero touches it. With a signal wired to it, it is caged until that is on. */
public record Wisp() implements Behaviour.Prize, Behaviour.Receiver, Behaviour.Controller {
    @Override
    public boolean runsUnwired() {
        return true;
    }

    @Override
    public void checkThing(ThingType type, YamlValue where) {
        if (type.body() != null) {
            throw where.error("a wisp hangs in the air, so it can have no body");
        }
    }
}
