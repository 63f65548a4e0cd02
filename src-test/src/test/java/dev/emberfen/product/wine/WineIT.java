package dev.emberfen.product.wine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the zip and the checkout's launcher, and runs the unit tests, with Windows Java under Wine. */
@Tag("slow")
class WineIT {
    @TempDir
    Path scratch;

    @AfterEach
    void stopWine() throws Exception {
        Wine.stop();
    }

    private ProcessBuilder process(String... command) {
        return VirtualDesktop.headless(scratch, List.of(command));
    }

    /** Returns the launcher's path. */
    private String unzipInto(String folder) throws Exception {
        Path root = Files.createDirectory(scratch.resolve(folder));
        String jar = Path.of(System.getProperty("java.home"), "bin", "jar").toString();
        CommandResult unzipped = CommandResult.of(
                process(
                                jar,
                                "xf",
                                Project.ROOT.resolve("game/target/emberfen.zip").toString())
                        .directory(root.toFile()),
                scratch);
        assertThat(unzipped.status()).isZero();
        return folder + "\\bin\\emberfen.cmd";
    }

    private CommandResult cmd(String... words) throws Exception {
        ProcessBuilder process = Wine.running(process(), "cmd", "/c");
        process.command().addAll(List.of(words));
        return CommandResult.of(process, scratch, Duration.ofMinutes(10));
    }

    @Test
    void theZipProvesTheCampaign() throws Exception {
        CommandResult result = cmd(unzipInto("game"), "verify", "--json");
        assertThat(result.status()).as("%s", result).isZero();
        assertThat(result.json().get("passed").getAsInt())
                .isGreaterThanOrEqualTo(Project.CAMPAIGN.levelIds().size());
    }

    /** Wine's ANSI code page here is 1252. */
    @Test
    void theGameAndAPackCanBeInFoldersOutsideTheCodePage() throws Exception {
        String launcher = unzipInto("余烬");
        assertThat(cmd(launcher, "new", "沼泽 一").out()).startsWith("made 沼泽 一;");
        assertThat(cmd(launcher, "verify", "沼泽 一\\levels\\*.yaml").out()).contains("1 passed, 0 failed");
        assertThat(cmd(launcher, "verify", "nothing").status()).isOne();
        assertThat(Wine.driveC().resolve("ProgramData/Emberfen")).isDirectoryNotContaining("glob:**launch-*");
    }

    @Test
    void aConsoleShowsChinese() throws Exception {
        String launcher = unzipInto("game");
        CommandResult.of("new", scratch.resolve("tiny"));
        Project.edit(scratch.resolve("tiny/pack.yaml"), "name: tiny", "name: 余烬沼泽");
        ProcessBuilder console = Wine.running(process())
                .command("script", "-qc", "wine cmd /c '" + launcher + "' progress tiny", "/dev/null");
        assertThat(CommandResult.of(console, scratch).out()).contains("余烬沼泽");
    }

    @Test
    void theCheckoutsLauncherBuildsAndRuns() throws Exception {
        for (String part : List.of(
                "emberfen.cmd",
                "pom.xml",
                "LICENSE",
                "NOTICE",
                "assets",
                "engine-elements/pom.xml",
                "engine-elements/src",
                "game/pom.xml",
                "game/src",
                "src-test/pom.xml")) {
            Project.copy(Project.ROOT.resolve(part), scratch.resolve("checkout").resolve(part));
        }
        ProcessBuilder launcher =
                Wine.running(process(), "cmd", "/c", "checkout\\emberfen.cmd", "verify", Project.anyLevel());
        launcher.environment().put("WINEPATH", "C:\\maven\\bin");
        launcher.environment()
                .put(
                        "MAVEN_ARGS",
                        "--offline -Dmaven.repo.local=" + Wine.path(Path.of(System.getProperty("localRepository"))));
        CommandResult result = CommandResult.of(launcher, scratch, Duration.ofMinutes(10));
        assertThat(result.out()).as("%s", result).contains("1 passed, 0 failed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"engine-elements", "game"})
    void theUnitTestsPass(String module) throws Exception {
        Path classes = Project.ROOT.resolve(module).resolve("target/test-classes");
        ProcessBuilder tests = Wine.java(process(), List.of(classes), UnitTests.class, Wine.path(classes));
        CommandResult result = CommandResult.of(
                tests.directory(Project.ROOT.resolve(module).toFile()), scratch, Duration.ofMinutes(20));
        assertThat(result.status()).as("%s", result).isZero();
        assertThat(result.out()).containsPattern("Windows.*: \\d+ passed, 0 failed");
        result.out().lines().reduce((first, last) -> last).ifPresent(System.out::println);
    }
}
