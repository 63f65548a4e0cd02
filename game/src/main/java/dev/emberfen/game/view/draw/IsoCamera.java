package dev.emberfen.game.view.draw;

import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.view.mesh.Affine;
import java.util.List;

/** The one camera angle: parallel, from the south-east. It fits a set of points into any part of any window. */
public final class IsoCamera {
    private static final float PITCH = 31.5f * FastMath.DEG_TO_RAD;
    private static final float DISTANCE = 300;
    /** A small level is not blown up beyond this many tiles to the window's height. */
    private static final float LEAST_HEIGHT = 8.5f;

    /** A part of the window, in shares of its width and height from the bottom left. */
    public record Frame(float left, float right, float bottom, float top) {}

    private final Camera camera;
    private final Vector3f back = towardViewer();
    private final Vector3f right = new Vector3f(1, 0, -1).normalizeLocal();
    private final Vector3f up = back.cross(right);
    private final Vector2f low = new Vector2f(Float.MAX_VALUE, Float.MAX_VALUE);
    private final Vector2f high = new Vector2f(-Float.MAX_VALUE, -Float.MAX_VALUE);
    private final Vector3f location = new Vector3f();

    public IsoCamera(Camera camera, List<Vector3f> mustShow) {
        this.camera = camera;
        for (Vector3f point : mustShow) {
            low.set(Math.min(low.x, point.dot(right)), Math.min(low.y, point.dot(up)));
            high.set(Math.max(high.x, point.dot(right)), Math.max(high.y, point.dot(up)));
        }
        camera.setParallelProjection(true);
        camera.setAxes(right.negate(), up, back.negate());
    }

    public static Vector3f towardViewer() {
        float level = FastMath.cos(PITCH) / FastMath.sqrt(2);
        return new Vector3f(level, FastMath.sin(PITCH), level);
    }

    /** Turns a frame so that its y axis points at the viewer, for what is drawn flat on the screen. */
    public static Affine facingViewer(Affine frame) {
        return frame.yaw(FastMath.QUARTER_PI).pitch(FastMath.HALF_PI - PITCH);
    }

    /** Call each frame, as the window may have changed. The shake is in tiles. */
    public void fit(Frame frame, float shakeX, float shakeY) {
        float aspect = (float) Math.max(1, camera.getWidth()) / Math.max(1, camera.getHeight());
        float height = Math.max(
                LEAST_HEIGHT,
                Math.max(
                        (high.y - low.y) / (frame.top() - frame.bottom()),
                        (high.x - low.x) / (frame.right() - frame.left()) / aspect));
        float width = height * aspect;
        float x = (low.x + high.x) / 2 + (1 - frame.left() - frame.right()) / 2 * width + shakeX;
        float y = (low.y + high.y) / 2 + (1 - frame.bottom() - frame.top()) / 2 * height + shakeY;
        location.set(back).multLocal(DISTANCE).addLocal(right.x * x + up.x * y, up.y * y, right.z * x + up.z * y);
        camera.setLocation(location);
        camera.setFrustum(DISTANCE - 320, DISTANCE + 40, -width / 2, width / 2, height / 2, -height / 2);
    }

    /** The point at a height that lies under a pixel. */
    public Vec3 under(Vector2f pixel, float height) {
        Vector3f near = camera.getWorldCoordinates(pixel, 0.5f);
        Vector3f point = near.add(back.mult((height - near.y) / back.y));
        return new Vec3(point.x, height, point.z);
    }
}
