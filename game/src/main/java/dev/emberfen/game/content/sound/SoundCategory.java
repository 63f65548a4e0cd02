package dev.emberfen.game.content.sound;

import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.FeatureSet;
import dev.emberfen.game.content.thing.ThingType;
import java.util.List;
import java.util.stream.Stream;

/** The categories that a sound family can list under {@code suits}, which give things their default sounds. */
final class SoundCategory {
    private static final List<String> OF_BODIES = List.of("vapour", "plant", "flesh", "vessel", "light", "heavy");

    private SoundCategory() {}

    static List<String> all(FeatureSet features) {
        return Stream.concat(
                        features.behaviourTypes().stream().flatMap(type -> type.soundCategories().stream()),
                        OF_BODIES.stream())
                .toList();
    }

    /** A thing's categories: those of its behaviours first, then that of its body. */
    static List<String> of(ThingType type, FeatureSet features) {
        return Stream.concat(
                        type.behaviours().stream()
                                .flatMap(each -> features.typeOf(each).soundCategoryOf(each).stream()),
                        Stream.of(ofBody(type)))
                .toList();
    }

    private static String ofBody(ThingType type) {
        Body body = type.body();
        if (type.walks()) {
            return "flesh";
        }
        if (type.has(Behaviour.Drifter.class) || type.has(Behaviour.Flier.class)) {
            return "vapour";
        }
        if (body == null || type.behaviours().stream().anyMatch(Behaviour::isPlant)) {
            return "plant";
        }
        if (body.carriable() && body.shape() == Body.BodyShape.ROUND) {
            return "vessel";
        }
        return body.floats() || (!body.isLoose() && type.senses(Elements.WIND)) ? "light" : "heavy";
    }
}
