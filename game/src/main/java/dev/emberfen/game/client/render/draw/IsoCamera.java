package dev.emberfen.game.client.render.draw;

import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.map.Terrain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The isometric camera, which looks from the south-east. It fits a set of points into any part of any window. */
public final class IsoCamera {
    public static final ScreenArea WHOLE_WINDOW = new ScreenArea(0.035f, 0.965f, 0.025f, 0.975f);

    private static final float PITCH = Terrain.VIEW_DEGREES * FastMath.DEG_TO_RAD;
    /** How far a line of sight goes along x, and along z, for each unit of height. */
    private static final float RUN = 1 / FastMath.tan(PITCH) / FastMath.sqrt(2);

    private static final float DISTANCE = 300;
    /** A small level is not blown up beyond this many tiles to the window's height. */
    private static final float MIN_VIEW_HEIGHT = 8.5f;
    /** Nor is a large one shrunk beyond this many; the camera follows instead. */
    private static final float MAX_VIEW_HEIGHT = 21;

    private static final float FOLLOWING_HEIGHT = 15;
    private static final float NEAREST = 5;
    private static final float EASE_RATE = 6;

    /** A part of the window, in shares of its width and height from the bottom left. */
    public record ScreenArea(float left, float right, float bottom, float top) {}

    private final Camera camera;
    private final Vector3f back = towardViewer();
    private final Vector3f right = new Vector3f(1, 0, -1).normalizeLocal();
    private final Vector3f up = back.cross(right);
    private final Vector2f low = new Vector2f(Float.MAX_VALUE, Float.MAX_VALUE);
    private final Vector2f high = new Vector2f(-Float.MAX_VALUE, -Float.MAX_VALUE);
    private final Vector3f location = new Vector3f();
    private final Vector2f middle = new Vector2f();
    private final Vector2f panned = new Vector2f();
    private float zoom = 1;
    private float playZoom = 1;
    private float height;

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

    /**
     * Eases toward showing the level in a part of the window, and goes there at once the first time. Call each frame, as
     * the window may have changed.
     *
     * @param followed what to keep in view if the whole would be too small to play; null to show the whole regardless
     */
    public void easeToFit(ScreenArea frame, @Nullable Vector3f followed, float seconds) {
        float whole = Math.max(
                MIN_VIEW_HEIGHT,
                Math.max(
                        (high.y - low.y) / (frame.top() - frame.bottom()),
                        (high.x - low.x) / (frame.right() - frame.left()) / aspect()));
        float wanted = whole / zoom;
        float x = (low.x + high.x) / 2 + panned.x + (1 - frame.left() - frame.right()) / 2 * wanted * aspect();
        float y = (low.y + high.y) / 2 + panned.y + (1 - frame.bottom() - frame.top()) / 2 * wanted;
        if (followed != null && (wanted > MAX_VIEW_HEIGHT || playZoom > 1)) {
            wanted = (wanted > MAX_VIEW_HEIGHT ? FOLLOWING_HEIGHT : wanted) / playZoom;
            x = within(followed.dot(right), low.x, high.x, wanted * aspect());
            y = within(followed.dot(up), low.y, high.y, wanted);
        }
        float share = height == 0 ? 1 : Ease.damp(0, 1, EASE_RATE, seconds);
        height = Ease.mix(height, wanted, share);
        middle.set(Ease.mix(middle.x, x, share), Ease.mix(middle.y, y, share));
    }

    /** The player's zoom, which keeps what is followed in view. A step is one notch of the wheel. */
    public void zoomOnFollowed(float steps) {
        playZoom = FastMath.clamp(playZoom * FastMath.pow(1.2f, steps), 1, 2.5f);
    }

    /** Zooms in toward a pixel, or with a factor below 1 zooms out, at most until the whole level shows. */
    public void zoom(float factor, Vector2f pixel) {
        float before = zoom;
        zoom = Math.max(1, Math.min(zoom * factor, Math.max(2, (high.y - low.y) / NEAREST)));
        if (factor > 1) {
            pan(
                    (camera.getWidth() / 2f - pixel.x) * (1 - before / zoom),
                    (camera.getHeight() / 2f - pixel.y) * (1 - before / zoom));
        } else {
            panned.multLocal(before == 1 ? 0 : (zoom - 1) / (before - 1));
        }
    }

    /** Drags the level by so many pixels, rightward and upward. */
    public void pan(float across, float upward) {
        float tiles = height / camera.getHeight();
        panned.set(
                FastMath.clamp(panned.x - across * tiles, (low.x - high.x) / 2, (high.x - low.x) / 2),
                FastMath.clamp(panned.y - upward * tiles, (low.y - high.y) / 2, (high.y - low.y) / 2));
    }

    /** The middle of a view of this size that is as near a point as it can be without showing much empty sky. */
    private static float within(float point, float least, float most, float size) {
        float half = size / 2 - 1;
        return most - least < 2 * half ? (least + most) / 2 : Math.max(least + half, Math.min(most - half, point));
    }

    private float aspect() {
        return (float) Math.max(1, camera.getWidth()) / Math.max(1, camera.getHeight());
    }

    /** Puts the camera where it has glided to. The shake is in tiles. */
    public void place(float shakeX, float shakeY) {
        float width = height * aspect();
        float x = middle.x + shakeX;
        float y = middle.y + shakeY;
        location.set(back).multLocal(DISTANCE).addLocal(right.x * x + up.x * y, up.y * y, right.z * x + up.z * y);
        camera.setLocation(location);
        camera.setFrustum(DISTANCE - 320, DISTANCE + 40, -width / 2, width / 2, height / 2, -height / 2);
    }

    /** The point at a height that lies under a pixel. */
    public Vec3 unproject(Vector2f pixel, float height) {
        Vector3f near = camera.getWorldCoordinates(pixel, 0.5f);
        return along(new Vec3(near.x, near.y, near.z), height);
    }

    /** The point at a height that is seen at the same pixel as another. */
    public static Vec3 along(Vec3 point, float height) {
        float run = (height - point.y()) * RUN;
        return new Vec3(point.x() + run, height, point.z() + run);
    }
}
