package dev.emberfen.game.client.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.model.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class MeshesTest {
    private static final Triangles BOX =
            ModelMesher.of(new Model.Solid.BoxSolid(new Vec3(1, 2, 3), 0), 0x102030, 0xf0e0d0);

    @Test
    void cornersAreSharedWithinAFaceOrIfSmoothThroughout() {
        assertThat(Meshes.of(BOX).getVertexCount()).isEqualTo(24);
        assertThat(Meshes.of(BOX.smoothed()).getVertexCount()).isEqualTo(8);
    }

    @Test
    void theTrianglesStayAsTheyWere() {
        Mesh mesh = Meshes.of(BOX.smoothed());
        List<Vector3f> corners = new ArrayList<>();
        for (int i = 0; i < mesh.getTriangleCount(); i++) {
            Vector3f[] three = {new Vector3f(), new Vector3f(), new Vector3f()};
            mesh.getTriangle(i, three[0], three[1], three[2]);
            Collections.addAll(corners, three);
        }
        assertThat(corners)
                .isEqualTo(BOX.corners().stream().map(Triangles.Corner::at).toList());
    }
}
