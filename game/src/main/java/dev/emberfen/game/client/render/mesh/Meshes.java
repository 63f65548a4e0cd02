package dev.emberfen.game.client.render.mesh;

import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.emberfen.game.content.model.Model;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns triangles into an engine mesh. Identical vertices are merged, since each costs a run of the vertex shader. */
public final class Meshes {
    private static final int FINE = 4096;
    /** Coarse enough that the two halves of a flat face agree. */
    private static final int COARSE = 64;

    private record VertexKey(
            int x,
            int y,
            int z,
            int normal,
            int colour,
            float extra,
            Vector3f rounded,
            Model.@Nullable Vertex imported) {}

    private Meshes() {}

    public static Mesh of(Triangles shape) {
        return of(shape, false);
    }

    /** If {@code skinned}, with each corner's bones and their weights. */
    public static Mesh of(Triangles shape, boolean skinned) {
        List<Triangles.Corner> corners = shape.corners();
        boolean imported = !corners.isEmpty() && corners.get(0).imported() != null;
        Map<VertexKey, Integer> known = new HashMap<>();
        List<Triangles.Corner> kept = new ArrayList<>();
        List<Vector3f> normals = new ArrayList<>();
        IntBuffer indices = BufferUtils.createIntBuffer(corners.size());
        Vector3f flat = Vector3f.UNIT_Y;
        for (int i = 0; i < corners.size(); i++) {
            Triangles.Corner corner = corners.get(i);
            flat = i % 3 == 0
                    ? Triangles.normal(corner, corners.get(i + 1), corners.get(i + 2))
                            .normalizeLocal()
                    : flat;
            Model.Vertex own = corner.imported();
            Vector3f normal = own != null && own.normal().length() > 0
                    ? new Vector3f(
                            own.normal().x(), own.normal().y(), own.normal().z())
                    : shape.isSmooth() || corner.extra() < 0 ? corner.smoothNormal() : flat;
            Integer earlier = known.putIfAbsent(keyOf(corner, normal), kept.size());
            indices.put(earlier == null ? kept.size() : earlier);
            if (earlier == null) {
                kept.add(corner);
                normals.add(normal);
            }
        }
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices.flip());
        mesh.setBuffer(VertexBuffer.Type.Position, 3, vectors(kept.stream().map(Triangles.Corner::at)));
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, vectors(normals.stream()));
        mesh.setBuffer(VertexBuffer.Type.Binormal, 3, vectors(kept.stream().map(Triangles.Corner::smoothNormal)));
        paint(kept, imported, mesh);
        if (skinned) {
            bind(kept, mesh);
        }
        mesh.updateBound();
        return mesh;
    }

    private static void bind(List<Triangles.Corner> corners, Mesh mesh) {
        FloatBuffer bones = BufferUtils.createFloatBuffer(corners.size() * Model.Vertex.BONES);
        FloatBuffer weights = BufferUtils.createFloatBuffer(corners.size() * Model.Vertex.BONES);
        for (Triangles.Corner corner : corners) {
            Model.Vertex own = Objects.requireNonNull(corner.imported());
            for (int slot = 0; slot < Model.Vertex.BONES; slot++) {
                bones.put((float) own.bone(slot));
                weights.put(own.weight(slot));
            }
        }
        mesh.setBuffer(VertexBuffer.Type.TexCoord7, Model.Vertex.BONES, bones.flip());
        mesh.setBuffer(VertexBuffer.Type.TexCoord8, Model.Vertex.BONES, weights.flip());
    }

    private static VertexKey keyOf(Triangles.Corner corner, Vector3f normal) {
        Vector3f at = corner.at();
        return new VertexKey(
                Math.round(at.x * FINE),
                Math.round(at.y * FINE),
                Math.round(at.z * FINE),
                (Math.round(normal.x * COARSE) * 256 + Math.round(normal.y * COARSE)) * 256
                        + Math.round(normal.z * COARSE),
                corner.colour(),
                corner.extra(),
                corner.smoothNormal(),
                corner.imported());
    }

    private static FloatBuffer vectors(Stream<Vector3f> all) {
        return BufferUtils.createFloatBuffer(all.toArray(Vector3f[]::new));
    }

    private static void paint(List<Triangles.Corner> corners, boolean imported, Mesh mesh) {
        FloatBuffer colours = BufferUtils.createFloatBuffer(corners.size() * 4);
        FloatBuffer texCoords = BufferUtils.createFloatBuffer(imported ? corners.size() * 2 : 0);
        for (Triangles.Corner corner : corners) {
            Model.Vertex own = imported ? corner.imported() : null;
            int colour = own == null ? corner.colour() : own.colour();
            colours.put(Colours.red(colour))
                    .put(Colours.green(colour))
                    .put(Colours.blue(colour))
                    .put(corner.extra());
            if (imported) {
                texCoords.put(own == null ? 0 : own.u()).put(own == null ? 0 : own.v());
            }
        }
        mesh.setBuffer(VertexBuffer.Type.Color, 4, colours.flip());
        if (imported) {
            mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, texCoords.flip());
        }
    }
}
