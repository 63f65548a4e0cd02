package dev.emberfen.game.feature.projectile;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.thing.HitReader;
import dev.emberfen.game.content.thing.NameResolver;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.sim.CoreSystems;
import dev.emberfen.game.sim.Feature;
import dev.emberfen.game.sim.state.BehaviourSystem;
import java.util.List;

/** Registers the behaviour {@code fly}: a projectile that a skill fires. */
public record ProjectileFeature() implements Feature<Projectile> {
    @Override
    public String name() {
        return "fly";
    }

    @Override
    public Class<Projectile> behaviourClass() {
        return Projectile.class;
    }

    @Override
    public List<String> keys() {
        return List.of("speed", "trail", "burst", "takes");
    }

    @Override
    public Projectile read(YamlFields fields, NameResolver names) {
        return new Projectile(
                fields.number("speed", 4, 0.5f, 20),
                fields.find("trail").map(new HitReader(names)::aimed).orElse(null),
                fields.find("burst").map(new HitReader(names)::aimed).orElse(null),
                fields.list("takes").stream()
                        .map(name -> names.buff(name, Buff.Type.STATE).name())
                        .toList());
    }

    @Override
    public BehaviourSystem<Projectile> system(CoreSystems core) {
        return new ProjectileSystem(core.world, core.aiming, core.offers);
    }
}
