package dev.emberfen.game.client.audio.playback;

import com.jme3.audio.AudioData;
import com.jme3.audio.AudioParam;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import com.jme3.math.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * One clip or stream that is playing. It replaces the engine's {@code AudioNode}, which finds its renderer through a
 * static.
 */
final class Voice implements AudioSource {
    /** How far to the side, in radians, the edge of the screen sounds. Twice this would be in one speaker alone. */
    private static final float WIDEST = 0.26f;

    private final AudioRenderer renderer;
    private final AudioData data;
    private final boolean looping;
    private final float pitch;
    private float volume;
    private float pan;
    private volatile int channel = -1;
    private volatile Status status = Status.Stopped;

    Voice(AudioRenderer renderer, AudioData data, boolean looping, float pitch) {
        this.renderer = renderer;
        this.data = data;
        this.looping = looping;
        this.pitch = pitch;
    }

    void setGain(float gain) {
        if (gain != volume) {
            volume = gain;
            changed(AudioParam.Volume);
        }
    }

    /** From -1, the left of the screen, to 1. */
    void setPan(float side) {
        if (side != pan) {
            pan = side;
            changed(AudioParam.Position);
        }
    }

    private void changed(AudioParam what) {
        if (isPlaying()) {
            renderer.updateSourceParam(this, what);
        }
    }

    void start() {
        renderer.playSource(this);
    }

    void stop() {
        if (isPlaying()) {
            renderer.stopSource(this);
        }
    }

    boolean isPlaying() {
        return status == Status.Playing;
    }

    /** A new listener stands at the origin and faces +z, so its right is -x. */
    @Override
    public Vector3f getPosition() {
        return new Vector3f((float) -Math.sin(pan * WIDEST), 0, (float) Math.cos(pan * WIDEST));
    }

    @Override
    public boolean isPositional() {
        return data.getChannels() == 1;
    }

    @Override
    public void setChannel(int to) {
        channel = to;
    }

    @Override
    public int getChannel() {
        return channel;
    }

    @Override
    public void setStatus(Status to) {
        status = to;
    }

    @Override
    public Status getStatus() {
        return status;
    }

    @Override
    public AudioData getAudioData() {
        return data;
    }

    @Override
    public boolean isLooping() {
        return looping;
    }

    @Override
    public float getPitch() {
        return pitch;
    }

    @Override
    public float getVolume() {
        return volume;
    }

    @Override
    public float getTimeOffset() {
        return 0;
    }

    @Override
    public float getPlaybackTime() {
        return renderer.getSourcePlaybackTime(this);
    }

    @Override
    public Vector3f getVelocity() {
        return Vector3f.ZERO;
    }

    @Override
    public boolean isReverbEnabled() {
        return false;
    }

    @Override
    public com.jme3.audio.@Nullable Filter getDryFilter() {
        return null;
    }

    @Override
    public com.jme3.audio.@Nullable Filter getReverbFilter() {
        return null;
    }

    @Override
    public float getMaxDistance() {
        return 1;
    }

    @Override
    public float getRefDistance() {
        return 1;
    }

    @Override
    public boolean isDirectional() {
        return false;
    }

    @Override
    public Vector3f getDirection() {
        return Vector3f.ZERO;
    }

    @Override
    public float getInnerAngle() {
        return 360;
    }

    @Override
    public float getOuterAngle() {
        return 360;
    }
}
