package dev.emberfen.game.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MacOsTest {
    private static final int LC_BUILD_VERSION = 0x32;

    @ParameterizedTest
    @CsvSource({"14.7.1, aarch64, 15", "12.6, x86_64, 13", "10.15.7, x86_64, 13"})
    void tooOldASystemIsToldWhatItNeeds(String version, String architecture, int needed) {
        assertThatThrownBy(() -> MacOs.require(version, architecture))
                .isInstanceOf(MachineException.class)
                .hasMessageContaining("needs macOS " + needed + " or later, and this is macOS " + version);
    }

    @ParameterizedTest
    @CsvSource({"15.0, aarch64", "26, aarch64", "13.1, x86_64", "10.16, x86_64", "unknown, aarch64"})
    void aRecentOrUnknownVersionIsAccepted(String version, String architecture) {
        assertThatCode(() -> MacOs.require(version, architecture)).doesNotThrowAnyException();
    }

    /** Fails when an update of Bullet changes the macOS version that it needs, until {@link MacOs} is updated. */
    @ParameterizedTest
    @CsvSource({"arm64, aarch64", "x86_64, x86_64"})
    void theVersionsAreThoseThatTheLibrariesDeclare(String folder, String architecture) throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/native/osx/" + folder + "/libbulletjme.dylib")) {
            ByteBuffer library = ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
            int command = 32;
            while (library.getInt(command) != LC_BUILD_VERSION) {
                command += library.getInt(command + 4);
            }
            assertThat(library.getInt(command + 12) >> 16).isEqualTo(MacOs.oldestFor(architecture));
        }
    }
}
