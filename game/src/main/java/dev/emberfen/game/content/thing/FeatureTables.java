package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.Row;
import dev.emberfen.elements.rules.io.Sheet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** CSV tables that a feature reads from beside a pack's {@code things.yaml}. */
public interface FeatureTables extends FeaturePart {
    /**
     * One of the tables.
     *
     * @param namedBy the column that names a row
     * @param singular what a row is, as in "prop"
     */
    record Table(String file, Sheet sheet, String namedBy, String singular) {
        /** None if the pack does not have the file. */
        public List<Row> rows(Path thingsFile) {
            Path path = thingsFile.resolveSibling(file);
            return Files.exists(path) ? sheet.read(path, new Findings()) : List.of();
        }

        public List<String> columns() {
            return Stream.concat(sheet.required().stream(), sheet.optional().stream())
                    .toList();
        }
    }

    /** The parsed contents of the tables. {@link Rules#data} finds it by its class. */
    interface Data {
        /** The buffs that it refers to, so that {@code check} does not report them as unused. */
        List<String> buffsNamed();
    }

    List<Table> tables();

    /** Empty for a pack that has none of the files. */
    Optional<? extends Data> read(Path thingsFile, Map<String, ThingType> things, RuleTable table, Findings warnings);

    static List<Table> all(FeatureSet features) {
        return features.all(FeatureTables.class).stream()
                .flatMap(each -> each.tables().stream())
                .toList();
    }
}
