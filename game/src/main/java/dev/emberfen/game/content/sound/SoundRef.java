package dev.emberfen.game.content.sound;

import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.yaml.NameRef;

/**
 * A use of a sound by its name.
 *
 * @param loops whether it is looped there, or played once
 */
public record SoundRef(String name, boolean loops, Place place) {
    public static SoundRef of(NameRef name, boolean loops) {
        return new SoundRef(Names.key(name.name()), loops, name.place());
    }
}
