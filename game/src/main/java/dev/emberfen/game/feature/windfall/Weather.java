package dev.emberfen.game.feature.windfall;

import dev.emberfen.game.content.thing.Behaviour;

/**
 * The settings of a round of Windfall. A thing with this behaviour makes its level a round.
 *
 * @param clock the length of the round in seconds; 0 to last until the hero is defeated
 * @param ceiling its height above the floor
 * @param jitter the share by which a value in play may differ from its table's
 * @param haste the hero's speed multiplier while hastened
 */
public record Weather(float clock, float ceiling, float jitter, float haste, Gusts gusts)
        implements Behaviour.Controller {
    /** Gust settings, in seconds except for {@code force}. {@code warning} is exact, and the rest are means. */
    public record Gusts(float every, float warning, float lasts, float force) {}
}
