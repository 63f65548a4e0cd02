package dev.emberfen.game.client.audio.device;

import com.jme3.audio.AudioRenderer;
import com.jme3.audio.lwjgl.LwjglAL;
import com.jme3.audio.lwjgl.LwjglEFX;
import com.jme3.audio.openal.ALAudioRenderer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.SOFTPauseDevice;
import org.lwjgl.system.Platform;

/** The system's default sound device. It replaces the engine's own device handling, which throws if there is none. */
public final class OpenAlOutput implements SoundOutput, com.jme3.audio.openal.ALC {
    private static final String DISCONNECT = "ALC_EXT_disconnect";

    private final long device;
    private final long context;
    private final AudioRenderer renderer;

    private OpenAlOutput(long device, long context) {
        this.device = device;
        this.context = context;
        renderer = new ALAudioRenderer(new LwjglAL(), this, new LwjglEFX());
    }

    /** Empty if there is no device just now. */
    public static Optional<SoundOutput> open() {
        try {
            return Platform.get() == Platform.LINUX ? MutedStderr.during(OpenAlOutput::tryOpening) : tryOpening();
        } catch (LinkageError | IllegalStateException e) {
            return Optional.empty();
        }
    }

    private static Optional<SoundOutput> tryOpening() {
        long device = ALC10.alcOpenDevice((ByteBuffer) null);
        if (device == 0) {
            return Optional.empty();
        }
        // Some devices open, and fail only when they are started.
        long context = ALC10.alcCreateContext(device, (IntBuffer) null);
        if (context == 0) {
            ALC10.alcCloseDevice(device);
            return Optional.empty();
        }
        ALC10.alcMakeContextCurrent(context);
        AL.createCapabilities(ALC.createCapabilities(device));
        OpenAlOutput output = new OpenAlOutput(device, context);
        output.renderer.initialize();
        return Optional.of(output);
    }

    @Override
    public AudioRenderer renderer() {
        return renderer;
    }

    @Override
    public boolean isConnected() {
        return !ALC10.alcIsExtensionPresent(device, DISCONNECT)
                || ALC10.alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) != 0;
    }

    @Override
    public void close() {
        renderer.cleanup();
    }

    @Override
    public boolean isCreated() {
        return true;
    }

    @Override
    public void createALC() {
        throw new IllegalStateException("the device is open already");
    }

    @Override
    public void destroyALC() {
        ALC10.alcMakeContextCurrent(0);
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(device);
    }

    @Override
    public @Nullable String alcGetString(int parameter) {
        return ALC10.alcGetString(device, parameter);
    }

    /** If the engine could notice an unplugging, it would try to reopen the device, and its thread would die of that. */
    @Override
    public boolean alcIsExtensionPresent(String extension) {
        return !extension.equals(DISCONNECT) && ALC10.alcIsExtensionPresent(device, extension);
    }

    @Override
    public void alcGetInteger(int parameter, IntBuffer into, int size) {
        ALC10.alcGetIntegerv(device, parameter, into);
    }

    @Override
    public void alcDevicePauseSOFT() {
        SOFTPauseDevice.alcDevicePauseSOFT(device);
    }

    @Override
    public void alcDeviceResumeSOFT() {
        SOFTPauseDevice.alcDeviceResumeSOFT(device);
    }
}
