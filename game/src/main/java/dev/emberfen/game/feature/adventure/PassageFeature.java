package dev.emberfen.game.feature.adventure;

import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.NameRef;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.state.BehaviourSystem;
import java.util.List;
import java.util.Optional;

/** Registers the behaviour {@code passage}: an exit that leads to a level or to another region. */
public record PassageFeature() implements Feature<Passage> {
    @Override
    public String name() {
        return "passage";
    }

    @Override
    public Class<Passage> behaviourClass() {
        return Passage.class;
    }

    @Override
    public List<String> keys() {
        return List.of("won");
    }

    @Override
    public Passage read(YamlFields fields, NameResolver names) {
        return new Passage(Optional.empty(), fields.find("won").map(names::model));
    }

    @Override
    public List<String> legendKeys() {
        return List.of("leads");
    }

    @Override
    public Passage withLegend(Passage defaults, YamlFields entry, NameResolver names, Terrain terrain) {
        return new Passage(
                entry.find("leads").map(id -> new NameRef(DataFiles.withoutExtension(id.text()), id.place())),
                defaults.wonModel());
    }

    @Override
    public BehaviourSystem<Passage> system(CoreSystems core) {
        return new PassageSystem(core.world);
    }
}
