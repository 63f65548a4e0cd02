package dev.emberfen.game.content.thing;

import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.yaml.YamlFields;
import java.util.List;
import java.util.Optional;

/** Reads one behaviour from {@code things.yaml}, and a level's changes to it. */
public interface BehaviourType<B extends Behaviour> extends FeaturePart {
    /** Its key in {@code things.yaml} and in saves, which must therefore never change. */
    String name();

    Class<B> behaviourClass();

    /** The keys that it may have in {@code things.yaml}. */
    default List<String> keys() {
        return List.of();
    }

    B read(YamlFields fields, NameResolver names);

    /** The keys by which an entry of a level's legend may change it. */
    default List<String> legendKeys() {
        return List.of();
    }

    default B withLegend(B defaults, YamlFields entry, NameResolver names, Terrain terrain) {
        return defaults;
    }

    /** The names that a family of sounds may give under {@code suits}, to be the sounds of things with this behaviour. */
    default List<String> soundCategories() {
        return List.of();
    }

    default Optional<String> soundCategoryOf(B behaviour) {
        return soundCategories().stream().findFirst();
    }
}
