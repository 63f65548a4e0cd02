package dev.emberfen.game.content.pack;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.model.GltfFile;
import dev.emberfen.game.content.model.ModelFiles;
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
    static final Pattern DATA = Pattern.compile("(?i).*\\.(yaml|csv|xlsx|glb|gltf|ogg|wav|svg|properties)");

    private PackFiles() {}

    /** Whether a file of this name is read from one of the {@link #FOLDERS}. */
    public static boolean isReadIn(String folder, String name) {
        return switch (folder) {
            case "models" ->
                name.endsWith(".yaml") || GltfFile.NAME.matcher(name).matches();
            case "sounds" -> name.endsWith(".yaml") || name.matches("(?is).*\\.(ogg|wav)");
            case "icons" -> name.endsWith(".svg");
            case "text" -> name.endsWith(".properties");
            default -> name.endsWith(".yaml");
        };
    }

    /** The data files of a pack, by name. */
    public static List<Path> of(Path pack) {
        return Stream.concat(
                        Stream.concat(Stream.of(pack), FOLDERS.stream().map(pack::resolve))
                                .flatMap(folder -> DataFiles.in(folder, DATA).stream()),
                        ModelFiles.imported(pack.resolve("models")).stream())
                .distinct()
                .toList();
    }

    /** Its data files, and the textures and buffers that its models refer to. */
    public static List<Path> withCompanions(Path pack) {
        Path root = pack.toAbsolutePath().normalize();
        return Stream.concat(
                        of(pack).stream(),
                        ModelFiles.imported(pack.resolve("models")).stream()
                                .flatMap(model -> GltfFile.companionsOf(model, pack).stream())
                                .filter(Files::isRegularFile)
                                .map(file -> pack.resolve(root.relativize(file))))
                .distinct()
                .toList();
    }

    /** Whether a path within a pack, with "/" between its folders, is one that the game may read. */
    static boolean isData(String path) {
        List<String> parts = List.of(path.split("/", -1));
        String name = parts.get(parts.size() - 1);
        return !path.contains(":")
                && parts.stream().noneMatch(part -> part.isEmpty() || DataFiles.isHidden(part))
                && (GltfFile.COMPANION.matcher(name).matches()
                        || isImportedModel(path)
                        || (DATA.matcher(name).matches()
                                && (parts.size() == 1 || (parts.size() == 2 && FOLDERS.contains(parts.get(0))))));
    }

    public static boolean isImportedModel(String path) {
        return path.startsWith("models/")
                && GltfFile.NAME.matcher(path).matches()
                && path.split("/", -1).length <= 2 + ModelFiles.MAX_DEPTH;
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
