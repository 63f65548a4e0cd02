package dev.emberfen.game.client.render.effect;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.draw.LightMap;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.content.look.ParticleSpec;
import dev.emberfen.game.content.map.Terrain;
import java.util.Arrays;
import java.util.Random;

/**
 * The particle system: sparks, smoke, debris, rings and flashes, from a pool of fixed size. A particle's position
 * depends only on its age, so it runs backwards as well as forwards.
 */
public final class Particles {
    private static final int MAX_PARTICLES = 2500;
    private static final float MIN_DRAG = 0.05f;

    /** The squares of the sizes that one frame paints add up to no more than this, so that large particles cannot stall it. */
    private static final float MAX_AREA = 900;

    private static final float RADIANS_PER_SECOND = 5;
    private static final float ARC_WIDTH = 0.03f;

    /** What a particle looks like. */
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
        /** A flat, four-pointed twinkle. */
        STAR,
        /** A jagged line: along all of its way if it moves, or else as long as its size. */
        ARC,
        /** A glow that fades. */
        GLOW,
        /** A burst of light, which is left out if there has just been one. */
        FLASH
    }

    /** One particle. Each setter returns it, so that it can be described in one expression. */
    public static final class Particle {
        private final Vector3f from = new Vector3f();
        private final Vector3f velocity = new Vector3f();
        private Kind kind = Kind.PUFF;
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
        private float circle;
        private int startColour;
        private int endColour;

        public Particle moving(float x, float y, float z) {
            velocity.set(x, y, z);
            return this;
        }

        public Particle falling(float gravity, float drag) {
            this.gravity = gravity;
            this.drag = Math.max(MIN_DRAG, drag);
            return this;
        }

        public Particle coloured(int startColour, int endColour, float opacity) {
            this.startColour = startColour;
            this.endColour = endColour;
            this.opacity = opacity;
            return this;
        }

        Particle delayed(float seconds) {
            delay = seconds;
            return this;
        }
    }

    private final Terrain terrain;
    private final EffectShapes shapes;
    private final LightMap light;
    private final FlashLimiter flashes;
    private final Bolts bolts;
    private final Random ambient = new Random(7);
    private final Random seeded = new Random(0);
    private final Particle[] pool = new Particle[MAX_PARTICLES];
    private final Affine frame = new Affine();
    private final Vector3f at = new Vector3f();
    private final Vector3f end = new Vector3f();
    private int count;
    private float areaLeft;

    /** How far what circles has turned, and how many have been set circling. */
    private float circleAngle;

    private int circled;
    private boolean backward;
    private boolean inEvent;
    private float eventAge;

    public Particles(Terrain terrain, EffectShapes shapes, LightMap light, FlashLimiter flashes, Bolts bolts) {
        this.bolts = bolts;
        this.flashes = flashes;
        this.terrain = terrain;
        this.shapes = shapes;
        this.light = light;
        Arrays.setAll(pool, i -> new Particle());
    }

    public float randomBetween(float least, float most) {
        return Ease.mix(least, most, (inEvent ? seeded : ambient).nextFloat());
    }

    float randomSpread(float spread) {
        return randomBetween(-spread, spread);
    }

    float randomIn(ParticleSpec.Range range) {
        return range.least() == range.most() ? range.least() : randomBetween(range.least(), range.most());
    }

    /** Whether something that happens {@code perSecond} happens in this frame. */
    public boolean chance(float perSecond, float seconds) {
        return ambient.nextFloat() < perSecond * Math.abs(seconds);
    }

    /** How many times something that happens {@code perSecond} happens in this frame. */
    public int spawnCount(float perSecond, float seconds) {
        return (int) (perSecond * Math.abs(seconds) + ambient.nextFloat());
    }

    /** Spawns the particles of an event that is this old. The same seed gives the same particles during a rewind. */
    public void ofEvent(long seed, float age, Runnable spawner) {
        seeded.setSeed(seed * 0x9e3779b97f4a7c15L);
        eventAge = age;
        inEvent = true;
        spawner.run();
        inEvent = false;
    }

    /** When a rewind starts, the particles of events are dropped, as the rewind will spawn them again. */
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

    /**
     * A new particle within {@code spread} of a point, {@code up} above it. When the pool is full it replaces another.
     */
    public Particle add(Kind kind, Vector3f point, float up, float spread, float size, float life) {
        Particle particle = pool[count < MAX_PARTICLES ? count++ : ambient.nextInt(MAX_PARTICLES)];
        particle.kind = kind;
        particle.from.set(point.x + randomSpread(spread), point.y + up, point.z + randomSpread(spread));
        particle.size = size;
        particle.life = life;
        particle.phase = randomBetween(0, FastMath.TWO_PI);
        particle.ofEvent = inEvent;
        particle.circle = 0;
        // Going backwards, smoke comes out of thin air and into its fire.
        particle.since = inEvent ? eventAge : backward ? life : 0;
        return particle.moving(0, 0, 0)
                .falling(0, 0)
                .coloured(0xffffff, 0xffffff, 1)
                .delayed(0);
    }

    /** Sets a particle circling. Those that start one after another are spaced round the circle, and do not bunch. */
    void circle(Particle particle, float radius) {
        particle.circle = radius;
        if (radius > 0 && !inEvent) {
            particle.phase = circleAngle + FastMath.TWO_PI * (0.4f * (circled++ % 5));
        }
    }

    /** As the other {@code add}, in the shape and colours that a look gives. */
    Particle add(ParticleSpec spec, Vector3f point, float up, float spread, float size, float life) {
        Kind kind = switch (spec.form()) {
            case PUFF -> Kind.PUFF;
            case WISP -> Kind.WISP;
            case BLAZE -> Kind.BLAZE;
            case CHIP -> Kind.CHIP;
            case SPARK -> Kind.SPARK;
            case STREAK -> Kind.STREAK;
            case RING -> Kind.RING;
            case FLASH -> Kind.FLASH;
            case STAR -> Kind.STAR;
            case ARC -> Kind.ARC;
        };
        return add(kind, point, up, spread, size, life)
                .coloured(spec.colour().from(), spec.colour().to(), spec.opacity());
    }

    public void draw(float seconds) {
        areaLeft = MAX_AREA;
        circleAngle = (circleAngle + seconds * RADIANS_PER_SECOND) % FastMath.TWO_PI;
        for (int i = count - 1; i >= 0; i--) {
            Particle particle = pool[i];
            particle.since += seconds;
            float age = particle.since - particle.delay;
            if (particle.since < 0 || (age >= particle.life && !backward)) {
                drop(i);
            } else if (age >= 0 && age < particle.life && particle.kind == Kind.FLASH) {
                // Checked when it first becomes visible, so that the limit holds in a rewind too.
                particle.kind = Kind.GLOW;
                if (!flashes.allow()) {
                    drop(i);
                }
            } else if (age >= 0 && age < particle.life && areaLeft > 0) {
                areaLeft -= particle.size * particle.size;
                paint(particle, place(particle, age), age / particle.life);
            }
        }
    }

    private void drop(int index) {
        Particle particle = pool[index];
        pool[index] = pool[--count];
        pool[count] = particle;
    }

    /** Sets {@link #at}, and returns how far it has turned. */
    private float place(Particle particle, float age) {
        float glide = (1 - FastMath.exp(-particle.drag * age)) / particle.drag;
        at.set(particle.velocity).multLocal(glide).addLocal(particle.from);
        at.y -= particle.gravity * (age - glide) / particle.drag;
        if (particle.circle > 0) {
            float angle = particle.phase + age * RADIANS_PER_SECOND;
            at.addLocal(particle.circle * FastMath.sin(angle), 0, particle.circle * FastMath.cos(angle));
        }
        if (particle.kind == Kind.CHIP) {
            float ground =
                    Math.min(particle.from.y, terrain.top(Math.round(at.x), Math.round(at.z))) + particle.size * 0.5f;
            float sunk = ground - at.y;
            at.y = sunk > 0 ? ground + 0.16f * Math.abs(FastMath.sin(sunk * 2.2f)) / (1 + sunk * sunk) : at.y;
        }
        return particle.phase + particle.velocity.length() * glide * 3;
    }

    private void arc(Particle particle, float progress) {
        int seed = Float.floatToIntBits(particle.phase);
        if (particle.velocity.lengthSquared() > 0) {
            end.set(particle.velocity).multLocal(particle.life * Math.min(1, 0.2f + progress * 5));
        } else {
            end.set(FastMath.sin(particle.phase), 0.7f * HashNoise.at(seed, 0, 0), FastMath.cos(particle.phase))
                    .multLocal(particle.size);
        }
        bolts.draw(
                particle.from,
                end.addLocal(particle.from),
                0.08f,
                seed + bolts.flicker(progress * particle.life),
                ARC_WIDTH * Ease.out(1 - progress),
                particle.startColour,
                particle.endColour);
    }

    private void paint(Particle particle, float turn, float progress) {
        int colour = Colours.mix(particle.startColour, particle.endColour, progress * 1.5f);
        frame.at(at.x, at.y, at.z);
        switch (particle.kind) {
            case PUFF -> {
                float size =
                        particle.size * Ease.out(progress * 3 + 0.15f) * (1 - 0.6f * Ease.smooth(progress * 2 - 1));
                shapes.puff.add(
                        frame.yaw(turn).scale(size), colour, particle.opacity * Ease.smooth((1 - progress) * 2), 0);
            }
            case WISP -> {
                float size = particle.size * (0.4f + 0.8f * progress);
                frame.move(0.07f * FastMath.sin(turn * 1.6f), 0, 0).roll(0.25f * FastMath.cos(turn * 1.6f));
                shapes.puff.add(
                        frame.scale(size * 0.6f, size * 1.7f, size * 0.6f),
                        colour,
                        particle.opacity * Ease.hump(Ease.out(progress * 0.8f) * 1.01f),
                        0);
            }
            case BLAZE ->
                shapes.blaze.add(
                        frame.yaw(turn)
                                .pitch(turn)
                                .scale(particle.size * Ease.out(progress * 5 + 0.2f) * Ease.out((1 - progress) * 0.8f)
                                        + 1e-4f),
                        colour,
                        1,
                        0);
            case CHIP ->
                shapes.chip.add(
                        frame.yaw(turn)
                                .pitch(turn * 1.3f)
                                .scale(particle.size * Ease.smooth((1 - progress) * 4) + 1e-4f),
                        colour,
                        1,
                        0);
            case SPARK ->
                shapes.spark.add(
                        frame.yaw(turn)
                                .scale(particle.size * Ease.out(progress * 8 + 0.2f) * Ease.out(1 - progress) + 1e-4f),
                        colour,
                        particle.opacity,
                        0);
            case STREAK ->
                shapes.spark.add(
                        frame.along(particle.velocity.x, particle.velocity.y, particle.velocity.z)
                                .scale(0.026f, 0.026f, particle.size * Ease.hump(progress) + 1e-3f),
                        colour,
                        particle.opacity,
                        0);
            case RING ->
                shapes.ring.add(
                        frame.scale(particle.size * Ease.out(progress * 1.4f + 0.05f)),
                        colour,
                        particle.opacity * Ease.smooth((1 - progress) * 1.6f),
                        0);
            case STAR ->
                shapes.star.add(
                        IsoCamera.facingViewer(frame)
                                .yaw(0.4f * FastMath.sin(particle.phase + progress * 4))
                                .scale(particle.size * Ease.out(progress * 6 + 0.1f) * Ease.out((1 - progress) * 1.5f)
                                        + 1e-4f),
                        colour,
                        particle.opacity,
                        0);
            case ARC -> arc(particle, progress);
            case GLOW, FLASH -> {
                shapes.halo.add(
                        IsoCamera.facingViewer(frame).scale(particle.size * (0.6f + 0.4f * Ease.out(progress))),
                        colour,
                        particle.opacity * (1 - progress),
                        0);
                light.glow(at, particle.size * 1.6f, particle.opacity * (1 - progress));
            }
        }
    }
}
