package dev.emberfen.game.content.thing;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.game.content.yaml.YamlFields;
import java.util.List;

/** Reads the behaviour {@code hero}. */
record HeroType() implements BehaviourType<Behaviour.Hero> {
    private static final Hit DEFAULT_STRIKE = new Hit(0.55f, new Dose(Elements.IMPACT, 2));

    @Override
    public String name() {
        return "hero";
    }

    @Override
    public Class<Behaviour.Hero> behaviourClass() {
        return Behaviour.Hero.class;
    }

    @Override
    public List<String> keys() {
        return List.of("walk", "carrying", "range", "throw", "strike");
    }

    @Override
    public Behaviour.Hero read(YamlFields fields, NameResolver names) {
        return new Behaviour.Hero(
                fields.number("walk", 3, 0.5f, 8),
                fields.number("carrying", 2, 0.5f, 8),
                fields.number("range", 1.5f, 1, 3),
                fields.number("throw", 3, 1, 10),
                fields.find("strike").map(new HitReader(names)::fixed).orElse(DEFAULT_STRIKE));
    }

    @Override
    public List<String> soundCategories() {
        return List.of("hero");
    }
}
