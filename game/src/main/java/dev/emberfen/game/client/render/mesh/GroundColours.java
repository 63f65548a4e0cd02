package dev.emberfen.game.client.render.mesh;

import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.content.pack.Theme.Tint;
import java.util.OptionalInt;

/** The colours of a tile's parts: the theme's, or shades of its ground's own colour if it has one. */
record GroundColours(Terrain terrain, Theme theme) {
    int of(Tile tile, Tint part) {
        OptionalInt own = terrain.type(tile).colour();
        if (own.isEmpty()) {
            return theme.colour(part);
        }
        float shade = switch (part) {
            case GRASS_LIGHT -> 1.06f;
            case GRASS_DARK -> 0.92f;
            case GRASS_EDGE, MORTAR, FORD_BED -> 0.78f;
            case DEEP_BED -> 0.5f;
            default -> 1;
        };
        return Colours.shade(own.getAsInt(), shade);
    }
}
