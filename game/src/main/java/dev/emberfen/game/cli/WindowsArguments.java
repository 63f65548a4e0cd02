package dev.emberfen.game.cli;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;

/** Reads the command line from Windows itself, as Java's launcher turns whatever the ANSI code page lacks into "?". */
final class WindowsArguments {
    private WindowsArguments() {}

    static String[] recover(String[] given) {
        List<String> line = commandLine();
        // The application's own launcher names no main class.
        List<String> typed = line.subList(Math.max(0, line.indexOf(Main.class.getName())) + 1, line.size());
        boolean lossy = Stream.concat(typed.stream(), Stream.of(given))
                .anyMatch(word -> word.chars().anyMatch(each -> each > 127 || each == '?'));
        return lossy ? typed.stream().flatMap(WindowsArguments::expand).toArray(String[]::new) : given;
    }

    private static List<String> commandLine() {
        long line = JNI.invokeP(APIUtil.apiCreateLibrary("kernel32").getFunctionAddress("GetCommandLineW"));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer count = stack.callocInt(1);
            long words = JNI.invokePPP(
                    line,
                    MemoryUtil.memAddress(count),
                    APIUtil.apiCreateLibrary("shell32").getFunctionAddress("CommandLineToArgvW"));
            return IntStream.range(0, count.get(0))
                    .mapToObj(index ->
                            MemoryUtil.memUTF16(MemoryUtil.memGetAddress(words + (long) index * Pointer.POINTER_SIZE)))
                    .toList();
        }
    }

    /** As Java's launcher does, it takes * and ? in the last part of a path as a pattern, if any file matches. */
    private static Stream<String> expand(String word) {
        int cut = Math.max(word.lastIndexOf('\\'), word.lastIndexOf('/')) + 1;
        String folder = word.substring(0, cut);
        String pattern = word.substring(cut);
        List<String> matches = new ArrayList<>();
        if (pattern.contains("*") || pattern.contains("?")) {
            try (DirectoryStream<Path> files =
                    Files.newDirectoryStream(Path.of(folder), pattern.replaceAll("[\\[{]", "\\\\$0"))) {
                files.forEach(file -> matches.add(folder + file.getFileName()));
            } catch (IOException | IllegalArgumentException noSuchFolder) {
                // The command reports the missing folder itself.
            }
        }
        return matches.isEmpty() ? Stream.of(word) : matches.stream().sorted();
    }
}
