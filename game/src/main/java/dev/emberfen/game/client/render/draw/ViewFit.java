package dev.emberfen.game.client.render.draw;

import com.jme3.math.Vector2f;
import java.util.List;

/**
 * A view of some points, in tiles across and up the screen.
 *
 * @param x the middle of the window, with {@code y}
 * @param height how many tiles high the window is
 */
record ViewFit(float x, float y, float height) {
    /** A small level is not blown up beyond this many tiles to the window's height. */
    private static final float MIN_HEIGHT = 7.5f;

    private static final float WIDENING = 1.015f;
    private static final int MAX_WIDENINGS = 20;
    /** Where in its spare room a view is tried, from the middle outward. */
    private static final float[] SHIFTS = {0, 0.25f, -0.25f, 0.5f, -0.5f, 0.75f, -0.75f, 1, -1};

    /** A corner of the window, by the signs of its sides, and how much of it is covered, in window heights. */
    private record HudCorner(int side, int end, float width, float height) {}

    /** The hearts, the buttons and the skills. */
    private static final List<HudCorner> HUD = List.of(
            new HudCorner(-1, 1, 0.24f, 0.1f), new HudCorner(1, 1, 0.43f, 0.12f), new HudCorner(1, -1, 0.49f, 0.15f));

    /** The closest view that has the box from {@code low} to {@code high} in the middle of a part of the window. */
    static ViewFit of(Vector2f low, Vector2f high, IsoCamera.ScreenArea frame, float aspect) {
        float height = Math.max(
                (high.y - low.y) / (frame.top() - frame.bottom()),
                (high.x - low.x) / (frame.right() - frame.left()) / aspect);
        return centred(low, high, frame, aspect, Math.max(MIN_HEIGHT, height));
    }

    /** As {@link #of}, but moved or widened until none of the points is under a corner of the HUD. */
    static ViewFit clearOfHud(
            List<Vector2f> points, Vector2f low, Vector2f high, IsoCamera.ScreenArea frame, float aspect) {
        ViewFit closest = of(low, high, frame, aspect);
        float height = closest.height;
        for (int widening = 0; widening < MAX_WIDENINGS; widening++, height *= WIDENING) {
            ViewFit centred = centred(low, high, frame, aspect, height);
            float spareX = (height * aspect * (frame.right() - frame.left()) - (high.x - low.x)) / 2;
            float spareY = (height * (frame.top() - frame.bottom()) - (high.y - low.y)) / 2;
            for (float across : SHIFTS) {
                for (float upward : SHIFTS) {
                    ViewFit fit = new ViewFit(centred.x + across * spareX, centred.y + upward * spareY, height);
                    if (points.stream().noneMatch(point -> fit.isUnderHud(point, aspect))) {
                        return fit;
                    }
                }
            }
        }
        return closest;
    }

    private static ViewFit centred(
            Vector2f low, Vector2f high, IsoCamera.ScreenArea frame, float aspect, float height) {
        return new ViewFit(
                (low.x + high.x) / 2 + (1 - frame.left() - frame.right()) / 2 * height * aspect,
                (low.y + high.y) / 2 + (1 - frame.bottom() - frame.top()) / 2 * height,
                height);
    }

    private boolean isUnderHud(Vector2f point, float aspect) {
        for (HudCorner corner : HUD) {
            if (corner.side * (point.x - x) / height > aspect / 2 - corner.width
                    && corner.end * (point.y - y) / height > 0.5f - corner.height) {
                return true;
            }
        }
        return false;
    }
}
