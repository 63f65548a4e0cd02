package dev.emberfen.game.client.render.mesh;

import com.jme3.math.Vector3f;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.model.ModelTexture;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a mesh that was imported from a modelling tool into triangles. */
final class ImportedMeshes {
    private ImportedMeshes() {}

    /** A vertex's colour includes its texture's, for what is drawn without the texture, such as debris. */
    static void add(Model.Solid.Imported shape, Triangles into) {
        List<Model.Vertex> vertices = shape.vertices();
        float top = vertices.stream().map(vertex -> vertex.at().y()).reduce(0.01f, Math::max);
        float wide = vertices.stream()
                .map(vertex ->
                        Math.max(Math.abs(vertex.at().x()), Math.abs(vertex.at().z())))
                .reduce(0.01f, Math::max);
        for (int first = 0; first < vertices.size(); first += 3) {
            List<Model.Vertex> three = vertices.subList(first, first + 3);
            int painted = textureColour(three, shape.texture());
            List<Triangles.Corner> corners = three.stream()
                    .map(vertex -> {
                        Vector3f at = new Vector3f(
                                vertex.at().x(), vertex.at().y(), vertex.at().z());
                        Vector3f rounded =
                                new Vector3f(at.x / wide, 2 * at.y / top - 1 + 1e-4f, at.z / wide).normalizeLocal();
                        return new Triangles.Corner(at, rounded, times(vertex.colour(), painted), 0, vertex);
                    })
                    .toList();
            into.add(corners.get(0), corners.get(1), corners.get(2));
        }
    }

    private static int textureColour(List<Model.Vertex> three, @Nullable ModelTexture texture) {
        float u = three.stream().map(Model.Vertex::u).reduce(0f, Float::sum) / 3;
        float v = three.stream().map(Model.Vertex::v).reduce(0f, Float::sum) / 3;
        return texture == null ? 0xffffff : texture.pixel((int) (u * texture.width()), (int) (v * texture.height()));
    }

    private static int times(int colour, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> (((colour >> shift) & 0xff) * ((other >> shift) & 0xff) / 255) << shift)
                .sum();
    }
}
