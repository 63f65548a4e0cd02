package dev.emberfen.game.client.render.mesh;

import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.pack.Theme;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Drains a theme of its colour and its flowers, for a region that is not yet restored. */
public final class Blight {
    /** What every colour sinks toward. */
    public static final int GLOOM = 0x4d4566;

    private Blight() {}

    /** {@code restored} is from 0 to 1. */
    public static Theme on(Theme theme, float restored) {
        if (restored >= 1) {
            return theme;
        }
        Map<Theme.Tint, Integer> colours = new HashMap<>();
        theme.colours().forEach((tint, colour) -> colours.put(tint, drained(colour, 1 - restored)));
        Map<Ground, List<Theme.Decoration>> strewn = new HashMap<>();
        theme.decorations()
                .forEach((ground, all) -> strewn.put(
                        ground,
                        all.stream()
                                .map(each -> new Theme.Decoration(
                                        each.model(),
                                        each.count() * (each.patchy() ? restored * restored : 0.3f + 0.7f * restored),
                                        each.patchy()))
                                .toList()));
        return new Theme(theme.name(), colours, theme.petals(), strewn, theme.swaps(), theme.emblem());
    }

    private static int drained(int colour, float share) {
        float light = 0.3f * Colours.red(colour) + 0.55f * Colours.green(colour) + 0.15f * Colours.blue(colour);
        return Colours.mix(Colours.mix(colour, Colours.shade(0xffffff, light), 0.5f * share), GLOOM, 0.36f * share);
    }
}
