package dev.emberfen.game.content.yaml;

import dev.emberfen.elements.core.Place;

/** A name and where it was written, for one that is looked up later, such as a theme's or a sound's. */
public record NameRef(String name, Place place) {
    public static NameRef of(YamlValue value) {
        return new NameRef(value.text(), value.place());
    }
}
