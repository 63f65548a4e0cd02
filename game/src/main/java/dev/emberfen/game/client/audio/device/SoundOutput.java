package dev.emberfen.game.client.audio.device;

import com.jme3.audio.AudioRenderer;

/** An open sound device. */
public interface SoundOutput extends AutoCloseable {
    AudioRenderer renderer();

    /** False for good once it has been unplugged. */
    boolean isConnected();

    @Override
    void close();
}
