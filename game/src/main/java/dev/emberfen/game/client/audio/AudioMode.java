package dev.emberfen.game.client.audio;

/** What the player is doing, as far as the sound cares. */
public enum AudioMode {
    PLAYING,
    /** The title and the map: music and ambience, with the world muted. */
    MENU,
    /** Paused: the world is stopped, and the music lower. */
    PAUSED,
    REWINDING
}
