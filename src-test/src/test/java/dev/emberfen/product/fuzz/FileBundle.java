package dev.emberfen.product.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Packs several files into one fuzzer input: each follows a line {@code === name}. */
final class FileBundle {
    private static final String MARK = "\n=== ";

    private FileBundle() {}

    static byte[] of(Map<String, byte[]> files) {
        StringBuilder all = new StringBuilder();
        files.forEach(
                (name, bytes) -> all.append(MARK).append(name).append('\n').append(Samples.text(bytes)));
        return Samples.bytes(all.substring(1));
    }

    static byte[] of(Path folder, List<String> names) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String name : names) {
            files.put(name, Files.readAllBytes(folder.resolve(name)));
        }
        return of(files);
    }

    static Map<String, byte[]> files(byte[] input) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        Stream.of(("\n" + Samples.text(input)).split(MARK, -1))
                .skip(1)
                .map(part -> part.split("\n", 2))
                .forEach(part -> files.put(part[0], Samples.bytes(part.length > 1 ? part[1] : "")));
        return files;
    }

    /** Writes the files of these names; any that the input lacks comes from {@code usual}. */
    static void unpack(byte[] input, List<String> names, Path usual, Path into) throws IOException {
        Map<String, byte[]> files = files(input);
        for (String name : names) {
            Files.write(
                    into.resolve(name),
                    files.containsKey(name) ? files.get(name) : Files.readAllBytes(usual.resolve(name)));
        }
    }
}
