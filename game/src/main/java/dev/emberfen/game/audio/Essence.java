package dev.emberfen.game.audio;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.content.Moment;
import java.util.Comparator;
import java.util.List;

/** What a mix of elements sounds like: that of the most striking one in it. */
enum Essence {
    BLAST(Moment.BLAST, Moment.SHOOT_HEAT, Moment.BLAST, Moment.ROLLING),
    HEAT(Moment.CAST_HEAT, Moment.SHOOT_HEAT, Moment.FLARE, Moment.ROARING),
    COLD(Moment.CAST_COLD, Moment.CAST_COLD, Moment.FREEZE, Moment.BLOWING),
    POISON(Moment.CAST_POISON, Moment.CAST_POISON, Moment.POISON, Moment.BUBBLING),
    WATER(Moment.CAST_WATER, Moment.CAST_WATER, Moment.SPLASH, Moment.POURING),
    WIND(Moment.CAST_WIND, Moment.SHOOT_WIND, Moment.CAST_WIND, Moment.BLOWING),
    KNOCK(Moment.KNOCK, Moment.THROW, Moment.KNOCK, Moment.RUNNING);

    private static final int BLAST_IMPACT = 3;

    final Moment cast;
    final Moment shot;
    final Moment hit;
    final Moment spout;

    Essence(Moment cast, Moment shot, Moment hit, Moment spout) {
        this.cast = cast;
        this.shot = shot;
        this.hit = hit;
        this.spout = spout;
    }

    static Essence of(List<Dose> doses) {
        return doses.stream().map(Essence::of).min(Comparator.naturalOrder()).orElse(WIND);
    }

    private static Essence of(Dose dose) {
        Element element = dose.element();
        if (element.equals(Elements.TEMPERATURE)) {
            return dose.amount() > 0 ? HEAT : COLD;
        }
        if (element.equals(Elements.IMPACT)) {
            return dose.amount() >= BLAST_IMPACT ? BLAST : KNOCK;
        }
        return element.equals(Elements.POISON) ? POISON : element.equals(Elements.WATER) ? WATER : WIND;
    }
}
