package dev.emberfen.game.client.ui.widget;

/** Where a child sits in its parent. */
public enum Align {
    TOP_LEFT(0, 0),
    TOP(0.5f, 0),
    LEFT(0, 0.5f),
    CENTRE(0.5f, 0.5f);

    /** The share of the spare width that is left of the child. */
    final float across;
    /** The share of the spare height that is above the child. */
    final float down;

    Align(float across, float down) {
        this.across = across;
        this.down = down;
    }
}
