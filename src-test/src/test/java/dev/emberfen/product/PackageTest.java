package dev.emberfen.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The zip that {@code mvn package} leaves, unpacked far from the checkout. */
class PackageTest {
    @TempDir
    Path scratch;

    @Test
    void itsLauncherNeedsOnlyJavaAndGivesTheSameHashAsThisProcess() throws Exception {
        Path zip = Project.ROOT.resolve("game/target/emberfen.zip");
        Desktop.need(Files.exists(zip), "there is no emberfen.zip; run mvn verify, which packages first");
        Desktop.need(!System.getProperty("os.name").startsWith("Windows"), "this test starts the launcher for Unix");
        Path unpacked = scratch.resolve("some where");
        try (FileSystem archive = FileSystems.newFileSystem(zip, Map.of("enablePosixFileAttributes", true));
                Stream<Path> entries = Files.walk(archive.getPath("/"))) {
            for (Path entry : entries.toList()) {
                Path copy = Files.copy(entry, unpacked.resolve(entry.toString().substring(1)));
                copy.toFile()
                        .setExecutable(Files.getPosixFilePermissions(entry).contains(PosixFilePermission.OWNER_EXECUTE)
                                || Files.isDirectory(entry));
            }
        }
        Path link = Files.createSymbolicLink(scratch.resolve("emberfen"), unpacked.resolve("bin/emberfen"));
        Result result = Result.of(
                Desktop.headless(scratch, List.of(link.toString(), "run", "marsh-breath", "--play", "--json")),
                scratch);
        assertThat(result).isEqualTo(Result.of("run", "marsh-breath", "--play", "--json"));
        assertThat(result.json().get("outcome").getAsString()).isEqualTo("won");
    }
}
