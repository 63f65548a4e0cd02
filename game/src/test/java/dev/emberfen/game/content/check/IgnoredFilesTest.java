package dev.emberfen.game.content.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.content.pack.PackZip;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.UserHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IgnoredFilesTest {
    @TempDir
    Path scratch;

    @Test
    void ignoredFilesInAZipAreReportedWithoutBeingUnpacked() throws IOException {
        Path zip = scratch.resolve("mine.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (String name : List.of(
                    "top/",
                    "top/pack.yaml",
                    "top/levels/",
                    "top/levels/one.yaml",
                    "top/levels/two.yml",
                    "top/music/x.yaml",
                    "top/README.md",
                    "top/levels/._one.yaml")) {
                out.putNextEntry(new ZipEntry(name));
            }
        }
        Path folder = PackZip.unpack(zip, new UserHome(scratch.resolve("home")));
        assertThat(IgnoredFiles.warnings(zip, folder, Features.ALL))
                .extracting(warning -> Path.of(warning.place().file()))
                .containsExactly(folder.resolve("levels/two.yml"), folder.resolve("music/x.yaml"));
    }
}
