package dev.emberfen.game.platform;

import com.jme3.system.NativeLibraryLoader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Unpacks native libraries into a folder of the user's own, not the shared temporary one. */
public final class Natives {
    private Natives() {}

    /** Loads Bullet. The file lock keeps two processes that start together from unpacking over each other. */
    public static void loadBullet(Home home) {
        Path folder = folder(home);
        NativeLibraryLoader.setCustomExtractionFolder(folder.toString());
        try (FileChannel channel =
                FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            FileLock lock = channel.lock();
            NativeLibraryLoader.loadNativeLibrary("bulletjme", true);
            lock.release();
        } catch (IOException | UncheckedIOException | UnsatisfiedLinkError e) {
            throw new MachineException(
                    "cannot load the Bullet physics library (on Linux it needs glibc 2.34 or later): " + e.getMessage(),
                    e);
        }
    }

    /** Tells LWJGL where to unpack. Call before anything touches it. */
    public static void prepareGraphics(Home home) {
        System.setProperty(
                "org.lwjgl.system.SharedLibraryExtractPath", folder(home).toString());
    }

    /** Windows cannot load a library from every path that Java can write to, so there it must be plain ASCII. */
    private static Path folder(Home home) {
        Path folder = home.writable("natives");
        String shared = System.getenv("ProgramData");
        boolean ascii = StandardCharsets.US_ASCII.newEncoder().canEncode(folder.toString());
        return ascii || shared == null
                ? folder
                : new Home(Path.of(shared, "Emberfen", Integer.toHexString(folder.hashCode()))).writable("natives");
    }
}
