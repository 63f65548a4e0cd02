package dev.emberfen.game.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions")
    @ValueSource(strings = {"rw-------", "rw-rw-r--", "rwxrwxrwx"})
    void aFileKeepsItsPermissions(String permissions) throws IOException {
        Path file = Files.writeString(folder.resolve("level.yaml"), "a much longer text");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
        AtomicFiles.write(file, new byte[] {'b'});
        assertThat(file).hasContent("b");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(permissions);
        assertThat(folder.toFile().list()).containsExactly("level.yaml");
    }
}
