package dev.emberfen.game.cli;

import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/** Writes to a Windows console in UTF-16, which displays correctly under any code page. */
final class WindowsConsole extends Writer {
    static final int OUT = -11;
    static final int ERR = -12;

    private final long handle;
    private final long writeConsole;

    private WindowsConsole(long handle, long writeConsole) {
        this.handle = handle;
        this.writeConsole = writeConsole;
    }

    /** Empty if that stream goes to a file or a pipe. */
    static Optional<Writer> of(int stream) {
        SharedLibrary kernel = APIUtil.apiCreateLibrary("kernel32");
        long handle = JNI.invokeP(stream, kernel.getFunctionAddress("GetStdHandle"));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return JNI.invokePPI(handle, stack.nmalloc(Integer.BYTES), kernel.getFunctionAddress("GetConsoleMode")) == 0
                    ? Optional.empty()
                    : Optional.of(new WindowsConsole(handle, kernel.getFunctionAddress("WriteConsoleW")));
        }
    }

    @Override
    public void write(char[] characters, int offset, int length) {
        ByteBuffer text = MemoryUtil.memUTF16(new String(characters, offset, length));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            JNI.invokePPPPPI(
                    handle, MemoryUtil.memAddress(text), (long) length, stack.nmalloc(Integer.BYTES), 0L, writeConsole);
        } finally {
            MemoryUtil.memFree(text);
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
