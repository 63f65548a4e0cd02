package dev.emberfen.product.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.game.cli.Main;
import dev.emberfen.game.content.pack.PackFiles;
import dev.emberfen.game.content.pack.PackZip;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.workshop.Workshop;
import dev.emberfen.game.workshop.files.Drafts;
import dev.emberfen.game.workshop.files.LevelDocument;
import dev.emberfen.game.workshop.files.LevelFiles;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import dev.emberfen.product.support.WindowDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests making, zipping and opening level packs. */
class PacksTest {
    /** A name that YAML must quote. Windows allows no colon in it. */
    private static final String NAME = OS.WINDOWS.isCurrentOs() ? "my #1" : "my: #1";

    @TempDir
    Path scratch;

    private Path made() {
        assertThat(CommandResult.of("new", scratch.resolve(NAME)).status()).isZero();
        return scratch.resolve(NAME);
    }

    /** In a process of its own, whose home the zip file is unpacked in. */
    private CommandResult run(String... arguments) throws Exception {
        return CommandResult.of(VirtualDesktop.headless(scratch, VirtualDesktop.java(Main.class, arguments)), scratch);
    }

    private void zip(Path pack, String top, String... more) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(scratch.resolve("p.zip")))) {
            for (Path file : PackFiles.of(pack)) {
                zip.putNextEntry(new ZipEntry(
                        top + pack.relativize(file).toString().replace('/', top.endsWith("\\") ? '\\' : '/')));
                Files.copy(file, zip);
            }
            for (String name : more) {
                zip.putNextEntry(new ZipEntry(name));
            }
        }
    }

    static Stream<Path> shipped() {
        return DataFiles.in(Project.ASSETS.examples(), Pattern.compile(".*")).stream();
    }

    @ParameterizedTest
    @MethodSource("shipped")
    @Tag("slow")
    void anExamplePackPassesEverything(Path pack) {
        passesEverything(pack);
    }

    @Test
    void aLevelIsRemovedFromItsPackButNotLost() {
        Path pack = made();
        UserHome home = new UserHome(scratch.resolve("home"));
        try (Workshop workshop = new Workshop(pack, Optional.empty(), Project.ASSETS, home)) {
            assertThatThrownBy(() -> workshop.remove(home)).hasMessageContaining("make another first");
            LevelFiles.add(workshop.pack().orElseThrow(), "Second");
            assertThat(workshop.remove(home))
                    .hasSameTextualContentAs(Project.ASSETS.starter().resolve("levels/first-spark.yaml"));
        }
        assertThat(Project.pack(pack).levelIds())
                .isEqualTo(PackFiles.levelIds(pack))
                .containsExactly("second");
    }

    @Test
    void aDraftOfFormatOneIsTakenUp() throws IOException {
        Path level = Files.copy(Project.FORMAT_1.resolve("levels/long-fuse.yaml"), scratch.resolve("long-fuse.yaml"));
        Files.copy(
                Project.FORMAT_1.resolve("draft.txt"),
                Files.createDirectories(scratch.resolve("drafts")).resolve(SaveSlot.byPath(level) + ".yaml"));
        LevelDocument document =
                new LevelDocument(level, Project.CAMPAIGN.rules(), new Drafts(new UserHome(scratch), Assets.find()));
        assertThat(List.of(document.level().orElseThrow().name(), document.hasConflict()))
                .containsExactly("The Longer Fuse", false);
    }

    @Test
    void aDraftOfFormatTwoIsTakenUpWhereverItsPackIsNow() throws IOException {
        Path level = Project.FORMAT_1.resolve("levels/long-fuse.yaml");
        Files.copy(
                Project.ROOT.resolve("src-test/fixtures/format-2/draft.txt"),
                Files.createDirectories(scratch.resolve("drafts")).resolve("any.yaml"));
        LevelDocument document =
                new LevelDocument(level, Project.CAMPAIGN.rules(), new Drafts(new UserHome(scratch), Assets.find()));
        assertThat(List.of(document.level().orElseThrow().name(), document.hasConflict()))
                .containsExactly("The Longer Fuse", false);
    }

    private static void passesEverything(Path pack) {
        assertThat(List.of(
                        CommandResult.of("check", "--strict", pack),
                        CommandResult.of("test", pack),
                        CommandResult.of("verify", pack)))
                .allSatisfy(
                        result -> assertThat(result.status()).as("%s", result).isZero());
    }

    @Test
    void aNewPackPassesEverythingAndIsNamedForItsFolder() {
        Path pack = made();
        passesEverything(pack);
        assertThat(Project.pack(pack).name()).isEqualTo(NAME);
    }

    @Test
    void newWritesNothingIfAnyOfItsFilesIsThere() throws IOException {
        Files.writeString(scratch.resolve("things.yaml"), "mine");
        assertThat(CommandResult.of("new", scratch))
                .extracting(
                        CommandResult::status,
                        result -> result.err().contains("things.yaml: error: this is there already"))
                .containsExactly(1, true);
        assertThat(scratch.toFile().list()).containsExactly("things.yaml");
        assertThat(scratch.resolve("things.yaml")).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "My Pack/", "My Pack\\"})
    @Tag("slow")
    void aZipFileIsAPackAndOnlyItsDataIsUnpacked(String top) throws Exception {
        zip(made(), top, top + "run.sh", "__MACOSX/._pack.yaml", top + "levels/._first-spark.yaml");
        assertThat(run("verify", "p.zip").out()).contains("1 passed, 0 failed");
        try (Stream<Path> unpacked = Files.walk(scratch.resolve("home/unpacked"))) {
            assertThat(unpacked.filter(
                            file -> Files.isRegularFile(file) && !DataFiles.isHidden("" + file.getFileName())))
                    .hasSize(6);
        }
    }

    @Test
    @Tag("slow")
    void aPackReachesNothingOutsideItself() throws Exception {
        Path pack = made();
        zip(pack, "", "levels/../../../escape.yaml");
        assertThat(run("check", "p.zip").out()).contains("p.zip: error:", "leads outside the pack");
        Files.writeString(pack.resolve("things.yaml"), "format: 1\nthings: {keg: {model: ../../crate.glb}}\n");
        assertThat(CommandResult.of("check", pack).out()).contains("cannot be outside that");
        Files.createSymbolicLink(
                pack.resolve("levels/other.yaml"), Files.writeString(scratch.resolve("secret.yaml"), "password: 1"));
        assertThat(CommandResult.of("check", pack).out())
                .contains("other.yaml: error: this is a link to a place outside the pack")
                .doesNotContain("password");
    }

    @Test
    @Tag("window")
    void packsInTheUsersFolderArePlayedWithTheirOwnProgress() throws Exception {
        Path pack = made();
        Files.write(Files.createDirectories(scratch.resolve("home/packs")).resolve("shared.zip"), PackZip.of(pack));
        Files.writeString(scratch.resolve("home/packs/torn.zip"), "PK");
        Files.createFile(scratch.resolve("play-solutions"));
        try (VirtualDesktop desktop = new VirtualDesktop(scratch);
                WindowDriver player = new WindowDriver(desktop, scratch)) {
            player.click("packs");
            player.click("pack.torn.zip");
            player.reads("torn.zip: this zip file is damaged");
            player.click("pack.shared.zip");
            player.await(
                    "its title",
                    seen -> seen.phase() == Phase.TITLE && seen.level().equals("first-spark"));
            player.click("play");
            player.on(Phase.WON);
            player.click("title");
            for (String other : List.of("campaign", "shared.zip")) {
                player.click("packs");
                player.click("pack." + other);
                player.on(Phase.TITLE);
                assertThat(player.settled().buttons()).containsKey(other.equals("campaign") ? "play" : "continue");
            }
        }
    }

    @Test
    void terrainMakesALevelThatVerifiesAndOverwritesNothing() throws IOException {
        byte[] slope = new byte[33 * 33];
        IntStream.range(0, slope.length).forEach(at -> slope[at] = (byte) (250 - at % 33 * 7));
        Path raw = Files.write(scratch.resolve("slope.raw"), slope);
        Path level = scratch.resolve("slope.yaml");
        assertThat(CommandResult.of("terrain", raw, "--size", "6x3", "--out", level, "--json")
                        .json()
                        .get("width")
                        .getAsInt())
                .isEqualTo(6);
        assertThat(level).content().contains("heights: |\n  654321\n  654321\n  654321\n");
        assertThat(List.of(
                        CommandResult.of("check", "--strict", level),
                        CommandResult.of("verify", level),
                        CommandResult.of("terrain", raw, "--size", "8x8", "--out", level),
                        CommandResult.of("terrain", raw, "--size", "300x8", "--out", level)))
                .extracting(CommandResult::status)
                .containsExactly(0, 0, 1, 2);
        assertThat(level).content().contains("654321");
        assertThat(CommandResult.of("terrain", raw, "--size", "6x3", "--out", scratch.resolve("again.yaml"))
                        .out())
                .contains("slope.raw as 33x33 at 8 bits\n");
    }
}
