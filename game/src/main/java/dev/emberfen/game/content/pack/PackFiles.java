package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.model.GlbReader;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.content.yaml.YamlFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists a pack's data files, and checks that they all lie within its folder. */
public final class PackFiles {
    public static final List<String> FOLDERS = List.of("levels", "models", "themes", "sounds", "icons", "text");
    static final Pattern DATA = Pattern.compile("(?i).*\\.(yaml|csv|xlsx|glb|ogg|wav|svg|properties)");

    private PackFiles() {}

    /** Whether a file of this name is read from one of the {@link #FOLDERS}. */
    public static boolean isReadIn(String folder, String name) {
        return switch (folder) {
            case "models" ->
                name.endsWith(".yaml") || GlbReader.NAME.matcher(name).matches();
            case "sounds" -> name.endsWith(".yaml") || name.matches("(?is).*\\.(ogg|wav)");
            case "icons" -> name.endsWith(".svg");
            case "text" -> name.endsWith(".properties");
            default -> name.endsWith(".yaml");
        };
    }

    /** The data files of a pack, by name. */
    public static List<Path> of(Path pack) {
        return Stream.concat(Stream.of(pack), FOLDERS.stream().map(pack::resolve))
                .flatMap(folder -> DataFiles.in(folder, DATA).stream())
                .toList();
    }

    /** The ids of the files in {@code levels}, whether or not a chapter lists them. */
    public static List<String> levelIds(Path pack) {
        return YamlFiles.in(pack.resolve("levels")).stream()
                .map(DataFiles::idOf)
                .toList();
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
