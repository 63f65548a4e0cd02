package dev.emberfen.game.feature.plate;

import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.state.BehaviourSystem;
import java.util.List;

/** Registers the behaviour {@code plate}: a pressure plate. */
public record PlateFeature() implements Feature<Plate> {
    @Override
    public String name() {
        return "plate";
    }

    @Override
    public Class<Plate> behaviourClass() {
        return Plate.class;
    }

    @Override
    public List<String> keys() {
        return List.of("mass");
    }

    @Override
    public Plate read(YamlFields fields, NameResolver names) {
        return new Plate(fields.number("mass", 10, 0, 10_000));
    }

    @Override
    public List<String> soundCategories() {
        return List.of("plate");
    }

    @Override
    public BehaviourSystem<Plate> system(CoreSystems core) {
        return new PlateSystem(core.world);
    }
}
