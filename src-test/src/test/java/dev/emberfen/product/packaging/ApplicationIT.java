package dev.emberfen.product.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests the self-contained application, which needs no installed Java. {@code mvn -Papp verify} makes it, and then runs
 * this.
 */
@Tag("slow")
class ApplicationIT {
    private static final Path BUILT = Project.ROOT.resolve("game/target/app");

    @TempDir
    Path scratch;

    private InstalledGame install() throws Exception {
        Path copy = scratch.resolve("some where");
        try (Stream<Path> files = Files.walk(BUILT)) {
            for (Path file : files.toList()) {
                Files.copy(
                        file,
                        copy.resolve(BUILT.relativize(file)),
                        StandardCopyOption.COPY_ATTRIBUTES,
                        LinkOption.NOFOLLOW_LINKS);
            }
        }
        return InstalledGame.of(
                scratch,
                copy,
                switch (OS.current()) {
                    case WINDOWS -> "Emberfen/emberfen-cli.exe";
                    case MAC -> "Emberfen.app/Contents/MacOS/Emberfen";
                    default -> "Emberfen/emberfen";
                });
    }

    @Test
    void itGivesTheSameHashAsThisProcess() throws Exception {
        InstalledGame game = install();
        for (String locale : List.of("C.UTF-8", "C", "xx_XX.UTF-8")) {
            game.winsALevelAsThisProcessDoes(locale);
        }
    }

    @Test
    void itReadsATableFromAChineseSpreadsheet() throws Exception {
        Files.writeString(scratch.resolve("buffs.csv"), "buff\n潮湿\n");
        String recipes = "name,incoming,priority,requires,produces\n熄灭,燃烧,1,潮湿,\n";
        Files.writeString(scratch.resolve("recipes.csv"), recipes, Charset.forName("GB18030"));
        assertThat(CommandResult.of(install().process("check", "."), scratch).out())
                .contains("unknown buff \"燃烧\"");
    }

    @Test
    void itsRuntimeDrawsALevel() throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(scratch)) {
            List<String> command = install()
                    .process("shot", Project.anyLevel(), "--size", "320x180", "--out", "shot.png")
                    .command();
            assertThat(CommandResult.of(desktop.process(command), scratch))
                    .isEqualTo(new CommandResult(0, "wrote shot.png\n", ""));
        }
    }

    @Test
    void itHasEveryOptionOfTheZipsLaunchers() throws Exception {
        List<String> options = Files.readAllLines(Project.ROOT.resolve("game/src/dist/bin/java.options")).stream()
                .filter(line -> line.startsWith("-"))
                .map(line -> "java-options=" + line)
                .toList();
        try (Stream<Path> files = Files.walk(BUILT)) {
            assertThat(files.filter(file -> file.getFileName().toString().matches("(?i)emberfen.*\\.cfg")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Files.readAllLines(file)).containsSubsequence(options));
        }
    }
}
