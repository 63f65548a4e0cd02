package dev.emberfen.game.feature.spout;

import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.HitReader;
import dev.emberfen.game.content.thing.Hits;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.state.BehaviourSystem;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;

/** Registers the behaviour {@code spout}: a fan, a jet or a burner. */
public record SpoutFeature() implements Feature<Spout> {
    @Override
    public String name() {
        return "spout";
    }

    @Override
    public Class<Spout> behaviourClass() {
        return Spout.class;
    }

    @Override
    public List<String> keys() {
        return List.of("hit");
    }

    @Override
    public Spout read(YamlFields fields, NameResolver names) {
        return new Spout(new HitReader(names).aimed(fields.get("hit")));
    }

    @Override
    public List<String> legendKeys() {
        return List.of("reach");
    }

    @Override
    public Spout withLegend(Spout defaults, YamlFields entry, NameResolver names, Terrain terrain) {
        return new Spout(Hits.withReach(
                defaults.hit(), entry.number("reach", defaults.hit().shape().reach(), 0, Behaviour.MAX_REACH)));
    }

    @Override
    public List<String> soundCategories() {
        return List.of("spout");
    }

    @Override
    public BehaviourSystem<Spout> system(CoreSystems core) {
        return new BehaviourSystem<>() {
            @Override
            public void work(Thing thing, Spout spout) {
                if (thing.isOn(Spout.class)) {
                    core.aimedHits.deliver(
                            Hits.aimed(spout.hit(), GroundMath.heading(thing.facing())), thing.position(), thing);
                }
            }
        };
    }
}
