package dev.emberfen.product.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.cli.Main;
import dev.emberfen.game.platform.ClassArchive;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import dev.emberfen.product.support.VirtualDesktop;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Tests the contents and the launchers of the zip that {@code mvn package} makes. */
@Tag("slow")
class PackageTest {
    @TempDir
    Path scratch;

    private FileSystem zip;

    @BeforeEach
    void open() throws IOException {
        Path file = Project.ROOT.resolve("game/target/emberfen.zip");
        VirtualDesktop.need(Files.exists(file), "there is no emberfen.zip; run mvn verify, which packages first");
        zip = FileSystems.newFileSystem(file, Map.of("enablePosixFileAttributes", true));
    }

    @AfterEach
    void close() throws IOException {
        if (zip != null) {
            zip.close();
        }
    }

    private List<String> namesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.list(zip.getPath(folder))) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    private Path unpack() throws IOException {
        Path unpacked = scratch.resolve("some where");
        try (Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path entry : entries.toList()) {
                Path copy = Files.copy(entry, unpacked.resolve(entry.toString().substring(1)));
                copy.toFile()
                        .setExecutable(Files.getPosixFilePermissions(entry).contains(PosixFilePermission.OWNER_EXECUTE)
                                || Files.isDirectory(entry));
            }
        }
        return unpacked;
    }

    @Test
    @Tag("window")
    void theFirstGameLeavesAnArchiveOfClassesThatTheNextCanUse() throws Exception {
        Path unpacked = unpack();
        ClassArchive archive = ClassArchive.in(new UserHome(scratch.resolve("home")));
        try (VirtualDesktop desktop = new VirtualDesktop(scratch)) {
            for (String sharing : List.of("-Xshare:auto", "-Xshare:on")) {
                List<String> command = List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@" + unpacked.resolve("bin/java.options"),
                        sharing,
                        archive.option(),
                        "-cp",
                        unpacked.resolve("lib") + "/*",
                        Main.class.getName(),
                        "bench",
                        "--trial=LAUNCH",
                        "--into=" + Files.createTempDirectory(scratch, "trial").resolve("readings.txt"));

                assertThat(CommandResult.of(desktop.process(command), scratch).status())
                        .as(sharing)
                        .isZero();
                assertThat(archive.option()).as(sharing).startsWith("-XX:SharedArchiveFile=");
            }
        }
    }

    @Test
    void itsLauncherNeedsOnlyJavaAndGivesTheSameHashAsThisProcess() throws Exception {
        InstalledGame game =
                InstalledGame.of(scratch, unpack(), OS.WINDOWS.isCurrentOs() ? "bin/emberfen.cmd" : "bin/emberfen");
        for (String locale : List.of("C.UTF-8", "C", "xx_XX.UTF-8")) {
            game.winsALevelAsThisProcessDoes(locale);
        }
    }

    @Test
    void eachLauncherHasTheLineEndsOfItsSystem() throws IOException {
        assertThat(Files.readString(zip.getPath("bin/emberfen"))).doesNotContain("\r");
        assertThat(Files.readString(zip.getPath("bin/emberfen.cmd")))
                .contains("\r\n")
                .doesNotContainPattern("[^\r]\n");
    }

    @Test
    void itHasTheNativesOfEachSystemAndOfNoOther() throws IOException {
        List<String> wanted = new ArrayList<>();
        for (String chip : List.of("x64", "arm64")) {
            String bulletChip = chip.replace("x64", "x86_64");
            wanted.add("native/linux/" + bulletChip + "/libbulletjme.so");
            wanted.add("native/osx/" + bulletChip + "/libbulletjme.dylib");
            for (String library : List.of(
                    "liblwjgl", "glfw/libglfw", "jemalloc/libjemalloc", "openal/libopenal", "opengl/liblwjgl_opengl")) {
                wanted.add("linux/" + chip + "/org/lwjgl/" + library + ".so");
                wanted.add("macos/" + chip + "/org/lwjgl/" + library + ".dylib");
            }
            wanted.add("macos/" + chip + "/org/lwjgl/glfw/libglfw_async.dylib");
        }
        wanted.add("native/windows/x86_64/bulletjme.dll");
        for (String library :
                List.of("lwjgl", "glfw/glfw", "jemalloc/jemalloc", "openal/OpenAL", "opengl/lwjgl_opengl")) {
            wanted.add("windows/x64/org/lwjgl/" + library + ".dll");
        }

        List<String> found = new ArrayList<>();
        for (String jar : namesIn("lib")) {
            try (ZipInputStream entries = new ZipInputStream(Files.newInputStream(zip.getPath("lib", jar)))) {
                for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                    if (entry.getName().matches(".*\\.(so|dylib|dll)")) {
                        found.add(entry.getName());
                    }
                }
            }
        }
        assertThat(found).containsExactlyInAnyOrderElementsOf(wanted);
    }

    /** So a new dependency fails here until its licence is shipped. */
    @Test
    void theNoticeNamesEveryJarAndEveryLicenceAndNothingElse() throws IOException {
        List<MatchResult> rows = Pattern.compile("(?m)^.+?  +(\\S+)\\* .+  (\\S.*\\.txt)$")
                .matcher(Files.readString(zip.getPath("NOTICE")))
                .results()
                .toList();
        List<String> prefixes = rows.stream().map(row -> row.group(1)).toList();
        List<String> jars = namesIn("lib");
        assertThat(jars)
                .filteredOn(jar -> prefixes.stream().noneMatch(jar::startsWith))
                .extracting(jar -> jar.replaceFirst("-\\d.*", ""))
                .containsExactlyInAnyOrder("game", "engine-elements");
        assertThat(prefixes).allSatisfy(prefix -> assertThat(jars).anyMatch(jar -> jar.startsWith(prefix)));

        assertThat(namesIn("licenses"))
                .hasSameElementsAs(rows.stream()
                        .flatMap(row -> Stream.of(row.group(2).split(" ")))
                        .toList())
                .allSatisfy(name -> assertThat(zip.getPath("licenses", name)).isNotEmptyFile());
        assertThat(namesIn("/")).containsExactlyInAnyOrder("LICENSE", "NOTICE", "assets", "bin", "lib", "licenses");
    }
}
