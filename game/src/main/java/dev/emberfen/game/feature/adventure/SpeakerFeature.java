package dev.emberfen.game.feature.adventure;

import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.thing.Picture;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.state.BehaviourSystem;
import java.util.List;
import java.util.stream.Stream;

/** Registers the behaviour {@code speak}. */
public record SpeakerFeature() implements Feature<Speaker> {
    @Override
    public String name() {
        return "speak";
    }

    @Override
    public Class<Speaker> behaviourClass() {
        return Speaker.class;
    }

    @Override
    public List<String> keys() {
        return List.of("says");
    }

    @Override
    public Speaker read(YamlFields fields, NameResolver names) {
        return saying(new Speaker(List.of()), fields, names);
    }

    @Override
    public List<String> legendKeys() {
        return keys();
    }

    @Override
    public Speaker withLegend(Speaker defaults, YamlFields entry, NameResolver names, Terrain terrain) {
        return saying(defaults, entry, names);
    }

    private static Speaker saying(Speaker otherwise, YamlFields fields, NameResolver names) {
        return fields.find("says")
                .map(value -> new Speaker(Picture.row(
                        value.list().stream()
                                .flatMap(words -> Stream.of(words.name().split("\\s+", -1)))
                                .toList(),
                        value,
                        names.models())))
                .orElse(otherwise);
    }

    @Override
    public BehaviourSystem<Speaker> system(CoreSystems core) {
        return new BehaviourSystem<>() {};
    }
}
