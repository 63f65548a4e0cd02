package dev.emberfen.game.feature.adventure;

import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Visit;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlValue;
import dev.emberfen.game.sim.state.Ticks;
import java.util.Optional;

/**
 * A door or an arch.
 *
 * @param wonModel what it wears once the level behind it is won
 */
public record Passage(Optional<NameRef> leads, Optional<String> wonModel) implements Behaviour.Passage {
    /** How long after the hero comes out with an ember it lands on the arch. */
    public static final int EMBER_TICKS = Ticks.of(1.5);

    /** Whether a fact holds of the level that it leads to. */
    public boolean is(Facts.Kind fact, Visit visit) {
        return leads.filter(level -> visit.has(fact, level.name())).isPresent();
    }

    @Override
    public void checkThing(ThingType type, YamlValue where) {
        if (!type.has(Behaviour.Exit.class)) {
            throw where.error("a passage is an exit too, as in \"behaviour: [exit, passage]\"");
        }
    }
}
