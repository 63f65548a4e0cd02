package dev.emberfen.game.content.model;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.io.GltfModelReader;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.Vec3;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a self-contained, static {@code .glb} file as a model with a part for each material. */
public final class GlbReader {
    public static final Pattern NAME = Pattern.compile("(?i).*\\.glb");
    public static final int MAX_BYTES = 32 << 20;
    static final String TOO_DETAILED =
            "it is too detailed: a model may have 50,000 triangles, 16 materials and 1,000 nodes";

    private static final int MAX_MATERIALS = 16;
    /** A model within these sizes, in tiles, is not rescaled. */
    private static final float MIN_SIZE = 0.2f;

    private static final float MAX_WIDTH = 1.2f;
    private static final float MAX_HEIGHT = 3;
    private static final float FITTED_WIDTH = 0.8f;

    private GlbReader() {}

    static Model read(String name, Path file) {
        Place place = new Place(file.toString(), 0);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            GlbOutline.require(bytes.length <= MAX_BYTES, "the file is larger than the limit of 32 MB");
            GlbOutline outline = GlbOutline.of(bytes);
            GltfModel scene = new GltfModelReader().readWithoutReferences(new ByteArrayInputStream(bytes));
            return new Model(
                    name,
                    Model.RigType.RIGID,
                    parts(primitives(scene, outline)),
                    1,
                    0,
                    1,
                    false,
                    true,
                    List.of(),
                    0,
                    0);
        } catch (FileSystemException e) {
            throw new InvalidInputException("bad-file", place, "cannot read the file");
        } catch (IOException e) {
            throw new InvalidInputException(
                    "bad-file",
                    place,
                    String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
        } catch (RuntimeException e) {
            // The library throws assorted exceptions for an inconsistent file.
            throw new InvalidInputException("bad-file", place, "the file is damaged; export it again");
        }
    }

    private static List<GlbPrimitive> primitives(GltfModel model, GlbOutline outline) throws IOException {
        List<GlbPrimitive> primitives = new ArrayList<>();
        MaterialModelV2 defaultMaterial = new MaterialModelV2();
        Deque<NodeModel> nodes = new ArrayDeque<>(
                model.getSceneModels().isEmpty()
                        ? model.getNodeModels().stream()
                                .filter(node -> node.getParent() == null)
                                .toList()
                        : model.getSceneModels().get(outline.scene()).getNodeModels().stream()
                                .distinct()
                                .toList());
        long triangles = 0;
        while (!nodes.isEmpty()) {
            NodeModel node = nodes.remove();
            nodes.addAll(node.getChildren());
            for (MeshPrimitiveModel shape : node.getMeshModels().stream()
                    .map(MeshModel::getMeshPrimitiveModels)
                    .flatMap(List::stream)
                    .toList()) {
                Matrix4f place = new Matrix4f(node.computeGlobalTransform(new float[16]));
                GlbPrimitive primitive = shape.getMaterialModel() instanceof MaterialModelV2 material
                        ? new GlbPrimitive(
                                shape,
                                place,
                                material,
                                outline.textureTransform(
                                        model.getMaterialModels().indexOf(material)))
                        : new GlbPrimitive(shape, place, defaultMaterial, uv -> uv);
                primitives.add(primitive);
                triangles += Math.max(1, primitive.triangles());
                GlbOutline.require(triangles <= Model.MAX_TRIANGLES, TOO_DETAILED);
            }
        }
        return primitives;
    }

    private static List<Model.ModelPart> parts(List<GlbPrimitive> primitives) throws IOException {
        Map<MaterialModelV2, List<Model.Vertex>> byMaterial = new LinkedHashMap<>();
        primitives.stream()
                .filter(each -> each.triangles() > 0)
                .forEach(each -> byMaterial
                        .computeIfAbsent(each.material(), key -> new ArrayList<>())
                        .addAll(each.vertices()));
        GlbOutline.require(!byMaterial.isEmpty(), "there are no triangles in it");
        GlbOutline.require(byMaterial.size() <= MAX_MATERIALS, TOO_DETAILED);
        UnaryOperator<Vec3> fit = fitToTile(byMaterial.values().stream()
                .flatMap(List::stream)
                .map(Model.Vertex::at)
                .toList());
        List<Model.ModelPart> parts = new ArrayList<>();
        for (Map.Entry<MaterialModelV2, List<Model.Vertex>> each : byMaterial.entrySet()) {
            Model.Solid solid = new Model.Solid.Imported(
                    each.getValue().stream()
                            .map(at -> new Model.Vertex(fit.apply(at.at()), at.normal(), at.u(), at.v(), at.colour()))
                            .toList(),
                    texture(each.getKey()));
            int colour = each.getValue().get(0).colour();
            Model.PlacedShape piece = new Model.PlacedShape(
                    solid, Vec3.ZERO, Vec3.ZERO, new Vec3(1, 1, 1), colour, colour, 0, false, new Model.Copies.One());
            parts.add(new Model.ModelPart(
                    "material " + parts.size(), Vec3.ZERO, Model.MachineAnimation.NONE, List.of(piece)));
        }
        return List.copyOf(parts);
    }

    private static @Nullable ModelTexture texture(MaterialModelV2 material) throws IOException {
        if (material.getBaseColorTexture() == null) {
            return null;
        }
        ByteBuffer data = material.getBaseColorTexture().getImageModel().getImageData();
        byte[] bytes = new byte[data.remaining()];
        data.get(bytes);
        return ModelTexture.read(bytes, material.getAlphaMode() == MaterialModelV2.AlphaMode.OPAQUE);
    }

    /** Centres the model on its tile and on the ground, and scales it to fit if it was made in other units. */
    private static UnaryOperator<Vec3> fitToTile(List<Vec3> points) throws IOException {
        Vector3f low = new Vector3f(Vector3f.POSITIVE_INFINITY);
        Vector3f high = new Vector3f(Vector3f.NEGATIVE_INFINITY);
        for (Vec3 point : points) {
            low.minLocal(new Vector3f(point.x(), point.y(), point.z()));
            high.maxLocal(new Vector3f(point.x(), point.y(), point.z()));
        }
        float width = Math.max(high.x - low.x, high.z - low.z);
        float height = high.y - low.y;
        GlbOutline.require(Float.isFinite(width + height) && width > 1e-6f, "its shape has no size");
        float scale = width <= MAX_WIDTH && height <= MAX_HEIGHT && Math.max(width, height) >= MIN_SIZE
                ? 1
                : Math.min(FITTED_WIDTH / width, 2.5f * FITTED_WIDTH / height);
        Vec3 foot = new Vec3(low.x / 2 + high.x / 2, low.y, low.z / 2 + high.z / 2);
        return point -> point.minus(foot).times(scale);
    }
}
