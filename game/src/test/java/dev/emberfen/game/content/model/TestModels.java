package dev.emberfen.game.content.model;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import javax.imageio.ImageIO;

/** Makes small glTF files. They all share one buffer. */
public final class TestModels {
    private static final int BYTES = 400;

    /** One upright triangle, two metres wide and high, with texture coordinates and a picture. */
    public static final String SAIL = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
             "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.2158605, 0, 1], "baseColorTexture": {"index": 0}}}],
             "textures": [{"source": 0}], "images": [{"bufferView": 2, "mimeType": "image/png"}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                           {"bufferView": 1, "componentType": 5126, "count": 3, "type": "VEC2"}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 24},
                             {"buffer": 0, "byteOffset": 300, "byteLength": 100}, {"buffer": 0, "byteOffset": 60, "byteLength": 240}],
             "buffers": [{"byteLength": 400}]}""";

    /**
     * A triangle whose tip hangs on a joint one metre up, and a prop that hangs on that joint's node. Its walk lifts the
     * joint by a metre in a second, and its dance by two.
     */
    public static final String WALKER = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
             "nodes": [{"mesh": 0, "skin": 0}, {"children": [2]}, {"translation": [0, 1, 0], "children": [3]}, {"name": "Staff", "mesh": 1, "scale": [0.1, 0.1, 0.1]}],
             "skins": [{"joints": [1, 2], "inverseBindMatrices": 3}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}, {"primitives": [{"attributes": {"POSITION": 0}}]}],
             "animations": [
               {"name": "Walking_Backwards", "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}], "samplers": [{"input": 4, "output": 6}]},
               {"name": "Rig|Walking_A", "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}], "samplers": [{"input": 4, "output": 5}]},
               {"name": "Dance", "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}], "samplers": [{"input": 4, "output": 6}]}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                           {"bufferView": 0, "byteOffset": 36, "componentType": 5121, "count": 3, "type": "VEC4"},
                           {"bufferView": 0, "byteOffset": 48, "componentType": 5121, "normalized": true, "count": 3, "type": "VEC4"},
                           {"bufferView": 0, "byteOffset": 60, "componentType": 5126, "count": 2, "type": "MAT4"},
                           {"bufferView": 0, "byteOffset": 188, "componentType": 5126, "count": 2, "type": "SCALAR"},
                           {"bufferView": 0, "byteOffset": 196, "componentType": 5126, "count": 2, "type": "VEC3"},
                           {"bufferView": 1, "componentType": 5126, "count": 2, "type": "VEC3"}],
             "bufferViews": [{"buffer": 0, "byteOffset": 60, "byteLength": 220}, {"buffer": 0, "byteOffset": 276, "byteLength": 24}],
             "buffers": [{"byteLength": 400}]}""";

    private TestModels() {}

    public static byte[] buffer() throws IOException {
        ByteBuffer data = ByteBuffer.allocate(BYTES).order(ByteOrder.LITTLE_ENDIAN);
        put(data, 4, 1, 0, 6, 1, 0, 5, 3, 0, 0, 1, 1, 1, 0.5f, 0);
        put(data, -0.25f, 0, 0, 0.25f, 0, 0, 0, 1, 0);
        data.putInt(0).putInt(0).putInt(1).putInt(255).putInt(255).putInt(255);
        put(data, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
        put(data, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1);
        put(data, 0, 1, 0, 1, 0, 0, 2, 0);
        put(data, 1, 0, 0, 3, 0);
        return data.put(picture(2)).array();
    }

    private static void put(ByteBuffer data, float... numbers) {
        for (float number : numbers) {
            data.putFloat(number);
        }
    }

    /** Black, with a blue second pixel. */
    public static byte[] picture(int side) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        image.setRGB(1, 0, 0x3366cc);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }

    public static byte[] glb(String json) throws IOException {
        return glb(json, buffer(), 0);
    }

    /** With so many chunks of an unknown type at its end. */
    static byte[] glb(String json, byte[] buffer, int unknownChunks) {
        byte[] text = (json + " ".repeat(3 - (json.length() + 3) % 4)).getBytes(StandardCharsets.UTF_8);
        ByteBuffer file = ByteBuffer.allocate(28 + text.length + buffer.length + 12 * unknownChunks)
                .order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0x46546c67).putInt(2).putInt(file.capacity());
        file.putInt(text.length).putInt(0x4e4f534a).put(text);
        file.putInt(buffer.length).putInt(0x004e4942).put(buffer);
        while (file.hasRemaining()) {
            file.putInt(4).putInt(0x41525458).putInt(7);
        }
        return file.array();
    }
}
