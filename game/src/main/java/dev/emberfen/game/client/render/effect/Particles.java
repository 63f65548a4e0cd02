package dev.emberfen.game.client.render.effect;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.draw.LightMap;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.map.Terrain;
import java.util.Arrays;
import java.util.Random;

/**
 * Every short-lived speck: sparks, smoke, debris, rings and flashes. They come from a pool of fixed size. Where one is
 * depends only on its age, so they run backwards as well as forwards.
 */
public final class Particles {
    private static final int MOST = 2500;
    private static final float LEAST_DRAG = 0.05f;

    /** What a mote looks like. */
    public enum Kind {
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
        /** A thin line that lies along its way. */
        STREAK,
        /** A flat ring that widens along the ground. */
        RING,
        /** A glow that fades. */
        GLOW,
        /** A burst of light, which is left out if there has just been one. */
        FLASH
    }

    /** One mote. Each setter returns it, so that it can be described in one expression. */
    public static final class Mote {
        private final Vector3f from = new Vector3f();
        private final Vector3f velocity = new Vector3f();
        private Kind sort = Kind.PUFF;
        private boolean ofEvent;
        /** Seconds since what caused it. */
        private float since;

        private float delay;
        private float life;
        private float size;
        private float gravity;
        private float drag;
        private float opacity;
        private float phase;
        private int young;
        private int old;

        public Mote moving(float x, float y, float z) {
            velocity.set(x, y, z);
            return this;
        }

        public Mote falling(float gravity, float drag) {
            this.gravity = gravity;
            this.drag = Math.max(LEAST_DRAG, drag);
            return this;
        }

        public Mote coloured(int young, int old, float opacity) {
            this.young = young;
            this.old = old;
            this.opacity = opacity;
            return this;
        }

        Mote after(float seconds) {
            delay = seconds;
            return this;
        }
    }

    private final Terrain terrain;
    private final EffectShapes shapes;
    private final LightMap light;
    private final FlashLimiter flashes;
    private final Random ambient = new Random(7);
    private final Random seeded = new Random(0);
    private final Mote[] pool = new Mote[MOST];
    private final Affine frame = new Affine();
    private final Vector3f at = new Vector3f();
    private int count;
    private boolean backward;
    private boolean inEvent;
    private float eventAge;

    public Particles(Terrain terrain, EffectShapes shapes, LightMap light, FlashLimiter flashes) {
        this.flashes = flashes;
        this.terrain = terrain;
        this.shapes = shapes;
        this.light = light;
        Arrays.setAll(pool, i -> new Mote());
    }

    public float between(float least, float most) {
        return Ease.mix(least, most, (inEvent ? seeded : ambient).nextFloat());
    }

    float about(float spread) {
        return between(-spread, spread);
    }

    /** Whether something that happens {@code perSecond} happens in this frame. */
    public boolean happens(float perSecond, float seconds) {
        return ambient.nextFloat() < perSecond * Math.abs(seconds);
    }

    /** How many times something that happens {@code perSecond} happens in this frame. */
    public int times(float perSecond, float seconds) {
        return (int) (perSecond * Math.abs(seconds) + ambient.nextFloat());
    }

    /** Makes the motes of an event that is this old. The same seed gives the same motes, when it is recalled. */
    public void ofEvent(long seed, float age, Runnable maker) {
        seeded.setSeed(seed * 0x9e3779b97f4a7c15L);
        eventAge = age;
        inEvent = true;
        maker.run();
        inEvent = false;
    }

    /** On turning back, the motes of events are dropped, as those are about to be recalled. */
    public void runBackward(boolean now) {
        if (now && !backward) {
            for (int i = count - 1; i >= 0; i--) {
                if (pool[i].ofEvent) {
                    drop(i);
                }
            }
        }
        backward = now;
    }

    public void clear() {
        count = 0;
    }

    /** A new mote within {@code spread} of a point, {@code up} above it. When the pool is full it replaces another. */
    public Mote add(Kind sort, Vector3f point, float up, float spread, float size, float life) {
        Mote mote = pool[count < MOST ? count++ : ambient.nextInt(MOST)];
        mote.sort = sort;
        mote.from.set(point.x + about(spread), point.y + up, point.z + about(spread));
        mote.size = size;
        mote.life = life;
        mote.phase = between(0, FastMath.TWO_PI);
        mote.ofEvent = inEvent;
        // Going backwards, smoke comes out of thin air and into its fire.
        mote.since = inEvent ? eventAge : backward ? life : 0;
        return mote.moving(0, 0, 0)
                .falling(0, 0)
                .coloured(0xffffff, 0xffffff, 1)
                .after(0);
    }

    public void draw(float seconds) {
        for (int i = count - 1; i >= 0; i--) {
            Mote mote = pool[i];
            mote.since += seconds;
            float age = mote.since - mote.delay;
            if (mote.since < 0 || (age >= mote.life && !backward)) {
                drop(i);
            } else if (age >= 0 && age < mote.life && mote.sort == Kind.FLASH) {
                // Judged when it is first to be seen, so that the limit holds in a rewind too.
                mote.sort = Kind.GLOW;
                if (!flashes.allow()) {
                    drop(i);
                }
            } else if (age >= 0 && age < mote.life) {
                paint(mote, place(mote, age), age / mote.life);
            }
        }
    }

    private void drop(int index) {
        Mote mote = pool[index];
        pool[index] = pool[--count];
        pool[count] = mote;
    }

    /** Sets {@link #at}, and returns how far it has turned. */
    private float place(Mote mote, float age) {
        float glide = (1 - FastMath.exp(-mote.drag * age)) / mote.drag;
        at.set(mote.velocity).multLocal(glide).addLocal(mote.from);
        at.y -= mote.gravity * (age - glide) / mote.drag;
        if (mote.sort == Kind.CHIP) {
            float ground = Math.min(mote.from.y, terrain.top(Math.round(at.x), Math.round(at.z))) + mote.size * 0.5f;
            float sunk = ground - at.y;
            at.y = sunk > 0 ? ground + 0.16f * Math.abs(FastMath.sin(sunk * 2.2f)) / (1 + sunk * sunk) : at.y;
        }
        return mote.phase + mote.velocity.length() * glide * 3;
    }

    private void paint(Mote mote, float turn, float done) {
        int colour = Colours.mix(mote.young, mote.old, done * 1.5f);
        frame.at(at.x, at.y, at.z);
        switch (mote.sort) {
            case PUFF -> {
                float size = mote.size * Ease.out(done * 3 + 0.15f) * (1 - 0.6f * Ease.smooth(done * 2 - 1));
                shapes.puff.add(frame.yaw(turn).scale(size), colour, mote.opacity * Ease.smooth((1 - done) * 2), 0);
            }
            case WISP -> {
                float size = mote.size * (0.4f + 0.8f * done);
                frame.move(0.07f * FastMath.sin(turn * 1.6f), 0, 0).roll(0.25f * FastMath.cos(turn * 1.6f));
                shapes.puff.add(
                        frame.scale(size * 0.6f, size * 1.7f, size * 0.6f),
                        colour,
                        mote.opacity * Ease.hump(Ease.out(done * 0.8f) * 1.01f),
                        0);
            }
            case BLAZE ->
                shapes.blaze.add(
                        frame.yaw(turn)
                                .pitch(turn)
                                .scale(mote.size * Ease.out(done * 5 + 0.2f) * Ease.out((1 - done) * 0.8f) + 1e-4f),
                        colour,
                        1,
                        0);
            case CHIP ->
                shapes.chip.add(
                        frame.yaw(turn).pitch(turn * 1.3f).scale(mote.size * Ease.smooth((1 - done) * 4) + 1e-4f),
                        colour,
                        1,
                        0);
            case SPARK ->
                shapes.spark.add(
                        frame.yaw(turn).scale(mote.size * Ease.out(done * 8 + 0.2f) * Ease.out(1 - done) + 1e-4f),
                        colour,
                        mote.opacity,
                        0);
            case STREAK ->
                shapes.spark.add(
                        frame.along(mote.velocity.x, mote.velocity.y, mote.velocity.z)
                                .scale(0.026f, 0.026f, mote.size * Ease.hump(done) + 1e-3f),
                        colour,
                        mote.opacity,
                        0);
            case RING ->
                shapes.ring.add(
                        frame.scale(mote.size * Ease.out(done * 1.4f + 0.05f)),
                        colour,
                        mote.opacity * Ease.smooth((1 - done) * 1.6f),
                        0);
            case GLOW, FLASH -> {
                shapes.halo.add(
                        IsoCamera.facingViewer(frame).scale(mote.size * (0.6f + 0.4f * Ease.out(done))),
                        colour,
                        mote.opacity * (1 - done),
                        0);
                light.glow(at, mote.size * 1.6f, mote.opacity * (1 - done));
            }
        }
    }
}
