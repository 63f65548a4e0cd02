package dev.emberfen.game.client.ui.picture;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import com.jme3.texture.Texture2D;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.DaemonThreads;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;

/** The small white pictures on the screens. Each is an SVG file: {@code EMPTY_HEART} is {@code assets/icons/empty-heart.svg}. */
public enum Icon {
    FLAME,
    HEART,
    EMPTY_HEART,
    GUST,
    BLAST,
    KNOCK,
    HAND,
    THROW,
    REWIND,
    PAUSE,
    LEFT,
    RIGHT,
    ARROW,
    PLUS,
    TICK,
    LOCK,
    UNKNOWN,
    DIAMOND,
    SLASH,
    FAST,
    PLAY,
    EYE,
    UNDO,
    CROSS,
    STEPS,
    PUSH,
    DROP_OFF,
    HOLD_OUT,
    WEIGHT,
    FAR,
    HIGH,
    GAP,
    BROKEN,
    MOUSE_RIGHT,
    WARNING,
    WISP,
    SEED,
    SLEEP,
    NOTHING;

    /** Loads the SVG library on another thread, since its first use takes a tenth of a second or more. */
    public static void preload() {
        DaemonThreads.named("icons")
                .newThread(() -> DaemonThreads.runLogged(() -> load(FLAME.file())))
                .start();
    }

    public Texture2D paint(int size) {
        return paint(load(file()), size);
    }

    static Texture2D paint(SVGDocument drawing, int size) {
        return TexturePainter.paint(
                size,
                size,
                graphics -> drawing.renderWithPlatform(
                        NullPlatformSupport.INSTANCE, graphics, new ViewBox((float) size, (float) size)));
    }

    Path file() {
        String name = name().toLowerCase(Locale.ROOT).replace('_', '-');
        return Assets.find().icons().resolve(name + ".svg");
    }

    static SVGDocument load(Path file) {
        return load(file, TextFiles.read(file));
    }

    /** Synchronized so that {@link #preload} and the first frame cannot deadlock while they initialise the same classes. */
    static synchronized SVGDocument load(Path file, String svg) {
        byte[] text = svg.getBytes(StandardCharsets.UTF_8);
        SVGDocument drawing =
                new SVGLoader().load(new ByteArrayInputStream(text), file.toUri(), LoaderContext.createDefault());
        if (drawing == null) {
            throw new InvalidInputException("bad-file", new Place(file.toString(), 0), "this is not an SVG picture");
        }
        return drawing;
    }
}
