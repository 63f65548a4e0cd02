package dev.emberfen.game.client.render.effect;

/** Limits flashes to three a second, the safe limit for photosensitive players. */
public final class FlashLimiter {
    private static final float MIN_GAP_SECONDS = 0.35f;

    private boolean enabled = true;
    private float sinceLast = Float.POSITIVE_INFINITY;

    /** Call once a frame, with real time, whichever way and however fast the game runs. */
    public void update(float realSeconds, boolean enabled) {
        sinceLast += realSeconds;
        this.enabled = enabled;
    }

    /** False for a player who has turned flashes off, for whom nothing should flicker either. */
    public boolean isEnabled() {
        return enabled;
    }

    public boolean allow() {
        boolean allowed = enabled && sinceLast >= MIN_GAP_SECONDS;
        sinceLast = allowed ? 0 : sinceLast;
        return allowed;
    }
}
