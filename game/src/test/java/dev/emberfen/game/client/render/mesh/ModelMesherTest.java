package dev.emberfen.game.client.render.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.state.Rotation;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ModelMesherTest {
    static Set<String> models() {
        return TestLevels.RULES.models().names();
    }

    @ParameterizedTest
    @MethodSource("models")
    void everyModelBecomesTrianglesOfASensibleSize(String name) {
        // A building or a landmark, which only a region's legend names, may be larger than any thing's own model.
        boolean ofAThing = TestLevels.RULES.things().values().stream()
                .anyMatch(type -> type.models().contains(name) && !type.has(Behaviour.Passage.class));
        for (Model.ModelPart part : TestLevels.RULES.models().get(name).parts()) {
            assertThat(ModelMesher.of(part).corners())
                    .isNotEmpty()
                    .hasSizeLessThan(6000)
                    .allMatch(corner -> corner.at().length() < (ofAThing ? 2.5f : 8));
        }
    }

    @Test
    void solidsAreClosedAndFaceOutward() {
        assertThat(volume(Primitives.box(1, 2, 3, 0))).isCloseTo(6, within(1e-4f));
        assertThat(volume(Primitives.box(1, 1, 1, 0.1f))).isCloseTo(0.9453f, within(1e-3f));
        assertThat(volume(Primitives.ball(1, 2))).isCloseTo(4.05f, within(0.05f));
        assertThat(volume(Primitives.lathe(List.of(Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(0, 3, 0)), 4)))
                .isCloseTo(2, within(1e-4f));
    }

    @Test
    void anAffineTurnsAsTheEngineDoes() {
        Quaternion turn = new Quaternion().fromAngles(0.3f, -1.1f, 2);
        Vector3f point = new Vector3f(1, 2, 3);
        Affine frame = new Affine().yaw(0.5f).rotate(new Rotation(turn.getX(), turn.getY(), turn.getZ(), turn.getW()));
        Vector3f expected = new Quaternion().fromAngles(0, 0.5f, 0).mult(turn.mult(point));
        assertThat(frame.point(point).distance(expected)).isLessThan(1e-4f);
    }

    private static float volume(List<Vector3f> corners) {
        float sum = 0;
        for (int i = 0; i < corners.size(); i += 3) {
            sum += corners.get(i).dot(corners.get(i + 1).cross(corners.get(i + 2))) / 6;
        }
        return sum;
    }

    @Test
    void anOutlineIsTheModelInsideOutAndSharesItsCorners() {
        Triangles box = ModelMesher.of(new Model.Solid.BoxSolid(new Vec3(1, 1, 1), 0), 0xffffff, 0xffffff);
        Triangles outlined = box.outlined(0.03f, colour -> 0);
        List<Triangles.Corner> corners = outlined.corners();
        assertThat(corners).hasSize(2 * box.corners().size());
        for (int first = 0; first < corners.size(); first += 3) {
            Triangles.Corner corner = corners.get(first);
            float outward = Triangles.normal(corner, corners.get(first + 1), corners.get(first + 2))
                    .dot(corner.at());
            assertThat(outward < 0).isEqualTo(corner.extra() == -0.03f);
        }
        assertThat(Meshes.of(outlined).getVertexCount())
                .isEqualTo(Meshes.of(box).getVertexCount() + 8);
    }
}
