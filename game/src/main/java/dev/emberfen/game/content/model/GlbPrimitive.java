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
import de.javagl.jgltf.model.v2.MaterialModelV2;
import dev.emberfen.elements.core.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** One mesh primitive of a {@code .glb} file, with its node's world transform and its material. */
record GlbPrimitive(
        MeshPrimitiveModel mesh, Matrix4f transform, MaterialModelV2 material, UnaryOperator<Vec3> uvTransform) {
    /** How many triangles it has. Lines and points have none. */
    int triangles() {
        AccessorModel corners = Objects.requireNonNullElse(
                mesh.getIndices(), mesh.getAttributes().get("POSITION"));
        return switch (mesh.getMode()) {
            case GltfConstants.GL_TRIANGLES -> corners.getCount() / 3;
            case GltfConstants.GL_TRIANGLE_STRIP, GltfConstants.GL_TRIANGLE_FAN -> Math.max(0, corners.getCount() - 2);
            default -> 0;
        };
    }

    /** Three to a triangle, anticlockwise. A material with two sides gives each triangle twice. */
    List<Model.Vertex> vertices() {
        boolean mirrored = transform.determinant() < 0;
        Matrix4f normalTransform =
                transform.determinant() == 0 ? transform : transform.invert().transposeLocal();
        List<Model.Vertex> vertices = new ArrayList<>();
        for (int triangle = 0; triangle < triangles(); triangle++) {
            List<Model.Vertex> three = new ArrayList<>(corners(triangle).stream()
                    .map(corner -> vertex(corner, normalTransform))
                    .toList());
            if (mirrored) {
                Collections.reverse(three);
            }
            vertices.addAll(three);
            if (material.isDoubleSided()) {
                Collections.reverse(three);
                three.forEach(back -> vertices.add(
                        new Model.Vertex(back.at(), back.normal().times(-1), back.u(), back.v(), back.colour())));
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

    private Model.Vertex vertex(int corner, Matrix4f normalTransform) {
        int index = mesh.getIndices() == null ? corner : (int) number(mesh.getIndices(), corner, 0);
        Vector3f at = transform.mult(vector("POSITION", index, 0));
        Vector3f normal = normalTransform.multNormal(vector("NORMAL", index, 0), new Vector3f());
        Vector3f given = vector("TEXCOORD_" + Objects.requireNonNullElse(material.getBaseColorTexcoord(), 0), index, 0);
        Vec3 uv = uvTransform.apply(new Vec3(given.x, given.y, 0));
        Vector3f vertexColour = vector("COLOR_0", index, 1);
        float[] tint = material.getBaseColorFactor();
        int colour = (toSrgb(vertexColour.x * tint[0]) << 16)
                | (toSrgb(vertexColour.y * tint[1]) << 8)
                | toSrgb(vertexColour.z * tint[2]);
        return new Model.Vertex(
                new Vec3(at.x, at.y, at.z), new Vec3(normal.x, normal.y, normal.z).unit(), uv.x(), uv.y(), colour);
    }

    /** glTF colours are linear, and the game's are sRGB. */
    private static int toSrgb(float linear) {
        double share = linear < 0.0031308 ? linear * 12.92 : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055;
        return (int) Math.round(255 * Math.max(0, Math.min(1, share)));
    }

    private Vector3f vector(String attribute, int index, float fallback) {
        AccessorModel values = mesh.getAttributes().get(attribute);
        Vector3f vector = new Vector3f(fallback, fallback, fallback);
        for (int part = 0;
                values != null && part < Math.min(3, values.getElementType().getNumComponents());
                part++) {
            vector.set(part, number(values, index, part));
        }
        return vector;
    }

    private static float number(AccessorModel values, int index, int part) {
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
