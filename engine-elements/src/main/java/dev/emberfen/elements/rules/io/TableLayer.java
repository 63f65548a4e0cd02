package dev.emberfen.elements.rules.io;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** One pack's share of the tables, in a stack where each inherits from those before it. */
public interface TableLayer {
    /** Where its own rows of a table are; nowhere if it has none. */
    List<TableSource> sources(TableKind kind);

    /** The names of the inherited recipes and tests that it leaves out. */
    default Collection<String> removes() {
        return List.of();
    }

    /** Whether something other than the tables names a buff, whose row is then no comment though it looks like one. */
    default boolean namesBuff(String name) {
        return false;
    }

    /** A folder of CSV files, in which a table that is missing is an error. */
    static TableLayer of(Path folder) {
        return kind -> List.of(new TableSource.Csv(kind.fileIn(folder).orElse(folder.resolve(kind.fileName()))));
    }
}
