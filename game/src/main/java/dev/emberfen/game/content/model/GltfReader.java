package dev.emberfen.game.content.model;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Skin;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.io.GltfAssetReader;
import de.javagl.jgltf.model.io.GltfReference;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.Vec3;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a {@code .glb} or {@code .gltf} file as a model with a part for each texture. */
final class GltfReader {
    private static final int MAX_TEXTURES = 16;

    /** A model within these sizes, in tiles, is not rescaled. */
    private static final float MIN_SIZE = 0.2f;

    private static final float MAX_WIDTH = 1.2f;
    private static final float MAX_HEIGHT = 3;
    private static final float FITTED_WIDTH = 0.8f;
    /** A character is fitted by its height, as its arms and what it holds may reach far. */
    private static final float CHARACTER_HEIGHT = 1.3f;

    /** What the triangles of one part share. */
    private record Surface(@Nullable ModelTexture texture, boolean twoSided) {}

    /** Stands the model on the middle of its tile. */
    private record Fit(Vec3 foot, float scale) {
        Vec3 apply(Vec3 point) {
            return point.minus(foot).times(scale);
        }

        Matrix4f matrix() {
            return new Matrix4f(
                    scale,
                    0,
                    0,
                    -scale * foot.x(),
                    0,
                    scale,
                    0,
                    -scale * foot.y(),
                    0,
                    0,
                    scale,
                    -scale * foot.z(),
                    0,
                    0,
                    0,
                    1);
        }
    }

    private final GltfFile file;
    private final GltfOutline outline;
    private final TexturePool textures;
    private final GltfModel scene;
    private final Map<List<Object>, ModelTexture> images = new HashMap<>();

    private GltfReader(GltfFile file, TexturePool textures) throws IOException {
        this.file = file;
        this.textures = textures;
        outline = file.outline();
        outline.check();
        GltfFile.require(
                GltfOutline.within(outline.json(), "asset")
                        .get("version")
                        .getAsString()
                        .startsWith("2"),
                "this is an old version of glTF; export it as glTF 2.0");
        GltfAssetV2 described = (GltfAssetV2) new GltfAssetReader()
                .readWithoutReferences(new ByteArrayInputStream(file.text().getBytes(StandardCharsets.UTF_8)));
        GltfAssetV2 asset = new GltfAssetV2(described.getGltf(), file.binary());
        long bytes = 0;
        for (GltfReference buffer : asset.getBufferReferences()) {
            byte[] data = GltfFile.bytesOf(file.companion(buffer.getUri()), buffer.getUri());
            bytes += data.length;
            GltfOutline.limit(bytes, GltfFile.MAX_BYTES, "or more bytes in its .bin files", "export less");
            buffer.getTarget().accept(ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN));
        }
        // Pictures are read later, and only those in use.
        asset.getImageReferences().forEach(image -> image.getTarget().accept(ByteBuffer.allocate(0)));
        fillInBindMatrices(asset.getGltf());
        SparseAccessors sparse = new SparseAccessors(asset.getGltf());
        scene = GltfModels.create(asset);
        sparse.applyTo(scene);
    }

    /** A skin may leave them out, which the library cannot read. It gets one matrix of zeros, which {@link GltfRig} takes for none. */
    private static void fillInBindMatrices(GlTF gltf) {
        for (Skin skin : Objects.requireNonNullElse(gltf.getSkins(), List.<Skin>of())) {
            if (skin.getInverseBindMatrices() == null) {
                Accessor zero = new Accessor();
                zero.setType("MAT4");
                zero.setComponentType(GltfConstants.GL_FLOAT);
                zero.setCount(1);
                gltf.addAccessors(zero);
                skin.setInverseBindMatrices(gltf.getAccessors().size() - 1);
            }
        }
    }

    static Model read(String name, Path file, Path pack, ModelOptions options, TexturePool textures)
            throws MemoryBudget.Exceeded {
        Place place = new Place(file.toString(), 0);
        try {
            return new GltfReader(GltfFile.read(file, pack), textures).model(name, options);
        } catch (MemoryBudget.Exceeded | InvalidInputException e) {
            throw e;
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

    private Model model(String name, ModelOptions options) throws IOException {
        GltfRig rig = new GltfRig(scene, options);
        Map<Surface, List<Model.Vertex>> surfaces = new LinkedHashMap<>();
        for (GltfPrimitive each : primitives(rig, options)) {
            surfaces.computeIfAbsent(
                            new Surface(
                                    texture(each.material()), each.material().isTwoSided()),
                            key -> new ArrayList<>())
                    .addAll(each.vertices());
        }
        GltfFile.require(!surfaces.isEmpty(), "there are no triangles in it; export it with its meshes");
        Fit fit = fit(
                surfaces.values().stream()
                        .flatMap(List::stream)
                        .map(Model.Vertex::at)
                        .toList(),
                rig.walks());
        List<Model.ModelPart> parts = new ArrayList<>();
        surfaces.forEach((surface, vertices) -> {
            Model.Solid solid = new Model.Solid.Imported(
                    new PackedVertices(vertices, fit::apply, surface.twoSided()),
                    surface.texture(),
                    surface.twoSided());
            int colour = vertices.get(0).colour();
            Model.PlacedShape piece = new Model.PlacedShape(
                    solid, Vec3.ZERO, Vec3.ZERO, new Vec3(1, 1, 1), colour, colour, 0, false, new Model.Copies.One());
            parts.add(new Model.ModelPart(
                    "material " + parts.size(), Vec3.ZERO, Model.MachineAnimation.NONE, List.of(piece)));
        });
        return new Model(
                name,
                Model.RigType.RIGID,
                List.copyOf(parts),
                1,
                0,
                1,
                false,
                true,
                List.of(),
                0,
                0,
                rig.skeleton(fit.matrix()));
    }

    private List<GltfPrimitive> primitives(GltfRig rig, ModelOptions options) throws IOException {
        Set<String> hidden = options.hiddenAmong(scene.getNodeModels().stream()
                .map(NodeModel::getName)
                .filter(Objects::nonNull)
                .toList());
        Deque<NodeModel> nodes = new ArrayDeque<>(
                scene.getSceneModels().isEmpty()
                        ? scene.getNodeModels().stream()
                                .filter(node -> node.getParent() == null)
                                .toList()
                        : scene.getSceneModels().get(outline.scene()).getNodeModels().stream()
                                .distinct()
                                .toList());
        List<GltfPrimitive> primitives = new ArrayList<>();
        long triangles = 0;
        while (!nodes.isEmpty()) {
            NodeModel node = nodes.remove();
            if (hidden.contains(node.getName())) {
                continue;
            }
            nodes.addAll(node.getChildren());
            for (MeshModel mesh : node.getMeshModels()) {
                GltfRig.Binding binding = rig.bindingOf(node);
                for (MeshPrimitiveModel shape : mesh.getMeshPrimitiveModels()) {
                    triangles += Math.max(1, GltfPrimitive.triangles(shape));
                    GltfOutline.limit(triangles, Model.MAX_TRIANGLES, "or more triangles", "decimate it");
                    int material = scene.getMaterialModels().indexOf(shape.getMaterialModel());
                    if (GltfPrimitive.triangles(shape) > 0) {
                        primitives.add(new GltfPrimitive(
                                shape,
                                material < 0
                                        ? GltfMaterial.DEFAULT
                                        : new GltfMaterial(outline.at("materials", material)),
                                binding));
                    }
                }
            }
        }
        return primitives;
    }

    private @Nullable ModelTexture texture(GltfMaterial material) throws IOException {
        if (material.texture().isEmpty()) {
            return null;
        }
        int image =
                outline.at("textures", material.texture().get()).get("source").getAsInt();
        List<Object> key = List.of(image, material.isOpaque());
        if (!images.containsKey(key)) {
            GltfOutline.limit(images.size() + 1L, MAX_TEXTURES, "or more textures", "bake them into one");
            images.put(key, image(image, material.isOpaque()));
        }
        return images.get(key);
    }

    private ModelTexture image(int index, boolean opaque) throws IOException {
        Optional<String> uri = GltfOutline.fileUri(outline.at("images", index));
        if (uri.isPresent()) {
            return textures.of(file.companion(uri.get()), opaque);
        }
        ByteBuffer data = scene.getImageModels().get(index).getImageData();
        byte[] bytes = new byte[data.remaining()];
        data.get(bytes);
        return textures.of(bytes, opaque);
    }

    /** It is scaled to fit if it was made in other units. A character turns about the file's origin, which is between its feet. */
    private static Fit fit(List<Vec3> points, boolean character) throws IOException {
        Vector3f low = new Vector3f(Vector3f.POSITIVE_INFINITY);
        Vector3f high = new Vector3f(Vector3f.NEGATIVE_INFINITY);
        for (Vec3 point : points) {
            low.minLocal(new Vector3f(point.x(), point.y(), point.z()));
            high.maxLocal(new Vector3f(point.x(), point.y(), point.z()));
        }
        float width = Math.max(high.x - low.x, high.z - low.z);
        float height = high.y - low.y;
        GltfFile.require(Float.isFinite(width + height) && width > 1e-6f, "its shape has no size; export it again");
        boolean fits = width <= MAX_WIDTH
                && height <= (character ? CHARACTER_HEIGHT : MAX_HEIGHT)
                && Math.max(width, height) >= MIN_SIZE;
        float fitted = character
                ? Math.min(MAX_WIDTH / width, CHARACTER_HEIGHT / height)
                : Math.min(FITTED_WIDTH / width, 2.5f * FITTED_WIDTH / height);
        boolean overOrigin = character && low.x < 0 && high.x > 0 && low.z < 0 && high.z > 0;
        return new Fit(
                overOrigin ? new Vec3(0, low.y, 0) : new Vec3(low.x / 2 + high.x / 2, low.y, low.z / 2 + high.z / 2),
                fits ? 1 : fitted);
    }
}
