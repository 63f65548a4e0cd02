package dev.emberfen.game.content.yaml;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists the data files in a folder, and derives ids from their names. */
public final class DataFiles {
    private DataFiles() {}

    /** The files of a folder that have such a name; none if there is no such folder. */
    public static List<Path> in(Path folder, Pattern names) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> listing = Files.list(folder)) {
            return listing.filter(file -> isWanted(String.valueOf(file.getFileName()), names))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new InvalidInputException("bad-file", new Place(folder.toString(), 0), "cannot list the folder");
        }
    }

    public static boolean isWanted(String name, Pattern names) {
        return !isHidden(name) && names.matcher(name).matches();
    }

    /** Editors, spreadsheets and file managers start the names of their own files with a dot or a tilde. */
    public static boolean isHidden(String name) {
        return name.startsWith(".") || name.startsWith("~");
    }

    /** A YAML file's name without its ending. */
    public static String idOf(Path file) {
        return withoutExtension(String.valueOf(file.getFileName()));
    }

    public static String withoutExtension(String name) {
        return name.replaceFirst("(?i)\\.ya?ml$", "");
    }
}
