package dev.emberfen.game.session.scene;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.sim.state.GroundMath;
import java.util.Optional;
import java.util.function.Supplier;

/** Where a scene's camera looks. It glides, so that a step may name any place. */
public final class SceneCamera {
    private static final float GLIDE = 0.045f;
    private static final float CALMING = 0.94f;
    private static final float JOLT = 0.3f;

    private Supplier<Optional<Vec3>> subject;
    private Vec3 at;
    private float wantedZoom = 1;
    private float zoom = 1;
    private float shake;

    SceneCamera(Vec3 start) {
        at = start;
        subject = Optional::empty;
    }

    /** Before the first tick it cuts there. An empty subject leaves it where it is. */
    void watch(Supplier<Optional<Vec3>> next, boolean cut) {
        subject = next;
        at = cut ? next.get().orElse(at) : at;
    }

    void zoomTo(float factor, boolean cut) {
        wantedZoom = factor;
        zoom = cut ? factor : zoom;
    }

    void jolt() {
        shake = JOLT;
    }

    void tick() {
        at = GroundMath.lerp(at, subject.get().orElse(at), GLIDE);
        zoom += (wantedZoom - zoom) * GLIDE;
        shake *= CALMING;
    }

    public Vec3 at() {
        return at;
    }

    public float zoom() {
        return zoom;
    }

    /** In tiles. */
    public float shake() {
        return shake;
    }
}
