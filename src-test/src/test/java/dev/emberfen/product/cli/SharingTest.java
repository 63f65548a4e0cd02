package dev.emberfen.product.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.bench.BenchCase;
import dev.emberfen.game.content.bench.BenchRow;
import dev.emberfen.game.content.pack.PackInstaller;
import dev.emberfen.game.content.pack.PackZip;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.workshop.files.BenchFile;
import dev.emberfen.game.workshop.inspect.RecipeBench;
import dev.emberfen.product.fuzz.ContainerFormats;
import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the way from a designer's folder to a player's list of packs, and the bench's tests on that way. */
class SharingTest {
    @TempDir
    Path scratch;

    private Path pack;
    private Path zip;

    @BeforeEach
    void makeAPack() {
        pack = scratch.resolve("mine");
        zip = scratch.resolve("mine.zip");
        assertThat(CommandResult.of("new", pack).status()).isZero();
    }

    private CommandResult zipped() {
        return CommandResult.of("zip", pack, "--out", zip);
    }

    @Test
    void aSoundPackIsZippedWithItsModelsTexturesAndNoOtherPictures() throws IOException {
        Files.createDirectories(pack.resolve("models/kit/Textures"));
        Files.write(
                pack.resolve("models/kit/Textures/map.png"),
                ContainerFormats.png(ContainerFormats.pngChunks(2, 2, 8, 0, 1)));
        Files.write(pack.resolve("sketch.png"), new byte[1]);
        Files.writeString(pack.resolve("models/kit/sail.gltf"), """
                {"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
                 "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}], "images": [{"uri": "Textures/map.png"}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
                 "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]}""");
        Files.writeString(pack.resolve("things.yaml"), "format: 1\nthings: {sail: {model: kit/sail}}\n");

        assertThat(zipped().status()).isZero();
        assertThat(zipped().out()).as("it writes over its own file").contains("wrote " + zip);
        assertThat(PackZip.names(zip))
                .contains("models/kit/sail.gltf", "models/kit/Textures/map.png")
                .doesNotContain("sketch.png");
        assertThat(CommandResult.of("check", "--strict", zip).status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            recipes.csv   | odd,burning,0,frozne,,,,,          | unknown buff "frozne"
            reactions.csv | odd,flammable,burning,wet          | expected wet
            recipes.csv   | no-fuel,burning,4,,cloaked,,,,     | wood burns
            pack.yaml     | removes: [bramble]                 | unknown thing "bramble"
            """)
    void aFaultyPackIsNotZipped(String file, String line, String why) throws IOException {
        Files.writeString(pack.resolve(file), Files.readString(pack.resolve(file)) + line + "\n");

        CommandResult result = zipped();

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(why);
        assertThat(zip).doesNotExist();
    }

    @Test
    void aLevelThatCannotBeWonIsNotZipped() throws IOException {
        Files.writeString(
                pack.resolve("levels/first-spark.yaml"),
                "format: 1\nground: g.g\nthings: '@.E'\nsolution: ['walk 2,0']\n");

        assertThat(zipped().err()).contains("no safe way");
        assertThat(zip).doesNotExist();
    }

    @Test
    void anotherProgramsFileIsNotWrittenOver() throws IOException {
        Files.writeString(zip, "my photos");

        assertThat(zipped().err()).contains("was not written by \"zip\"");
        assertThat(zip).hasContent("my photos");
    }

    @Test
    void aNewerZipOfAPackTakesTheOldOnesPlaceAndAnotherPackKeepsItsOwn() throws IOException {
        UserHome home = new UserHome(scratch.resolve("home"));
        PackInstaller installer = new PackInstaller(Project.ASSETS, home);
        Path first = installer.install(Files.write(zip, PackZip.of(pack)));
        Files.writeString(pack.resolve("README.md"), "Version 2");
        Path other = scratch.resolve("theirs");
        CommandResult.of("new", other);

        assertThat(installer.install(Files.write(scratch.resolve("mine-2.zip"), PackZip.of(pack))))
                .isEqualTo(first);
        assertThat(installer.install(Files.write(zip, PackZip.of(other)))).isNotEqualTo(first);
        assertThat(PackZip.names(first)).contains("README.md");
        assertThat(home.folder().resolve("removed/mine.zip")).exists();
        assertThatThrownBy(() -> installer.install(pack.resolve("pack.yaml")))
                .hasMessageContaining("only a pack's zip file");
    }

    @Test
    void aRowOnTheBenchIsKeptAsATestThatFailsOnceTheRulesChange() throws IOException {
        Rules rules = Project.pack(pack).rules();
        BenchRow.Slot crate = new BenchRow.Slot("crate", List.of());
        RecipeBench bench = new RecipeBench(rules, new BenchRow(List.of(crate, crate, crate.toggling("wet"))));
        bench.offer(rules.table().buff("burning"));
        IntStream.range(0, Ticks.of(5)).forEach(tick -> bench.tick());

        BenchFile.add(pack, bench);

        assertThat(bench.gets().subList(0, 2)).containsExactly(Set.of("burning"), Set.of("burning", "gusted"));
        assertThat(pack.resolve("bench.yaml"))
                .content()
                .contains(
                        "row: [crate, crate, {thing: crate, buffs: [wet]}]", "gets: [[burning], [burning, gusted], [");
        assertThat(CommandResult.of("test", pack).status()).isZero();
        Files.writeString(
                pack.resolve("things.yaml"), "format: 1\nthings: {crate: {like: crate, while: {burning: []}}}\n");
        assertThat(CommandResult.of("test", pack).err())
                .contains(
                        "bench.yaml:3: error",
                        "thing 2 of the row, the crate, should get burning+gusted, but gets nothing");
    }

    @Test
    void theStoredTestsOfTheBenchStillPass() throws IOException {
        Files.copy(Project.ROOT.resolve("src-test/fixtures/bench/format-1.yaml"), pack.resolve("bench.yaml"));

        assertThat(BenchCase.read(pack, Project.pack(pack).rules(), new Findings()))
                .hasSize(2);
        assertThat(CommandResult.of("test", pack).status()).isZero();
    }
}
