package dev.emberfen.game.feature.windfall;

import dev.emberfen.game.content.thing.Behaviour;

/**
 * Makes its level a round of Windfall.
 *
 * @param clock the seconds that the round lasts; 0 for as long as the hero does
 * @param ceiling its height above the floor
 * @param jitter the share by which a value in play may differ from its table's
 * @param haste how many times as fast a hastened hero walks
 */
public record Weather(float clock, float ceiling, float jitter, float haste, Gusts gusts)
        implements Behaviour.Controller {
    /** Each is a mean, in seconds but for {@code force}; {@code warning} is exact. */
    public record Gusts(float every, float warning, float lasts, float force) {}
}
