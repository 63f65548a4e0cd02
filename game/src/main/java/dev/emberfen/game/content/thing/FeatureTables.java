package dev.emberfen.game.content.thing;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.Row;
import dev.emberfen.elements.rules.io.Sheet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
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
        /** The copies of the file that a pack and those that it extends have, base first. */
        public List<Path> files(List<Path> folders) {
            return folders.stream()
                    .map(folder -> folder.resolve(file))
                    .filter(Files::exists)
                    .toList();
        }

        /** A row with an inherited name takes that one's place, and the rest come after. */
        public List<Row> rows(List<Path> folders, Findings findings) {
            List<Row> all = new ArrayList<>();
            for (Path path : files(folders)) {
                List<String> inherited =
                        all.stream().map(this::nameOf).collect(Collectors.toCollection(ArrayList::new));
                for (Row row : sheet.read(path, findings)) {
                    int index = inherited.indexOf(nameOf(row));
                    if (index < 0) {
                        all.add(row);
                    } else {
                        all.set(index, row);
                        // A second row of that name is added, so that the reader reports it.
                        inherited.set(index, "\n");
                    }
                }
            }
            return all;
        }

        private String nameOf(Row row) {
            return Names.key(row.text(namedBy));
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
    Optional<? extends Data> read(
            List<Path> folders, Map<String, ThingType> things, RuleTable table, Findings warnings);

    static List<Table> all(FeatureSet features) {
        return features.all(FeatureTables.class).stream()
                .flatMap(each -> each.tables().stream())
                .toList();
    }
}
