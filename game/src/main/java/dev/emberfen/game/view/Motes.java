package dev.emberfen.game.view;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.game.content.Terrain;
import dev.emberfen.game.view.draw.IsoCamera;
import dev.emberfen.game.view.draw.LightMap;
import dev.emberfen.game.view.mesh.Affine;
import dev.emberfen.game.view.mesh.Colours;
import dev.emberfen.game.view.mesh.Ease;
import java.util.Arrays;
import java.util.Random;

/** Every short-lived speck: sparks, smoke, debris, rings and flashes. They come from a pool of fixed size. */
final class Motes {
    private static final int MOST = 2000;

    /** What a mote looks like. */
    enum Sort {
        /** A soft ball that swells and thins out. */
        PUFF,
        /** A thin, tall curl of smoke or steam. */
        WISP,
        /** A solid, faceted lump of fire that shrinks away. */
        BLAZE,
        /** A solid, tumbling chip that bounces on the ground. */
        CHIP,
        /** A bright point that dwindles. */
        SPARK,
        /** A flat ring that widens along the ground. */
        RING,
        /** A burst of light. */
        FLASH
    }

    /** One mote. Each setter returns it, so that it can be described in one expression. */
    static final class Mote {
        private final Vector3f at = new Vector3f();
        private final Vector3f velocity = new Vector3f();
        private Sort sort = Sort.PUFF;
        private float age;
        private float life;
        private float size;
        private float gravity;
        private float drag;
        private float opacity;
        private float phase;
        private int young;
        private int old;

        Mote moving(float x, float y, float z) {
            velocity.set(x, y, z);
            return this;
        }

        Mote falling(float gravity, float drag) {
            this.gravity = gravity;
            this.drag = drag;
            return this;
        }

        Mote coloured(int young, int old, float opacity) {
            this.young = young;
            this.old = old;
            this.opacity = opacity;
            return this;
        }

        Mote after(float seconds) {
            age = -seconds;
            return this;
        }
    }

    private final Terrain terrain;
    private final Brushes brushes;
    private final LightMap light;
    private final Random random = new Random(7);
    private final Mote[] pool = new Mote[MOST];
    private final Affine frame = new Affine();
    private int count;

    Motes(Terrain terrain, Brushes brushes, LightMap light) {
        this.terrain = terrain;
        this.brushes = brushes;
        this.light = light;
        Arrays.setAll(pool, i -> new Mote());
    }

    float between(float least, float most) {
        return Ease.mix(least, most, random.nextFloat());
    }

    float about(float spread) {
        return between(-spread, spread);
    }

    /** Whether something that happens {@code perSecond} happens in this frame. */
    boolean happens(float perSecond, float seconds) {
        return random.nextFloat() < perSecond * seconds;
    }

    /** A new mote within {@code spread} of a point, {@code up} above it. When the pool is full it replaces another. */
    Mote add(Sort sort, Vector3f at, float up, float spread, float size, float life) {
        Mote mote = pool[count < MOST ? count++ : random.nextInt(MOST)];
        mote.sort = sort;
        mote.at.set(at.x + about(spread), at.y + up, at.z + about(spread));
        mote.size = size;
        mote.life = life;
        mote.phase = between(0, FastMath.TWO_PI);
        return mote.moving(0, 0, 0)
                .falling(0, 0)
                .coloured(0xffffff, 0xffffff, 1)
                .after(0);
    }

    void draw(float seconds) {
        for (int i = count - 1; i >= 0; i--) {
            Mote mote = pool[i];
            mote.age += seconds;
            if (mote.age >= mote.life) {
                pool[i] = pool[--count];
                pool[count] = mote;
            } else if (mote.age >= 0) {
                move(mote, seconds);
                paint(mote, mote.age / mote.life);
            }
        }
    }

    private void move(Mote mote, float seconds) {
        Vector3f velocity = mote.velocity.multLocal(FastMath.exp(-mote.drag * seconds));
        velocity.y -= mote.gravity * seconds;
        mote.at.addLocal(velocity.x * seconds, velocity.y * seconds, velocity.z * seconds);
        float ground = terrain.top(Math.round(mote.at.x), Math.round(mote.at.z)) + mote.size * 0.5f;
        if (mote.sort == Sort.CHIP && mote.at.y < ground && mote.at.y > ground - 0.4f && velocity.y < 0) {
            mote.at.y = ground;
            velocity.multLocal(0.5f, -0.35f, 0.5f);
        }
        mote.phase += velocity.length() * seconds * 3;
    }

    private void paint(Mote mote, float done) {
        int colour = Colours.mix(mote.young, mote.old, done * 1.5f);
        frame.at(mote.at.x, mote.at.y, mote.at.z);
        switch (mote.sort) {
            case PUFF -> {
                float size = mote.size * Ease.out(done * 3 + 0.15f) * (1 - 0.6f * Ease.smooth(done * 2 - 1));
                brushes.puff.add(
                        frame.yaw(mote.phase).scale(size), colour, mote.opacity * Ease.smooth((1 - done) * 2), 0);
            }
            case WISP -> {
                float size = mote.size * (0.4f + 0.8f * done);
                frame.move(0.07f * FastMath.sin(mote.phase * 1.6f), 0, 0).roll(0.25f * FastMath.cos(mote.phase * 1.6f));
                brushes.puff.add(
                        frame.scale(size * 0.6f, size * 1.7f, size * 0.6f),
                        colour,
                        mote.opacity * Ease.hump(Ease.out(done * 0.8f) * 1.01f),
                        0);
            }
            case BLAZE ->
                brushes.blaze.add(
                        frame.yaw(mote.phase)
                                .pitch(mote.phase)
                                .scale(mote.size * Ease.out(done * 5 + 0.2f) * Ease.out((1 - done) * 0.8f) + 1e-4f),
                        colour,
                        1,
                        0);
            case CHIP ->
                brushes.chip.add(
                        frame.yaw(mote.phase)
                                .pitch(mote.phase * 1.3f)
                                .scale(mote.size * Ease.smooth((1 - done) * 4) + 1e-4f),
                        colour,
                        1,
                        0);
            case SPARK ->
                brushes.spark.add(
                        frame.yaw(mote.phase).scale(mote.size * Ease.out(done * 8 + 0.2f) * Ease.out(1 - done) + 1e-4f),
                        colour,
                        mote.opacity,
                        0);
            case RING ->
                brushes.ring.add(
                        frame.scale(mote.size * Ease.out(done * 1.4f + 0.05f)),
                        colour,
                        mote.opacity * Ease.smooth((1 - done) * 1.6f),
                        0);
            case FLASH -> {
                brushes.halo.add(
                        IsoCamera.facingViewer(frame).scale(mote.size * (0.6f + 0.4f * Ease.out(done))),
                        colour,
                        mote.opacity * (1 - done),
                        0);
                light.glow(mote.at, mote.size * 1.6f, mote.opacity * (1 - done));
            }
        }
    }
}
