package dev.emberfen.game.client.render.mesh;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.model.ModelTexture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a mesh that was imported from a modelling tool into triangles. */
final class ImportedMeshes {
    private ImportedMeshes() {}

    /** A vertex's colour includes its texture's, for what is drawn without the texture, such as debris. */
    static void add(Model.Solid.Imported shape, Triangles into) {
        List<Model.Vertex> vertices = shape.vertices();
        int fronts = shape.twoSided() ? vertices.size() / 2 : vertices.size();
        Map<Vec3, Vector3f> smooth = smoothNormals(vertices.subList(0, fronts));
        for (int first = 0; first < vertices.size(); first += 3) {
            List<Model.Vertex> three = vertices.subList(first, first + 3);
            int painted = textureColour(three, shape.texture());
            float side = first < fronts ? 1 : -1;
            List<Triangles.Corner> corners = three.stream()
                    .map(vertex -> new Triangles.Corner(
                            vector(vertex.at()),
                            requireNonNull(smooth.get(vertex.at())).mult(side),
                            times(vertex.colour(), painted),
                            0,
                            vertex))
                    .toList();
            into.add(corners.get(0), corners.get(1), corners.get(2));
        }
    }

    /** At each point, the mean of the faces that meet there. Rims and outlines follow these, even over hard edges. */
    private static Map<Vec3, Vector3f> smoothNormals(List<Model.Vertex> vertices) {
        Map<Vec3, Vector3f> sums = new HashMap<>();
        for (int corner = 0; corner < vertices.size(); corner++) {
            Vec3 at = vertices.get(corner).at();
            Vector3f toNext = vector(vertices.get(corner - corner % 3 + (corner + 1) % 3)
                            .at()
                            .minus(at))
                    .normalizeLocal();
            Vector3f toLast = vector(vertices.get(corner - corner % 3 + (corner + 2) % 3)
                            .at()
                            .minus(at))
                    .normalizeLocal();
            sums.computeIfAbsent(at, same -> new Vector3f(0, 1e-4f, 0))
                    .addLocal(toNext.cross(toLast).normalizeLocal().multLocal(toNext.angleBetween(toLast)));
        }
        sums.values().forEach(Vector3f::normalizeLocal);
        return sums;
    }

    private static Vector3f vector(Vec3 point) {
        return new Vector3f(point.x(), point.y(), point.z());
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
