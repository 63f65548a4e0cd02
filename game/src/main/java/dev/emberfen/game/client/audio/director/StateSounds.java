package dev.emberfen.game.client.audio.director;

import dev.emberfen.game.client.audio.playback.SoundRequest;
import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Posture;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Chooses the sounds that have no event: footsteps, creatures' calls, and things coming to rest. */
final class StateSounds {
    /** The tiles between footsteps. As in the animation, slow walkers take shorter steps, up to an ambling speed. */
    private static final float STRIDE = 0.59f;

    private static final float AMBLE = 0.8f;
    private static final float SLOWEST = 0.2f;
    private static final float TOUCHING = 0.12f;
    private static final int CALLS_EVERY = Ticks.of(14);
    private static final int CRIES_EVERY = Ticks.of(0.5);

    private final SoundScene scene;
    private final SplittableRandom random;

    /** How far each walker has yet to go to its next footfall. */
    private final Map<Integer, Float> strides = new HashMap<>();

    StateSounds(SoundScene scene, SplittableRandom random) {
        this.scene = scene;
        this.random = random;
    }

    /** Call once a tick for each thing that moves. */
    Stream<SoundRequest> of(Thing thing) {
        return switch (thing.motion().kind()) {
            case WALKING -> Stream.concat(footstep(thing, (Motion.Walking) thing.motion()), cry(thing));
            case SLIDING ->
                isBeingSetDown((Motion.Sliding) thing.motion())
                        ? scene.sound(SoundTrigger.BUMP, thing, 0.45f, 1)
                        : Stream.empty();
            case FIXED, FALLING, LOOSE, FLYING, CARRIED -> Stream.empty();
        };
    }

    private static boolean isBeingSetDown(Motion.Sliding slide) {
        return switch (slide.cause().kind()) {
            case PLACED, WEDGED -> slide.ticksLeft() == 1;
            case PUSHED, BLOWN -> false;
        };
    }

    private Stream<SoundRequest> footstep(Thing walker, Motion.Walking walking) {
        float speed =
                (float) Math.hypot(walking.velocity().x(), walking.velocity().z());
        if (speed < SLOWEST) {
            strides.remove(walker.id());
            return Stream.empty();
        }
        float left = strides.getOrDefault(walker.id(), STRIDE / 3) - (speed + Math.min(speed, AMBLE)) * Ticks.SECONDS;
        strides.put(walker.id(), left > 0 ? left : left + STRIDE);
        return left > 0 ? Stream.empty() : step(walker, AudioUnits.clamp(0.4f + speed / 5, 0, 1));
    }

    private Stream<SoundRequest> step(Thing walker, float force) {
        SimView sim = scene.sim();
        Terrain terrain = sim.level().terrain();
        Tile tile = walker.tile();
        float feet = walker.position().y();
        boolean hero = walker.type().has(Behaviour.Hero.class);
        if (feet < terrain.waterSurface(tile.x(), tile.y())) {
            return scene.sound(SoundTrigger.WADE, walker, hero ? force : force / 2, 1);
        }
        if (!hero) {
            return scene.sound(SoundTrigger.STEP, walker, force, 1);
        }
        for (Thing under : sim.thingsOn(tile)) {
            if (sim.has(under, Effect.Floor.class)) {
                return scene.sound(SoundTrigger.STEP_ICE, walker, force, 1);
            }
            if (under.id() != walker.id() && supports(under, feet)) {
                return scene.sound(SoundTrigger.TREAD, under, force, 1);
            }
        }
        // Otherwise feet that are well above the ground are falling.
        return feet > terrain.top(tile.x(), tile.y()) + 2 * TOUCHING
                ? Stream.empty()
                : scene.sound(
                        switch (terrain.ground(tile)) {
                            case GRASS -> SoundTrigger.STEP_GRASS;
                            case DIRT -> SoundTrigger.STEP_DIRT;
                            case ICE -> SoundTrigger.STEP_ICE;
                            case FORD, DEEP_WATER -> SoundTrigger.WADE;
                            case STONE, WALL, NOTHING -> SoundTrigger.STEP_STONE;
                        },
                        walker,
                        force,
                        1);
    }

    private static boolean supports(Thing under, float feet) {
        return under.is(body -> body.shape() == Body.BodyShape.STAIRS || Math.abs(under.top() - feet) < TOUCHING);
    }

    private Stream<SoundRequest> cry(Thing creature) {
        boolean panicking = creature.posture() == Posture.PANICKING;
        return random.nextInt(panicking ? CRIES_EVERY : CALLS_EVERY) == 0
                        && !scene.sim().has(creature, Effect.Still.class)
                ? scene.sound(panicking ? SoundTrigger.PANIC : SoundTrigger.CALL, creature)
                : Stream.empty();
    }
}
