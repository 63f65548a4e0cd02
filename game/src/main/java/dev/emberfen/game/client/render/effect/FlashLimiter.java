package dev.emberfen.game.client.render.effect;

/** Lets a chain of blasts flash at most three times a second, which is the limit for those who are sensitive to it. */
public final class FlashLimiter {
    private static final float APART = 0.35f;

    private boolean wanted = true;
    private float sinceLast = Float.POSITIVE_INFINITY;

    /** Call once a frame. Time counts as it is seen, whichever way and however fast the game runs. */
    public void pass(float realSeconds, boolean wanted) {
        sinceLast += realSeconds;
        this.wanted = wanted;
    }

    public boolean allow() {
        boolean allowed = wanted && sinceLast >= APART;
        sinceLast = allowed ? 0 : sinceLast;
        return allowed;
    }
}
