package dev.emberfen.game.content.sound;

import dev.emberfen.elements.core.Place;
import java.util.Locale;

/** The events that play a sound in every pack. {@code docs/sounds.md} says when each happens. */
public enum SoundTrigger {
    STEP_GRASS,
    STEP_DIRT,
    STEP_STONE,
    STEP_ICE,
    WADE,
    TREAD,
    STEP,
    STRIKE,
    HOLD_OUT,
    LIFT,
    DROP,
    THROW,
    PUSH,
    CAST,
    CAST_PLAIN,
    SHOOT_PLAIN,
    HIT_PLAIN,
    KNOCK,
    SPLASH,
    BUMP,
    BREAK,
    SPEND,
    FALL,
    ON,
    OFF,
    MAKE,
    CALL,
    PANIC,
    NOTICE,
    CHARGE,
    HURT,
    CATCH,
    HEAL,
    POWER,
    TIER,
    GUST,
    WIN,
    DEFEAT,
    LOST,
    CUE_MOVE,
    CUE_ACCEPT,
    CUE_BACK,
    CUE_REFUSE,
    CUE_TOGGLE,
    CUE_SLIDE,
    CUE_PAUSE,
    CUE_COUNT,
    CUE_GO,
    CUE_DISCOVERY,
    CUE_RESTART,
    CUE_SKILL,
    // From here on they are loops.
    HUMMING,
    ROLLING,
    SLIDING,
    RUNNING,
    REWINDING;

    /** The sound that it plays, which has its name. */
    public SoundRef sound() {
        return new SoundRef(
                name().toLowerCase(Locale.ROOT).replace('_', '-'), compareTo(HUMMING) >= 0, new Place("sounds", 0));
    }
}
