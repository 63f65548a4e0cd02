package dev.emberfen.game.audio;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Moment;
import dev.emberfen.game.content.Sounds;
import dev.emberfen.game.content.Terrain;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Thing;
import java.util.stream.Stream;

/** A level as it is heard: which sound a thing makes, on which side, and how near. */
record Stage(Sounds sounds, Simulation sim) {
    /** The whole level is on the screen, so even the farthest thing keeps this much of its strength. */
    private static final float FARTHEST = 0.55f;

    private static final float NEAR = 6;

    /** Empty if nothing gives the thing a sound for that moment. */
    Stream<Play> sound(Moment moment, Thing thing, float gain, float pitch) {
        return sounds.of(moment, thing.model(), thing.type()).stream()
                .map(patch -> new Play(patch, gain * nearness(thing.position()), pitch, pan(thing.position())));
    }

    Stream<Play> sound(Moment moment, Thing thing) {
        return sound(moment, thing, 1, 1);
    }

    /** Screen right is x - z. */
    float pan(Vec3 at) {
        Terrain terrain = sim.level().terrain();
        float middle = (terrain.width() - terrain.depth()) / 2f;
        float half = Math.max(NEAR, (terrain.width() + terrain.depth()) / 2f);
        return Units.clamp((at.x() - at.z() - middle) / half, -1, 1);
    }

    float nearness(Vec3 at) {
        float far = at.minus(sim.hero().position()).length() / NEAR;
        return FARTHEST + (1 - FARTHEST) / (1 + far * far);
    }
}
