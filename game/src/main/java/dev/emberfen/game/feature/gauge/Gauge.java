package dev.emberfen.game.feature.gauge;

import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.SensorBand;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.Optional;

/** A switch that sends its signal while its sensor reads within a band, and for {@code hold} seconds after. */
public record Gauge(SensorBand band, float hold) implements Behaviour.Sender {
    @Override
    public Optional<SensorBand> watches() {
        return Optional.of(band);
    }

    @Override
    public void checkThing(ThingType type, YamlValue where) {
        if (!type.senses(band.element())) {
            throw where.error("to gauge it, add " + band.element().name() + " to \"senses\"");
        }
    }
}
