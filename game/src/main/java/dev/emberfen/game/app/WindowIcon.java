package dev.emberfen.game.app;

import static java.util.Objects.requireNonNull;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;

/** Loads the icons for the title bar and the task bar. */
final class WindowIcon {
    private WindowIcon() {}

    /** Null on macOS, where the icon is the bundle's, and giving a window one is an error. */
    static BufferedImage @Nullable [] sizes() {
        return Platform.get() == Platform.MACOSX
                ? null
                : Stream.of(16, 32, 48, 128).map(WindowIcon::read).toArray(BufferedImage[]::new);
    }

    private static BufferedImage read(int size) {
        try (InputStream in = requireNonNull(WindowIcon.class.getResourceAsStream("icon-" + size + ".png"))) {
            // Any other stream is copied to the temporary folder, which may not be writable.
            return ImageIO.read(new MemoryCacheImageInputStream(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
