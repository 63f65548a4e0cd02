package dev.emberfen.game.platform;

import static java.util.Objects.requireNonNull;

import com.jme3.system.NativeLibraryLoader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Unpacks native libraries into a folder of the user's own, not the shared temporary one. */
public final class Natives {
    /** More bytes than all the native libraries of one platform take. */
    private static final long BYTES_NEEDED = 40L << 20;

    private Natives() {}

    /** Loads Bullet. The file lock keeps two processes that start together from unpacking over each other. */
    public static void loadBullet(UserHome home) {
        if (System.getProperty("os.name").startsWith("Mac")) {
            MacOs.require(System.getProperty("os.version"), System.getProperty("os.arch"));
        }
        Path folder = folder(home);
        NativeLibraryLoader.setCustomExtractionFolder(folder.toString());
        try (FileChannel channel =
                FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            FileLock lock = channel.lock();
            NativeLibraryLoader.loadNativeLibrary("bulletjme", true);
            lock.release();
        } catch (IOException e) {
            throw cannotUnpack(folder, e);
        } catch (UncheckedIOException e) {
            throw cannotUnpack(folder, requireNonNull(e.getCause()));
        } catch (UnsatisfiedLinkError e) {
            throw new MachineException(
                    "cannot load the Bullet physics library (on Linux it needs glibc 2.34 or later): " + e.getMessage(),
                    e);
        }
    }

    private static MachineException cannotUnpack(Path folder, IOException cause) {
        return new MachineException(
                "cannot unpack the game's libraries into " + folder + ": " + AtomicFiles.reason(cause), cause);
    }

    /** Tells LWJGL where to unpack. Call before anything touches it. */
    public static void prepareGraphics(UserHome home) {
        System.setProperty(
                "org.lwjgl.system.SharedLibraryExtractPath", folder(home).toString());
    }

    /** Windows cannot load a library from every path that Java can write to, so there it must be plain ASCII. */
    private static Path folder(UserHome home) {
        Path folder = home.writableFolder("natives");
        if (folder.toFile().getUsableSpace() < BYTES_NEEDED
                && new File(System.getProperty("java.io.tmpdir")).getUsableSpace() > BYTES_NEEDED) {
            folder = UserHome.temporary("natives");
        }
        String shared = System.getenv("ProgramData");
        boolean ascii = StandardCharsets.US_ASCII.newEncoder().canEncode(folder.toString());
        return ascii || shared == null
                ? folder
                : new UserHome(Path.of(shared, "Emberfen", Integer.toHexString(folder.hashCode())))
                        .writableFolder("natives");
    }
}
