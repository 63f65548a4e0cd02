package dev.emberfen.game.feature.adventure;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.Optional;

/**
 * A door or an arch.
 *
 * @param wonModel what it wears once the level behind it is won
 */
public record Passage(Optional<NameRef> leads, Optional<String> wonModel) implements Behaviour.Passage {
    @Override
    public void checkThing(ThingType type, YamlValue where) {
        if (!type.has(Behaviour.Exit.class)) {
            throw where.error("a passage is an exit too, as in \"behaviour: [exit, passage]\"");
        }
    }
}
