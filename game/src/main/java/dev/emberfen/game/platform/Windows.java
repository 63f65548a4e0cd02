package dev.emberfen.game.platform;

/** Detects whether the game is running on Windows. */
public final class Windows {
    private Windows() {}

    public static boolean isCurrentSystem() {
        return System.getProperty("os.name").startsWith("Windows");
    }
}
