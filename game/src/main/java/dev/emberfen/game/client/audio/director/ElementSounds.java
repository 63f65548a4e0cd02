package dev.emberfen.game.client.audio.director;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.game.content.sound.SoundTrigger;
import dev.emberfen.game.content.thing.DominantElement;
import java.util.List;

/** What each {@link DominantElement} sounds like. */
enum ElementSounds {
    BLAST(SoundTrigger.BLAST, SoundTrigger.SHOOT_HEAT, SoundTrigger.BLAST, SoundTrigger.ROLLING),
    HEAT(SoundTrigger.CAST_HEAT, SoundTrigger.SHOOT_HEAT, SoundTrigger.FLARE, SoundTrigger.ROARING),
    COLD(SoundTrigger.CAST_COLD, SoundTrigger.CAST_COLD, SoundTrigger.FREEZE, SoundTrigger.BLOWING),
    POISON(SoundTrigger.CAST_POISON, SoundTrigger.CAST_POISON, SoundTrigger.POISON, SoundTrigger.BUBBLING),
    WATER(SoundTrigger.CAST_WATER, SoundTrigger.CAST_WATER, SoundTrigger.SPLASH, SoundTrigger.POURING),
    WIND(SoundTrigger.CAST_WIND, SoundTrigger.SHOOT_WIND, SoundTrigger.CAST_WIND, SoundTrigger.BLOWING),
    KNOCK(SoundTrigger.KNOCK, SoundTrigger.THROW, SoundTrigger.KNOCK, SoundTrigger.RUNNING);

    final SoundTrigger cast;
    final SoundTrigger shot;
    final SoundTrigger hit;
    final SoundTrigger emitter;

    ElementSounds(SoundTrigger cast, SoundTrigger shot, SoundTrigger hit, SoundTrigger emitter) {
        this.cast = cast;
        this.shot = shot;
        this.hit = hit;
        this.emitter = emitter;
    }

    static ElementSounds of(List<Dose> doses) {
        return valueOf(DominantElement.of(doses).name());
    }
}
