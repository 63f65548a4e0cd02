package dev.emberfen.game.audio;

import com.jme3.audio.AudioRenderer;

/** An open sound device. */
public interface SoundOutput extends AutoCloseable {
    AudioRenderer renderer();

    /** False for good once it has been unplugged. */
    boolean isConnected();

    @Override
    void close();
}
