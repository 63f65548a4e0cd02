package dev.emberfen.game.content.thing;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.ElementWorld;
import dev.emberfen.elements.field.Sight;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.game.content.look.PackTexts;
import dev.emberfen.game.content.map.GroundType;
import dev.emberfen.game.content.model.ModelLibrary;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A pack's rules: its reaction table, types of thing, skills and feature tables.
 *
 * @param things by name, in the order of the file
 * @param skills by name, in the order of the file
 * @param grounds the game's eight, and then the pack's own
 * @param folders those of the packs that it extends, and last its own
 * @param featureData what the features have read from tables of their own
 * @param fingerprint a hash of everything that can change how a level plays
 */
public record Rules(
        RuleTable table,
        ElementSet elements,
        Map<String, ThingType> things,
        Map<String, Skill> skills,
        List<GroundType> grounds,
        List<Path> folders,
        Looks looks,
        PackTexts texts,
        ModelLibrary models,
        FeatureSet features,
        List<FeatureTables.Data> featureData,
        String fingerprint) {
    /** The same pack with another table and other things. */
    public Rules with(RuleTable otherTable, Map<String, ThingType> otherThings, String otherFingerprint) {
        return new Rules(
                otherTable,
                elements,
                otherThings,
                skills,
                grounds,
                folders,
                looks,
                texts,
                models,
                features,
                featureData,
                otherFingerprint);
    }

    /** The look of each buff that has one. */
    public Map<String, Look> shows() {
        return looks.byBuff();
    }

    /**
     * Creates an empty element world. The simulation and the save reader both use this, as they must agree on the
     * elements.
     */
    public ElementWorld elementWorld(Sight sight) {
        return new ElementWorld(table, elements.all(), sight);
    }

    public <T extends FeatureTables.Data> Optional<T> data(Class<T> kind) {
        // Asked in every frame.
        for (int index = 0; index < featureData.size(); index++) {
            if (kind.isInstance(featureData.get(index))) {
                return Optional.of(kind.cast(featureData.get(index)));
            }
        }
        return Optional.empty();
    }

    public ThingType thing(String name) {
        return requireNonNull(things.get(name), name);
    }
}
