package dev.emberfen.game.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserHomeTest {
    @TempDir
    Path user;

    @ParameterizedTest
    @CsvSource({
        "Linux, .local/share/emberfen",
        "Mac OS X, Library/Application Support/Emberfen",
        "Windows 11, AppData/Roaming/Emberfen"
    })
    void eachSystemHasADefaultFolderThatEmberfenHomeOverrides(String system, String usual) {
        assertThat(UserHome.of(Map.of(), system, user).folder()).isEqualTo(user.resolve(usual));
        assertThat(UserHome.of(Map.of("EMBERFEN_HOME", user.toString()), system, user)
                        .folder())
                .isEqualTo(user);
    }

    @Test
    void aHomeThatCannotBeWrittenGivesATemporaryFolder() throws IOException {
        Path fallback = new UserHome(Files.createFile(user.resolve("a file"))).writableFolder("logs");
        assertThat(fallback).isDirectory();
        assertThat(fallback.startsWith(user)).isFalse();
        Files.delete(fallback);
    }
}
