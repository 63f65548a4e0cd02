package dev.emberfen.game.content.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Vec3;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlbReaderTest {
    /** One upright triangle, two metres wide and high, with texture coordinates and a picture after it. */
    private static final String SCENE = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
             "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.2158605, 0, 1], "baseColorTexture": {"index": 0}}}],
             "textures": [{"source": 0}], "images": [{"bufferView": 2, "mimeType": "image/png"}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                           {"bufferView": 1, "componentType": 5126, "count": 3, "type": "VEC2"}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 24},
                             {"buffer": 0, "byteOffset": 60, "byteLength": 100}],
             "buffers": [{"byteLength": 160}]}""";

    @TempDir
    Path scratch;

    private static byte[] glb(String json) throws IOException {
        byte[] text = (json + " ".repeat(3 - (json.length() + 3) % 4)).getBytes(StandardCharsets.UTF_8);
        ByteBuffer file = ByteBuffer.allocate(28 + text.length + 160).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0x46546c67)
                .putInt(2)
                .putInt(file.capacity())
                .putInt(text.length)
                .putInt(0x4e4f534a)
                .put(text)
                .putInt(160)
                .putInt(0x004e4942);
        for (float number : new float[] {4, 1, 0, 6, 1, 0, 5, 3, 0, 0, 1, 1, 1, 0.5f, 0}) {
            file.putFloat(number);
        }
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(1, 0, 0x3366cc);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return file.put(png.toByteArray()).array();
    }

    private Model.Solid.Imported read(byte[] bytes) throws IOException {
        Files.write(scratch.resolve("Sail.GLB"), bytes);
        return (Model.Solid.Imported) new ModelLibrary(List.of(scratch))
                .get("sail.glb")
                .parts()
                .get(0)
                .pieces()
                .get(0)
                .solid();
    }

    @Test
    void aModelKeepsItsColourAndTextureAndIsFittedToItsTile() throws IOException {
        Model.Solid.Imported shape = read(glb(SCENE));
        assertThat(shape.vertices())
                .extracting(Model.Vertex::at)
                .containsExactly(new Vec3(-0.4f, 0, 0), new Vec3(0.4f, 0, 0), new Vec3(0, 0.8f, 0));
        assertThat(shape.vertices().get(2))
                .extracting(Model.Vertex::colour, Model.Vertex::u, Model.Vertex::v)
                .containsExactly(0xff8000, 0.5f, 0f);
        assertThat(shape.texture().pixel(1, 0)).isEqualTo(0xff3366cc);
    }

    @Test
    void aMirroredNodeOfAFittingSizeKeepsThatSizeAndStillFacesOut() throws IOException {
        assertThat(read(glb(SCENE.replace(
                                "{\"mesh\": 0}", "{\"scale\": [-0.5, 1, 1], \"children\": [1]}, {\"mesh\": 0}")))
                        .vertices())
                .extracting(Model.Vertex::at)
                .containsExactly(new Vec3(0, 2, 0), new Vec3(-0.5f, 0, 0), new Vec3(0.5f, 0, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "bufferView": 2,   | "uri": "../../secret.png",                                       | outside itself
            "byteLength": 160} | "byteLength": 160, "uri": "other.bin"}                           | outside itself
            "textures"         | "extensionsRequired": ["KHR_draco_mesh_compression"], "textures" | no compression
            "textures"         | "skins": [{"joints": [0]}], "textures"                           | static mesh
            {"mesh": 0}        | {"mesh": 0, "children": [0]}                                     | its own parent
            "count": 3         | "count": 2000000000                                              | too detailed
            "count": 3         | "count": 300                                                     | damaged
            "material": 0      | "material": 0, "mode": 1                                         | no triangles
            "byteOffset": 60   | "byteOffset": 0                                                  | neither a PNG nor a JPEG
            """)
    void anUnsupportedFileIsRejectedWithAdvice(String from, String to, String why) {
        assertThatThrownBy(() -> read(glb(SCENE.replace(from, to))))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("Sail.GLB", why);
    }

    @Test
    void aHalfWrittenFileIsRefused() {
        assertThatThrownBy(() -> read(Arrays.copyOf(glb(SCENE), 300))).hasMessageContaining("cut short");
    }
}
