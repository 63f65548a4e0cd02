package dev.emberfen.game.content.model;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import dev.emberfen.elements.core.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** One mesh primitive of a glTF file, as it stands in the rest pose. */
final class GltfPrimitive {
    private final MeshPrimitiveModel mesh;
    private final GltfMaterial material;
    private final GltfRig.Binding binding;

    GltfPrimitive(MeshPrimitiveModel mesh, GltfMaterial material, GltfRig.Binding binding) {
        this.mesh = mesh;
        this.material = material;
        this.binding = binding;
    }

    GltfMaterial material() {
        return material;
    }

    /** How many triangles it has. Lines and points have none. */
    static int triangles(MeshPrimitiveModel mesh) {
        AccessorModel corners = Objects.requireNonNullElse(
                mesh.getIndices(), mesh.getAttributes().get("POSITION"));
        return switch (mesh.getMode()) {
            case GltfConstants.GL_TRIANGLES -> corners.getCount() / 3;
            case GltfConstants.GL_TRIANGLE_STRIP, GltfConstants.GL_TRIANGLE_FAN -> Math.max(0, corners.getCount() - 2);
            default -> 0;
        };
    }

    /** Three to a triangle, anticlockwise. */
    List<Model.Vertex> vertices() {
        Vec3 tint = material.colour();
        String uvAttribute = material.uvAttribute();
        UnaryOperator<Vec3> uvTransform = material.uvTransform();
        Map<Integer, Model.Vertex> known = new HashMap<>();
        List<Model.Vertex> vertices = new ArrayList<>();
        for (int triangle = 0; triangle < triangles(mesh); triangle++) {
            List<Integer> three = new ArrayList<>(corners(triangle));
            three.replaceAll(corner -> mesh.getIndices() == null ? corner : (int) number(mesh.getIndices(), corner, 0));
            if (transform(influences(three.get(0))).determinant() < 0) {
                Collections.reverse(three);
            }
            for (int index : three) {
                vertices.add(known.computeIfAbsent(
                        index, same -> vertex(index, tint, uvTransform.apply(vector(uvAttribute, index, 0)))));
            }
        }
        return vertices;
    }

    private List<Integer> corners(int triangle) {
        return switch (mesh.getMode()) {
            case GltfConstants.GL_TRIANGLE_FAN -> List.of(0, triangle + 1, triangle + 2);
            case GltfConstants.GL_TRIANGLE_STRIP ->
                List.of(triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2);
            default -> List.of(3 * triangle, 3 * triangle + 1, 3 * triangle + 2);
        };
    }

    /** The joints that move a vertex, with weights that come to 1. With no skin, that is its node alone. */
    private Map<GltfRig.Joint, Float> influences(int index) {
        AccessorModel joints = mesh.getAttributes().get("JOINTS_0");
        AccessorModel weights = mesh.getAttributes().get("WEIGHTS_0");
        Map<GltfRig.Joint, Float> found = new LinkedHashMap<>();
        for (int slot = 0;
                joints != null && weights != null && !binding.skin().isEmpty() && slot < Model.Vertex.BONES;
                slot++) {
            float weight = number(weights, index, slot);
            if (weight > 0) {
                found.merge(binding.skin().get((int) number(joints, index, slot)), weight, Float::sum);
            }
        }
        float sum = found.values().stream().reduce(0f, Float::sum);
        found.replaceAll((joint, weight) -> weight / sum);
        return found.isEmpty() ? Map.of(binding.node(), 1f) : found;
    }

    private static Matrix4f transform(Map<GltfRig.Joint, Float> influences) {
        Matrix4f sum = new Matrix4f().zero();
        influences.forEach((joint, weight) -> sum.addLocal(joint.toRest().mult(weight)));
        return sum;
    }

    private Model.Vertex vertex(int index, Vec3 tint, Vec3 uv) {
        Map<GltfRig.Joint, Float> influences = influences(index);
        Matrix4f transform = transform(influences);
        Vec3 position = vector("POSITION", index, 0);
        Vec3 facing = vector("NORMAL", index, 0);
        Vector3f at = transform.mult(new Vector3f(position.x(), position.y(), position.z()));
        Vector3f normal = (transform.determinant() == 0
                        ? transform
                        : transform.invert().transposeLocal())
                .multNormal(new Vector3f(facing.x(), facing.y(), facing.z()), new Vector3f());
        Vec3 own = vector("COLOR_0", index, 1);
        int colour =
                (toSrgb(own.x() * tint.x()) << 16) | (toSrgb(own.y() * tint.y()) << 8) | toSrgb(own.z() * tint.z());
        int bones = 0;
        int weights = 0;
        for (Map.Entry<GltfRig.Joint, Float> each : influences.entrySet()) {
            bones = (bones << 8) | each.getKey().bone();
            weights = (weights << 8) | Math.round(255 * each.getValue());
        }
        return new Model.Vertex(
                new Vec3(at.x, at.y, at.z),
                new Vec3(normal.x, normal.y, normal.z).unit(),
                uv.x(),
                uv.y(),
                colour,
                bones,
                weights);
    }

    /** glTF colours are linear, and the game's are sRGB. */
    private static int toSrgb(float linear) {
        double share = linear < 0.0031308 ? linear * 12.92 : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055;
        return (int) Math.round(255 * Math.max(0, Math.min(1, share)));
    }

    private Vec3 vector(String attribute, int index, float fallback) {
        AccessorModel values = mesh.getAttributes().get(attribute);
        return values == null
                ? new Vec3(fallback, fallback, fallback)
                : new Vec3(
                        number(values, index, 0),
                        number(values, index, 1),
                        values.getElementType().getNumComponents() > 2 ? number(values, index, 2) : fallback);
    }

    static float number(AccessorModel values, int index, int part) {
        Objects.checkIndex(index, values.getCount());
        AccessorData data = values.getAccessorData();
        if (data instanceof AccessorByteData bytes) {
            return bytes.getInt(index, part) / (!values.isNormalized() ? 1 : bytes.isUnsigned() ? 255f : 127f);
        } else if (data instanceof AccessorShortData shorts) {
            return shorts.getInt(index, part) / (!values.isNormalized() ? 1 : shorts.isUnsigned() ? 65535f : 32767f);
        }
        return data instanceof AccessorIntData whole
                ? (float) whole.get(index, part)
                : ((AccessorFloatData) data).get(index, part);
    }
}
