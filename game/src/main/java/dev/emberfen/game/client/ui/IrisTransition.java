package dev.emberfen.game.client.ui;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.Meshes;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.session.flow.Session;
import java.util.function.BiFunction;

/** The transition between levels: a circle that closes over the picture and opens again. */
final class IrisTransition {
    private static final int SIDES = 96;
    private static final float OPENING_SECONDS = 0.55f;

    private final Geometry geometry;
    private float open;

    IrisTransition(AssetManager assets, Node parent) {
        Triangles ring = new Triangles();
        float[] radii = {1, 1.012f, 10_000};
        BiFunction<Integer, Integer, Triangles.Corner> corner = (side, band) -> {
            float angle = FastMath.TWO_PI * side / SIDES;
            return new Triangles.Corner(
                    new Vector3f(FastMath.cos(angle), FastMath.sin(angle), 0).multLocal(radii[band]),
                    UiStyle.INK,
                    band == 0 ? 0 : 1);
        };
        for (int side = 0; side < SIDES; side++) {
            for (int band = 0; band + 1 < radii.length; band++) {
                ring.add(
                        corner.apply(side, band),
                        corner.apply(side, band + 1),
                        corner.apply(side + 1, band + 1),
                        corner.apply(side + 1, band));
            }
        }
        Material material = new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md");
        material.setBoolean("VertexColor", true);
        material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        geometry = new Geometry("iris", Meshes.of(ring), material);
        parent.attachChild(geometry);
    }

    /** Shuts it most of the way at once, for a restart. */
    void blink() {
        open = Math.min(open, 0.3f);
    }

    void update(float seconds, boolean closing, int width, int height) {
        open = Ease.clamp(open + (closing ? -seconds / (Session.LOADING_SECONDS * 0.85f) : seconds / OPENING_SECONDS));
        float radius = 0.45f + Ease.smooth(open) * FastMath.sqrt((float) width * width + (float) height * height) / 2;
        geometry.setLocalTranslation(width / 2f, height / 2f, 10);
        geometry.setLocalScale(radius, radius, 1);
        geometry.setCullHint(open < 1 ? Spatial.CullHint.Never : Spatial.CullHint.Always);
    }
}
