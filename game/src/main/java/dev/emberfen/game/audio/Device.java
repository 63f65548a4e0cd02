package dev.emberfen.game.audio;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.lwjgl.openal.ALC10;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.linux.FCNTL;
import org.lwjgl.system.linux.UNISTD;

/** Tries the default sound device. */
final class Device {
    private static final int STDERR = 2;

    private Device() {}

    static boolean opens() {
        return Platform.get() == Platform.LINUX ? opensQuietly() : tryOpening();
    }

    /** ALSA, JACK and PipeWire complain straight to the process's stderr, which is shut for as long as they might. */
    private static boolean opensQuietly() {
        try (SharedLibrary libc = APIUtil.apiCreateLibrary("libc.so.6")) {
            long dup = APIUtil.apiGetFunctionAddress(libc, "dup");
            long dup2 = APIUtil.apiGetFunctionAddress(libc, "dup2");
            int kept = JNI.invokeI(STDERR, dup);
            int sink = FCNTL.open(null, "/dev/null", FCNTL.O_WRONLY, 0);
            try {
                JNI.invokeI(sink, STDERR, dup2);
                return tryOpening();
            } finally {
                JNI.invokeI(kept, STDERR, dup2);
                UNISTD.close(null, kept);
                UNISTD.close(null, sink);
            }
        } catch (LinkageError e) {
            return false;
        }
    }

    private static boolean tryOpening() {
        try {
            long device = ALC10.alcOpenDevice((ByteBuffer) null);
            if (device == 0) {
                return false;
            }
            // Some devices open, and fail only when they are started.
            long context = ALC10.alcCreateContext(device, (IntBuffer) null);
            if (context != 0) {
                ALC10.alcDestroyContext(context);
            }
            ALC10.alcCloseDevice(device);
            return context != 0;
        } catch (LinkageError | IllegalStateException e) {
            return false;
        }
    }
}
