package dev.emberfen.game.content;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that make up a pack. They are data, and lie within its folder. */
public final class PackFiles {
    static final List<String> FOLDERS = List.of("levels", "models", "themes");
    static final Pattern DATA = Pattern.compile("(?i).*\\.(yaml|csv|glb)");

    private PackFiles() {}

    /** The data files of a pack, by name. */
    public static List<Path> of(Path pack) {
        return Stream.concat(Stream.of(pack), FOLDERS.stream().map(pack::resolve))
                .flatMap(folder -> in(folder, DATA).stream())
                .toList();
    }

    /** The ids of the files in {@code levels}, whether or not a chapter lists them. */
    public static List<String> levelIds(Path pack) {
        return YamlFiles.in(pack.resolve("levels")).stream()
                .map(LevelReader::idOf)
                .toList();
    }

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

    static boolean isWanted(String name, Pattern names) {
        return !isHidden(name) && names.matcher(name).matches();
    }

    /** What starts with a dot or a tilde is an editor's, a spreadsheet's or a file manager's own. */
    static boolean isHidden(String name) {
        return name.startsWith(".") || name.startsWith("~");
    }

    /** Refuses a pack with a link that leads out of it, or with a pipe or a device in place of a file. */
    static void confine(Path pack) {
        FOLDERS.forEach(folder -> confine(pack.resolve(folder), pack));
        of(pack).forEach(file -> confine(file, pack));
    }

    private static void confine(Path file, Path pack) {
        Place place = new Place(file.toString(), 0);
        try {
            if (!file.toRealPath().startsWith(pack.toRealPath())) {
                throw new InvalidInputException(
                        "outside-pack", place, "this is a link to a place outside the pack; put a copy here instead");
            }
        } catch (IOException missing) {
            return;
        }
        if (!Files.isRegularFile(file) && !Files.isDirectory(file)) {
            throw new InvalidInputException("bad-file", place, "this is not an ordinary file");
        }
    }
}
