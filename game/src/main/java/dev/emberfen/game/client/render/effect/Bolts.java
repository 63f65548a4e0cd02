package dev.emberfen.game.client.render.effect;

import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.HashNoise;
import java.util.Arrays;

/** Draws jagged arcs between two points. An arc's shape depends only on its seed, so it runs backwards too. */
public final class Bolts {
    private static final int MAX_SEGMENTS_IN_A_FRAME = 3000;
    private static final int MAX_SEGMENTS = 14;
    private static final float SEGMENTS_PER_TILE = 5;
    private static final float FLICKERS_PER_SECOND = 12;
    private static final float CALM_FLICKERS_PER_SECOND = 2;

    private final EffectShapes shapes;
    private final FlashLimiter flashes;
    private final Affine frame = new Affine();
    private final Vector3f[] corners = new Vector3f[MAX_SEGMENTS + 1];
    private int segmentsLeft;

    public Bolts(EffectShapes shapes, FlashLimiter flashes) {
        this.shapes = shapes;
        this.flashes = flashes;
        Arrays.setAll(corners, i -> new Vector3f());
    }

    /** Call once a frame. */
    public void begin() {
        segmentsLeft = MAX_SEGMENTS_IN_A_FRAME;
    }

    /** A number that changes each time that arcs should take a new shape. */
    int flicker(float clock) {
        return (int) Math.floor(clock * (flashes.isEnabled() ? FLICKERS_PER_SECOND : CALM_FLICKERS_PER_SECOND));
    }

    /** A bright core in a wider, fainter edge. Its middle is raised by {@code bow}. */
    void draw(Vector3f from, Vector3f to, float bow, int seed, float width, int core, int edge) {
        float length = from.distance(to);
        int segments = Math.min(MAX_SEGMENTS, 3 + (int) (length * SEGMENTS_PER_TILE));
        if (segmentsLeft < segments || length < 1e-3f) {
            return;
        }
        segmentsLeft -= segments;
        float jag = Math.min(0.13f, 0.05f + 0.07f * length);
        for (int i = 0; i <= segments; i++) {
            float along = (float) i / segments;
            float loose = i == 0 || i == segments ? 0 : jag;
            // Up and down by turns, since corners that are all by chance often lie in a line.
            float zigzag = ((i + seed) & 1) == 0 ? 1 : -0.6f;
            corners[i]
                    .interpolateLocal(from, to, along)
                    .addLocal(
                            loose * HashNoise.signed(seed, i, 0),
                            loose * zigzag * HashNoise.at(seed, i, 1) + bow * Ease.hump(along),
                            loose * HashNoise.signed(seed, i, 2));
        }
        stroke(segments, width * 2.6f, edge, 0.5f);
        stroke(segments, width, core, 1);
    }

    private void stroke(int segments, float width, int colour, float opacity) {
        for (int i = 0; i < segments; i++) {
            Vector3f a = corners[i];
            Vector3f b = corners[i + 1];
            float thick = width * (0.55f + 0.45f * Ease.hump((i + 0.5f) / segments));
            frame.at(a.x, a.y, a.z).along(b.x - a.x, b.y - a.y, b.z - a.z).move(0, 0, -thick / 4);
            shapes.bolt.add(frame.scale(thick, thick, a.distance(b) + thick / 2), colour, opacity, 0);
        }
    }
}
