package dev.emberfen.game.workshop.files;

import dev.emberfen.elements.rules.io.TableKind;
import java.nio.file.Files;
import java.nio.file.Path;

/** Gives a pack the file of a table that it has so far only inherited, so that there is something to add rows to. */
public final class TableStarter {
    private TableStarter() {}

    /** Writes the header row, if this is the plain name of a table and there is no such file. */
    public static void createIfMissing(Path file) {
        for (TableKind kind : TableKind.values()) {
            if (file.endsWith(kind.fileName()) && !Files.exists(file)) {
                SavedText.none(file).replaceWith(String.join(",", kind.usualColumns()) + "\n");
            }
        }
    }
}
