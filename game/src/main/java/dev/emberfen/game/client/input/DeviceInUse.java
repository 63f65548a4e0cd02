package dev.emberfen.game.client.input;

import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.session.settings.Settings;

/** Which of the mouse, the keys and a gamepad the player is using, for aiming and for the prompts. */
public final class DeviceInUse {
    /** A pointer that has lain still for this long stops aiming when the player walks with the keys. */
    private static final float IDLE_POINTER_SECONDS = 3;

    /** After so many clicks with no step by the keys, the player has gone back to the mouse alone. */
    private static final int CLICKS_TO_FORGET_KEYS = 4;

    private final Settings settings;
    private float pointerStill;
    private boolean pointing;
    private boolean onPad;
    private int clicksSinceKeys = CLICKS_TO_FORGET_KEYS;
    private boolean mouseUsed;
    private boolean overButton;
    private boolean pointerSpent;

    DeviceInUse(Settings settings) {
        this.settings = settings;
    }

    void update(float seconds, boolean stickPushed) {
        onPad |= stickPushed;
        pointing &= !stickPushed;
        pointerStill += seconds;
    }

    void used(Input input) {
        onPad = input.isPad();
        pointing = input.isMouse() || (pointing && !onPad);
        pointerStill = input.isMouse() ? 0 : pointerStill;
        mouseUsed |= input.isMouse();
        clicksSinceKeys += input.isMouse() ? 1 : 0;
    }

    void pointerMoved() {
        pointing = true;
        onPad = false;
        mouseUsed = true;
        pointerSpent = false;
        pointerStill = 0;
    }

    void walkedWithKeys() {
        clicksSinceKeys = 0;
        pointing &= pointerStill < IDLE_POINTER_SECONDS;
    }

    /** Whether the player's eye is likely to be on the pointer. */
    boolean isPointerFresh() {
        return pointing && !pointerSpent && pointerStill < IDLE_POINTER_SECONDS;
    }

    void setPointing(boolean now) {
        pointing = now;
    }

    /** A pointer is spent while it still lies on what it has just cast or thrown at. */
    void setPointerSpent(boolean spent) {
        pointerSpent = spent;
    }

    boolean isPointerSpent() {
        return pointerSpent;
    }

    public void setPointerOverButton(boolean over) {
        overButton = over;
    }

    boolean isPointerOverButton() {
        return overButton;
    }

    /** Whether aiming follows the mouse, because it was used more recently than the keys or a gamepad. */
    public boolean isPointing() {
        return pointing;
    }

    /** Seconds since the mouse was last used. */
    public float pointerStill() {
        return pointerStill;
    }

    public boolean isOnPad() {
        return onPad;
    }

    boolean isClickToWalk() {
        return !settings.is(Option.CLICK_TO_WALK, "off");
    }

    /** Whether the player may have no keys to hand, and so needs buttons on the screen. */
    public boolean isMouseOnly() {
        return mouseUsed
                && !onPad
                && isClickToWalk()
                && (clicksSinceKeys >= CLICKS_TO_FORGET_KEYS || settings.is(Option.CLICK_TO_WALK, "on"));
    }
}
