package dev.emberfen.game.content.thing;

import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Elements;
import java.util.Comparator;
import java.util.List;

/** The most striking element of a mix, by which the mix is drawn and heard. */
public enum DominantElement {
    BLAST(0xffd98a),
    HEAT(0xffb638),
    COLD(0xa8e2ff),
    POISON(0xd59af0),
    WATER(0x6fd0e8),
    WIND(0xf4fff6),
    KNOCK(0xfff0c0);

    private final int colour;

    DominantElement(int colour) {
        this.colour = colour;
    }

    public int colour() {
        return colour;
    }

    public static DominantElement of(List<Dose> doses) {
        return doses.stream()
                .map(DominantElement::of)
                .min(Comparator.naturalOrder())
                .orElse(WIND);
    }

    private static DominantElement of(Dose dose) {
        Element element = dose.element();
        if (element.equals(Elements.TEMPERATURE)) {
            return dose.amount() > 0 ? HEAT : COLD;
        }
        if (element.equals(Elements.IMPACT)) {
            return dose.amount() >= 3 ? BLAST : KNOCK;
        }
        return element.equals(Elements.POISON) ? POISON : element.equals(Elements.WATER) ? WATER : WIND;
    }
}
