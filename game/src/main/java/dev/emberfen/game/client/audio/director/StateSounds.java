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

/** Chooses the sounds that no event tells of: footsteps, the cries of creatures, and things coming to rest. */
final class StateSounds {
    /** The tiles from one footfall to the next. As in the picture, slow legs take shorter steps, up to an amble. */
    private static final float STRIDE = 0.59f;

    private static final float AMBLE = 0.8f;
    private static final float SLOWEST = 0.2f;
    private static final float TOUCHING = 0.12f;
    private static final int CALLS_EVERY = Ticks.of(14);
    private static final int CRIES_EVERY = Ticks.of(0.5);

    private final SoundScene stage;
    private final SplittableRandom random;

    /** How far each walker has yet to go to its next footfall. */
    private final Map<Integer, Float> strides = new HashMap<>();

    StateSounds(SoundScene stage, SplittableRandom random) {
        this.stage = stage;
        this.random = random;
    }

    /** Call once a tick for each thing that moves. */
    Stream<SoundRequest> of(Thing thing) {
        if (thing.motion() instanceof Motion.Walking walking) {
            return Stream.concat(footfall(thing, walking), cry(thing));
        }
        boolean setDown = thing.motion() instanceof Motion.Sliding slide
                && slide.ticksLeft() == 1
                && (slide.drive() instanceof Motion.SlideCause.Placed
                        || slide.drive() instanceof Motion.SlideCause.Wedged);
        return setDown ? stage.sound(SoundTrigger.BUMP, thing, 0.45f, 1) : Stream.empty();
    }

    private Stream<SoundRequest> footfall(Thing walker, Motion.Walking walking) {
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
        SimView sim = stage.sim();
        Terrain terrain = sim.level().terrain();
        Tile tile = walker.tile();
        float feet = walker.position().y();
        boolean hero = walker.type().has(Behaviour.Hero.class);
        if (feet < terrain.waterSurface(tile.x(), tile.y())) {
            return stage.sound(SoundTrigger.WADE, walker, hero ? force : force / 2, 1);
        }
        if (!hero) {
            return stage.sound(SoundTrigger.STEP, walker, force, 1);
        }
        for (Thing under : sim.thingsOn(tile)) {
            if (sim.has(under, Effect.Floor.class)) {
                return stage.sound(SoundTrigger.STEP_ICE, walker, force, 1);
            }
            if (under.id() != walker.id() && bears(under, feet)) {
                return stage.sound(SoundTrigger.TREAD, under, force, 1);
            }
        }
        // Otherwise feet that are well above the ground are falling.
        return feet > terrain.top(tile.x(), tile.y()) + 2 * TOUCHING
                ? Stream.empty()
                : stage.sound(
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

    private static boolean bears(Thing under, float feet) {
        return under.is(body -> body.shape() == Body.BodyShape.STAIRS || Math.abs(under.top() - feet) < TOUCHING);
    }

    private Stream<SoundRequest> cry(Thing creature) {
        boolean panicking = creature.posture() == Posture.PANICKING;
        return random.nextInt(panicking ? CRIES_EVERY : CALLS_EVERY) == 0
                        && !stage.sim().has(creature, Effect.Still.class)
                ? stage.sound(panicking ? SoundTrigger.PANIC : SoundTrigger.CALL, creature)
                : Stream.empty();
    }
}
