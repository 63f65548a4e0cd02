package dev.emberfen.game.platform;

/** What the game has to do differently on Windows. */
public final class Windows {
    private Windows() {}

    public static boolean isThisSystem() {
        return System.getProperty("os.name").startsWith("Windows");
    }
}
