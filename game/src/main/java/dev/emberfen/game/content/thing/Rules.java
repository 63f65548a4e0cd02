package dev.emberfen.game.content.thing;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.ElementWorld;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.elements.field.Sight;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.model.ModelLibrary;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that a pack says about how its world works.
 *
 * @param things by name, in the order of the file
 * @param skills likewise
 * @param onGround the thing that every tile of a ground holds, such as water
 * @param shows how the picture shows each buff
 * @param tints the colours of those that it shows as a coat
 * @param featureData what the features have read from tables of their own
 * @param fingerprint of all that can change how a level plays
 */
public record Rules(
        RuleTable table,
        Map<String, ThingType> things,
        Map<String, Skill> skills,
        Map<Ground, ThingType> onGround,
        Map<String, BuffLook> shows,
        Map<String, Integer> tints,
        ModelLibrary models,
        FeatureSet features,
        List<FeatureTables.Data> featureData,
        String fingerprint) {
    /** The elements of every world. */
    public static final List<Element> ELEMENTS = Elements.ALL;

    /** An empty world of these rules. Play and the reader of saves must agree on its elements. */
    public ElementWorld elementWorld(Sight sight) {
        return new ElementWorld(table, ELEMENTS, sight);
    }

    public <T extends FeatureTables.Data> Optional<T> data(Class<T> kind) {
        return featureData.stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }

    public ThingType thing(String name) {
        return requireNonNull(things.get(name), name);
    }
}
