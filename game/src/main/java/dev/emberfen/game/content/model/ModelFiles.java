package dev.emberfen.game.content.model;

import dev.emberfen.game.content.yaml.DataFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists the model files under a {@code models} folder. A kit may keep its own folders there. */
public final class ModelFiles {
    /** How many folders deep. */
    public static final int MAX_DEPTH = 3;

    private static final Pattern ANY = Pattern.compile("(?s).*");

    private ModelFiles() {}

    /** Its glTF files. */
    public static List<Path> imported(Path folder) {
        return imported(folder, MAX_DEPTH).toList();
    }

    private static Stream<Path> imported(Path folder, int depth) {
        return DataFiles.in(folder, ANY).stream()
                .flatMap(file -> GltfFile.NAME
                                .matcher(String.valueOf(file.getFileName()))
                                .matches()
                        ? Stream.of(file)
                        : depth > 0 && !file.toString().endsWith(".yaml") && !Files.isSymbolicLink(file)
                                ? imported(file, depth - 1)
                                : Stream.empty());
    }
}
