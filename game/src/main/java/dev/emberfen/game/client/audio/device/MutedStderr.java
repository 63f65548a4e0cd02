package dev.emberfen.game.client.audio.device;

import java.util.function.Supplier;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.linux.FCNTL;
import org.lwjgl.system.linux.UNISTD;

/** Silences a Linux process's stderr for a moment, as ALSA, JACK and PipeWire print warnings straight to it. */
final class MutedStderr {
    private static final int STDERR = 2;

    private MutedStderr() {}

    static <T> T during(Supplier<T> work) {
        // Java's own messages wait for this lock, and so are not lost.
        synchronized (System.err) {
            try (SharedLibrary libc = APIUtil.apiCreateLibrary("libc.so.6")) {
                long dup2 = APIUtil.apiGetFunctionAddress(libc, "dup2");
                int kept = JNI.invokeI(STDERR, APIUtil.apiGetFunctionAddress(libc, "dup"));
                int sink = FCNTL.open(null, "/dev/null", FCNTL.O_WRONLY, 0);
                try {
                    JNI.invokeI(sink, STDERR, dup2);
                    return work.get();
                } finally {
                    JNI.invokeI(kept, STDERR, dup2);
                    UNISTD.close(null, kept);
                    UNISTD.close(null, sink);
                }
            }
        }
    }
}
