package dev.emberfen.game.content.model;

import static dev.emberfen.game.content.model.TestModels.SAIL;
import static dev.emberfen.game.content.model.TestModels.glb;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestPacks;
import dev.emberfen.game.content.pack.PackFiles;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfReaderTest {
    private static final String PACKED_IN = "\"bufferView\": 2, \"mimeType\": \"image/png\"";

    @TempDir
    Path pack;

    private void write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(pack.resolve(name).getParent());
        Files.write(pack.resolve(name), bytes);
    }

    private ModelLibrary library() {
        return new ModelLibrary(List.of(pack), Assets.find().models());
    }

    private static Model.Solid.Imported shapeOf(Model model) {
        return (Model.Solid.Imported) model.parts().get(0).pieces().get(0).solid();
    }

    private Model.Solid.Imported read(byte[] bytes) throws IOException {
        write("models/Sail.GLB", bytes);
        return shapeOf(library().get("sail.glb"));
    }

    private static void assertIsTheSail(Model.Solid.Imported shape) {
        assertThat(shape.vertices())
                .extracting(Model.Vertex::at)
                .containsExactly(new Vec3(-0.4f, 0, 0), new Vec3(0.4f, 0, 0), new Vec3(0, 0.8f, 0));
        assertThat(shape.vertices().get(2))
                .extracting(Model.Vertex::colour, Model.Vertex::u, Model.Vertex::v)
                .containsExactly(0xff8000, 0.5f, 0f);
        assertThat(shape.texture().pixel(1, 0)).isEqualTo(0xff3366cc);
    }

    @Test
    void aModelKeepsItsColourAndTextureAndIsFittedToItsTile() throws IOException {
        assertIsTheSail(read(glb(SAIL)));
    }

    @Test
    void anUnknownChunkIsPassedOver() throws IOException {
        assertIsTheSail(read(glb(SAIL, TestModels.buffer(), 2)));
    }

    @Test
    void specularGlossinessColoursAreRead() throws IOException {
        assertIsTheSail(read(glb(SAIL.replace(
                        "\"pbrMetallicRoughness\": {", "\"extensions\": {\"KHR_materials_pbrSpecularGlossiness\": {")
                .replace("baseColor", "diffuse")
                .replace("{\"index\": 0}}", "{\"index\": 0}}}"))));
    }

    @ParameterizedTest
    @CsvSource({
        "Textures/colour%20map.png, models/Textures/colour map.png",
        "../art/map+1.PNG, art/map+1.PNG",
        "Textures\\\\map.png, models/Textures/map.png"
    })
    void aTextureMayLieAnywhereInThePack(String uri, String file) throws IOException {
        write(file, TestModels.picture(2));

        assertIsTheSail(read(glb(SAIL.replace(PACKED_IN, "\"uri\": \"" + uri + "\""))));
        assertThat(PackFiles.withCompanions(pack)).contains(pack.resolve(file));
    }

    @Test
    void aGltfFileHasItsDataBesideItOrWithinIt() throws IOException {
        String embedded =
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(TestModels.buffer());
        write("models/kit/sail.bin", TestModels.buffer());
        for (String uri : List.of("sail.bin", embedded)) {
            Files.writeString(
                    pack.resolve("models/kit/sail.gltf"),
                    "\ufeff" + SAIL.replace("\"byteLength\": 400", "\"byteLength\": 400, \"uri\": \"" + uri + "\""));

            assertIsTheSail(shapeOf(library().get("kit/sail.gltf")));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSparseAccessorReplacesSomeValues(boolean overZeros) throws IOException {
        // The index is the third corner's first joint, 1, and the value is the two times of a clip.
        String sparse = """
                {%s "componentType": 5126, "count": 3, "type": "VEC2", "sparse": {"count": 1,
                 "indices": {"bufferView": 3, "byteOffset": 44, "componentType": 5121}, "values": {"bufferView": 3, "byteOffset": 188}}}""";
        String json = SAIL.replace(
                        "{\"bufferView\": 1, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC2\"}",
                        sparse.formatted(overZeros ? "" : "\"bufferView\": 4, \"byteOffset\": 36,"))
                .replace("\"byteLength\": 240}", "\"byteLength\": 240}, {\"buffer\": 0, \"byteLength\": 60}");

        assertThat(read(glb(json)).vertices().stream().map(corner -> List.of(corner.u(), corner.v())))
                .containsExactly(List.of(0f, overZeros ? 0f : 1f), List.of(0f, 1f), List.of(overZeros ? 0f : 0.5f, 0f));
    }

    @Test
    void twoHundredModelsShareOneLargeTexture() throws IOException {
        write("models/Textures/map.png", TestModels.picture(1024));
        for (int each = 0; each < 200; each++) {
            write("models/" + each + ".glb", glb(SAIL.replace(PACKED_IN, "\"uri\": \"Textures/map.png\"")));
        }
        ModelLibrary models = library();
        Findings findings = new Findings();

        models.readAll(findings);

        assertThat(findings.all()).isEmpty();
        assertThat(shapeOf(models.get("0.glb")).texture())
                .isSameAs(shapeOf(models.get("199.glb")).texture());
    }

    @Test
    void copiesOfOneTextureAreDecodedOnce() throws IOException {
        write("models/a.glb", glb(SAIL));
        write("models/b.glb", glb(SAIL));
        ModelLibrary models = library();

        assertThat(shapeOf(models.get("a.glb")).texture())
                .isSameAs(shapeOf(models.get("b.glb")).texture());
    }

    @Test
    void aPackThatIsTooLargeIsBlamedOnItsOwnFiles() throws IOException {
        for (int each = 0; each < 26; each++) {
            write("models/" + each + ".png", TestModels.picture(1024 - each));
            write("models/a" + each + ".glb", glb(SAIL.replace(PACKED_IN, "\"uri\": \"" + each + ".png\"")));
        }
        Findings findings = new Findings();

        library().readAll(findings);

        assertThat(findings.all()).isNotEmpty().allSatisfy(fault -> {
            assertThat(fault.place().file()).startsWith(pack.toString());
            assertThat(fault.message()).contains("96 MB", "smaller textures");
        });
    }

    @Test
    void aFaultyModelOfAKitIsOnlyAWarningUntilItIsUsed() throws IOException {
        write("models/source.gltf", new byte[] {'{'});
        Findings findings = new Findings();

        library().readAll(findings);

        assertThat(findings.all()).extracting(Diagnostic::severity).containsExactly(Diagnostic.Severity.WARNING);
        assertThatThrownBy(() -> TestPacks.rules(pack, "things.yaml", "things: {sail: {model: source}}"))
                .hasMessageContainingAll("source.gltf: error", "cut short");
    }

    @Test
    void aMirroredNodeOfAFittingSizeKeepsThatSizeAndStillFacesOut() throws IOException {
        assertThat(read(glb(SAIL.replace(
                                "{\"mesh\": 0}", "{\"scale\": [-0.5, 1, 1], \"children\": [1]}, {\"mesh\": 0}")))
                        .vertices())
                .extracting(Model.Vertex::at)
                .containsExactly(new Vec3(0, 2, 0), new Vec3(-0.5f, 0, 0), new Vec3(0.5f, 0, 0));
    }

    @Test
    void aTwoSidedMaterialGivesEachTriangleAgainTurnedOver() throws IOException {
        List<Model.Vertex> corners = read(glb(SAIL.replace("{\"pbr", "{\"doubleSided\": true, \"pbr")))
                .vertices();

        assertThat(corners.stream().map(corner -> corner.at().x())).containsExactly(-0.4f, 0.4f, 0f, 0f, 0.4f, -0.4f);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "bufferView": 2,   | "uri": "../../secret.png",                                       | outside the pack
            "bufferView": 2,   | "uri": "https://example.com/a.png",                              | outside the pack
            "bufferView": 2,   | "uri": "../things.yaml",                                         | only .png, .jpg and .bin
            "byteLength": 400} | "byteLength": 400, "uri": "other.bin"}                           | it needs "other.bin", which is not there
            "textures"         | "extensionsRequired": ["KHR_draco_mesh_compression"], "textures" | no compression
            {"mesh": 0}        | {"mesh": 0, "children": [0]}                                     | its own parent
            "count": 3         | "count": 2000000000                                              | and the limit is 3,000,000; decimate it
            "count": 3         | "count": 300                                                     | damaged
            "material": 0      | "material": 0, "mode": 1                                         | no triangles
            "byteOffset": 300  | "byteOffset": 0                                                  | neither a PNG nor a JPEG
            """)
    void anUnsupportedFileIsRejectedWithAdvice(String from, String to, String why) {
        assertThatThrownBy(() -> read(glb(SAIL.replace(from, to))))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("Sail.GLB", why);
    }

    @Test
    void aHalfWrittenFileIsRefused() {
        assertThatThrownBy(() -> read(Arrays.copyOf(glb(SAIL), 300))).hasMessageContaining("cut short");
    }
}
