package dev.emberfen.game.client.render.draw;

import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.map.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The isometric camera, which looks from the south-east. It fits a set of points into any part of any window. */
public final class IsoCamera {
    public static final ScreenArea WHOLE_WINDOW = new ScreenArea(0.035f, 0.965f, 0.025f, 0.975f);

    private static final float PITCH = Terrain.VIEW_DEGREES * FastMath.DEG_TO_RAD;
    /** How far a line of sight goes along x, and along z, for each unit of height. */
    private static final float RUN = 1 / FastMath.tan(PITCH) / FastMath.sqrt(2);

    private static final float DISTANCE = 300;
    /** A large level is not shrunk beyond this many tiles to the window's height; the camera follows instead. */
    private static final float MAX_VIEW_HEIGHT = 21;

    private static final float FOLLOWING_HEIGHT = 15;
    private static final float CLOSE_HEIGHT = 11.5f;
    private static final float NEAREST = 5;
    private static final float EASE_RATE = 6;
    private static final float ZOOM_STEP = 1.2f;
    private static final float MIN_PLAY_ZOOM = 0.72f;
    private static final float MAX_PLAY_ZOOM = 2.5f;
    /** In tiles: the least room that is kept beside, below and above the feet of what is followed. */
    private static final float ROOM_BESIDE = 0.5f;

    private static final float ROOM_BELOW = 0.25f;
    private static final float ROOM_ABOVE = 1.15f;
    /** How much further than the unzoomed view a zoomed one may stray, so that the hero comes out of the corners. */
    private static final float STRAY = 1.4f;

    /** As a share of the view. */
    private static final float MAX_LEAN = 0.24f;

    /** A part of the window, in shares of its width and height from the bottom left. */
    public record ScreenArea(float left, float right, float bottom, float top) {}

    private final Camera camera;
    private final Vector3f back = towardViewer();
    private final Vector3f right = new Vector3f(1, 0, -1).normalizeLocal();
    private final Vector3f up = back.cross(right);
    private final Vector2f low = new Vector2f(Float.MAX_VALUE, Float.MAX_VALUE);
    private final Vector2f high = new Vector2f(-Float.MAX_VALUE, -Float.MAX_VALUE);
    private final Vector2f playedLow = new Vector2f(low);
    private final Vector2f playedHigh = new Vector2f(high);
    private final List<Vector2f> played = new ArrayList<>();
    private final Vector3f location = new Vector3f();
    private final Vector2f middle = new Vector2f();
    private final Vector2f panned = new Vector2f();
    private float zoom = 1;
    private float playZoom = 1;
    private boolean isClose;
    private float height;
    /** The view of the played points, and the part and shape of the window that it was found for. */
    private ViewFit playedFit = new ViewFit(0, 0, 0);

    private @Nullable ScreenArea fittedFrame;
    private float fittedAspect;

    /** If the points are {@link FramePoints}, their backdrop is shown while nothing is followed. */
    public IsoCamera(Camera camera, List<Vector3f> mustShow) {
        this(camera, new FramePoints(mustShow, List.of()));
    }

    public IsoCamera(Camera camera, FramePoints points) {
        this.camera = camera;
        List<Vector3f> mustShow = points.played();
        for (Vector3f point : mustShow) {
            enclose(point, playedLow, playedHigh);
            enclose(point, low, high);
        }
        // A level that is always followed has very many points, and needs only their bounds.
        if (playedHigh.y - playedLow.y <= MAX_VIEW_HEIGHT) {
            mustShow.forEach(point -> played.add(new Vector2f(point.dot(right), point.dot(up))));
        }
        points.backdrop().forEach(point -> enclose(point, low, high));
        camera.setParallelProjection(true);
        camera.setAxes(right.negate(), up, back.negate());
    }

    private void enclose(Vector3f point, Vector2f least, Vector2f most) {
        least.set(Math.min(least.x, point.dot(right)), Math.min(least.y, point.dot(up)));
        most.set(Math.max(most.x, point.dot(right)), Math.max(most.y, point.dot(up)));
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
     * @param followed the feet of what is played, which are always kept in view; null to show the whole level
     */
    public void easeToFit(ScreenArea frame, @Nullable Vector3f followed, float seconds) {
        ViewFit wanted = followed == null ? wholeView(frame) : playView(frame, followed);
        float share = height == 0 ? 1 : Ease.damp(0, 1, EASE_RATE, seconds);
        height = Ease.mix(height, wanted.height(), share);
        middle.set(Ease.mix(middle.x, wanted.x(), share), Ease.mix(middle.y, wanted.y(), share));
        if (followed != null) {
            // Easing lags, and would lose a hero who is thrown, falls or is rewound.
            float across = Math.max(0, height * aspect() / 2 - ROOM_BESIDE);
            float x = followed.dot(right);
            float y = followed.dot(up);
            middle.set(
                    FastMath.clamp(middle.x, x - across, x + across),
                    FastMath.clamp(middle.y, y + ROOM_ABOVE - height / 2, y - ROOM_BELOW + height / 2));
        }
    }

    /** From now on it stays near what it follows, however small the level is. */
    public void followClosely() {
        isClose = true;
    }

    /** Eases toward having a point in the middle of the window. At a {@code factor} of 1 it is as near as in a region. */
    public void lookAt(Vec3 point, float factor, float seconds) {
        Vector3f at = new Vector3f(point.x(), point.y() + ROOM_ABOVE, point.z());
        float wanted = CLOSE_HEIGHT / factor;
        float share = height == 0 ? 1 : Ease.damp(0, 1, 2 * EASE_RATE, seconds);
        height = Ease.mix(height, wanted, share);
        middle.set(Ease.mix(middle.x, at.dot(right), share), Ease.mix(middle.y, at.dot(up), share));
    }

    private ViewFit wholeView(ScreenArea frame) {
        float wanted = ViewFit.of(low, high, frame, aspect()).height() / zoom;
        return new ViewFit(
                (low.x + high.x) / 2 + panned.x + (1 - frame.left() - frame.right()) / 2 * wanted * aspect(),
                (low.y + high.y) / 2 + panned.y + (1 - frame.bottom() - frame.top()) / 2 * wanted,
                wanted);
    }

    private ViewFit playView(ScreenArea frame, Vector3f followed) {
        if (isClose) {
            float wanted = CLOSE_HEIGHT / playZoom;
            float x = followed.dot(right);
            float y = followed.dot(up) + ROOM_ABOVE;
            // It never leans down, as landmarks stand tall at the back.
            return new ViewFit(
                    x
                            + lean(x, playedLow.x, playedHigh.x, wanted * aspect())
                            + (1 - frame.left() - frame.right()) / 2 * wanted * aspect(),
                    y + Math.max(0, lean(y, playedLow.y, playedHigh.y, wanted)),
                    wanted);
        }
        if (!frame.equals(fittedFrame) || fittedAspect != aspect()) {
            fittedFrame = frame;
            fittedAspect = aspect();
            playedFit = ViewFit.of(playedLow, playedHigh, frame, aspect());
            if (playedFit.height() <= MAX_VIEW_HEIGHT) {
                playedFit = ViewFit.clearOfHud(played, playedLow, playedHigh, frame, aspect());
            }
        }
        if (playedFit.height() > MAX_VIEW_HEIGHT) {
            float wanted = FOLLOWING_HEIGHT / playZoom;
            return new ViewFit(
                    within(followed.dot(right), playedLow.x, playedHigh.x, wanted * aspect()),
                    within(followed.dot(up), playedLow.y, playedHigh.y, wanted),
                    wanted);
        }
        // The room to follow in grows from nothing with the zoom, so that the first notch does not jump.
        float wanted = playedFit.height() / playZoom;
        float room = STRAY * Math.max(0, playedFit.height() - wanted) / 2;
        return new ViewFit(
                FastMath.clamp(followed.dot(right), playedFit.x() - room * aspect(), playedFit.x() + room * aspect()),
                FastMath.clamp(followed.dot(up) + ROOM_ABOVE / 2, playedFit.y() - room, playedFit.y() + room),
                wanted);
    }

    /** How far a view of this size moves from a point toward the middle of the land, so that a shore is not half sky. */
    private static float lean(float point, float least, float most, float size) {
        return MAX_LEAN * size * FastMath.clamp((least + most - 2 * point) / Math.max(size, most - least), -1, 1);
    }

    /** The player's zoom, which keeps what is followed in view. A step is one notch of the wheel. */
    public void zoomOnFollowed(float steps) {
        playZoom = FastMath.clamp(playZoom * FastMath.pow(ZOOM_STEP, steps), MIN_PLAY_ZOOM, MAX_PLAY_ZOOM);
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
