package dev.emberfen.game.audio;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.game.content.Essence;
import dev.emberfen.game.content.Moment;
import java.util.List;

/** What each {@link Essence} sounds like. */
enum Timbre {
    BLAST(Moment.BLAST, Moment.SHOOT_HEAT, Moment.BLAST, Moment.ROLLING),
    HEAT(Moment.CAST_HEAT, Moment.SHOOT_HEAT, Moment.FLARE, Moment.ROARING),
    COLD(Moment.CAST_COLD, Moment.CAST_COLD, Moment.FREEZE, Moment.BLOWING),
    POISON(Moment.CAST_POISON, Moment.CAST_POISON, Moment.POISON, Moment.BUBBLING),
    WATER(Moment.CAST_WATER, Moment.CAST_WATER, Moment.SPLASH, Moment.POURING),
    WIND(Moment.CAST_WIND, Moment.SHOOT_WIND, Moment.CAST_WIND, Moment.BLOWING),
    KNOCK(Moment.KNOCK, Moment.THROW, Moment.KNOCK, Moment.RUNNING);

    final Moment cast;
    final Moment shot;
    final Moment hit;
    final Moment spout;

    Timbre(Moment cast, Moment shot, Moment hit, Moment spout) {
        this.cast = cast;
        this.shot = shot;
        this.hit = hit;
        this.spout = spout;
    }

    static Timbre of(List<Dose> doses) {
        return valueOf(Essence.of(doses).name());
    }
}
