package dev.emberfen.game.cli;

import dev.emberfen.game.platform.AtomicFiles;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a jar whose manifest lists this class path as URLs, which are plain ASCII. The Windows launcher starts the game through it
 * where Java cannot be given the game's own path.
 */
public final class PathingJar {
    private PathingJar() {}

    /** Takes the file to write. */
    public static void main(String[] arguments) {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                                .map(entry -> Path.of(entry)
                                        .toAbsolutePath()
                                        .normalize()
                                        .toUri()
                                        .toASCIIString())
                                .collect(Collectors.joining(" ")));
        try (OutputStream file = Files.newOutputStream(Path.of(arguments[0]))) {
            new JarOutputStream(file, manifest).close();
        } catch (IOException e) {
            System.err.println("emberfen: error: cannot write " + arguments[0] + ": " + AtomicFiles.reason(e));
            System.exit(1);
        }
    }
}
