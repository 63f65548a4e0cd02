package dev.emberfen.game.client.audio.director;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.game.client.audio.playback.SoundRequest;
import dev.emberfen.game.client.audio.synth.AudioUnits;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.sound.BandSounds;
import dev.emberfen.game.content.sound.LookSounds;
import dev.emberfen.game.content.sound.SoundRef;
import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a thing's sound into a request, with the pan and gain for its place in the level. */
record SoundScene(Sounds sounds, SimView sim) {
    /** The whole level is on the screen, so even the farthest thing keeps this much of its strength. */
    private static final float FAR_GAIN = 0.55f;

    private static final float NEAR = 6;

    /** A region is larger than the screen, and what is further from the hero than this is not heard. */
    private static final float EARSHOT = 18;

    /** Empty if nothing gives the thing a sound of that name. */
    Stream<SoundRequest> sound(SoundRef sound, Thing thing, float gain, float pitch) {
        return sounds.of(sound, thing.model(), thing.type()).stream()
                .map(patch -> new SoundRequest(patch, gain * nearness(thing.position()), pitch, pan(thing.position())));
    }

    Stream<SoundRequest> sound(SoundRef sound, Thing thing) {
        return sound(sound, thing, 1, 1);
    }

    Stream<SoundRequest> sound(SoundTrigger trigger, Thing thing, float gain, float pitch) {
        return sound(trigger.sound(), thing, gain, pitch);
    }

    Stream<SoundRequest> sound(SoundTrigger trigger, Thing thing) {
        return sound(trigger, thing, 1, 1);
    }

    /** The sounds of the element that most marks a mix. */
    BandSounds soundsOf(List<Dose> doses) {
        return doses.isEmpty()
                ? BandSounds.PLAIN
                : sounds.band(sim.level()
                        .rules()
                        .elements()
                        .dominant(doses)
                        .band()
                        .band()
                        .name());
    }

    /** The sounds of the look that shows a buff, if one does. */
    Optional<LookSounds> soundsOf(String buff) {
        return Optional.ofNullable(sim.level().rules().shows().get(buff)).map(look -> sounds.look(look.name()));
    }

    /** Screen right is x - z. */
    float pan(Vec3 at) {
        if (sim.level().isRegion()) {
            Vec3 away = at.minus(sim.hero().position());
            return AudioUnits.clamp((away.x() - away.z()) / EARSHOT, -1, 1);
        }
        Terrain terrain = sim.level().terrain();
        float middle = (terrain.width() - terrain.depth()) / 2f;
        float half = Math.max(NEAR, (terrain.width() + terrain.depth()) / 2f);
        return AudioUnits.clamp((at.x() - at.z() - middle) / half, -1, 1);
    }

    float nearness(Vec3 at) {
        float far = at.minus(sim.hero().position()).length() / NEAR;
        return sim.level().isRegion()
                ? Math.max(0, 1 - far * NEAR / EARSHOT)
                : FAR_GAIN + (1 - FAR_GAIN) / (1 + far * far);
    }
}
