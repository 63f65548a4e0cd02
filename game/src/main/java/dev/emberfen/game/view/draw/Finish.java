package dev.emberfen.game.view.draw;

/** How a figure's surface looks at this moment. Each is from 0 to 1, and {@code heat} from -1. */
public final class Finish {
    public float heat;
    public float wet;
    public float soot;
    public float poison;
    public float flash;
    public float ice;
    public float opacity = 1;
    public float sway;
}
