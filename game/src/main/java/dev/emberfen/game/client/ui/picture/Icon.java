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
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.content.thing.BuffLook;
import dev.emberfen.game.content.thing.DominantElement;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.DaemonThreads;
import java.awt.BasicStroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;

/** The small white pictures on the screens. Each is an SVG file: {@code EMPTY_HEART} is {@code assets/icons/empty-heart.svg}. */
public enum Icon {
    FLAME,
    HEART,
    EMPTY_HEART,
    DROP,
    FLAKE,
    GUST,
    FUNNEL,
    COMET,
    BUBBLES,
    STEAM,
    SMOKE,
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
    NOTHING;

    private static final float RUNE_SIDE = 100;
    private static final int RUNE_POINTS = 5;

    static Icon of(BuffLook show) {
        return switch (show) {
            case FLAMES -> FLAME;
            case ICE -> FLAKE;
            case DRIPS -> DROP;
            case BUBBLES -> BUBBLES;
            case PLUME -> STEAM;
            case SMOKE -> SMOKE;
            case BLAST -> BLAST;
            case KNOCK -> KNOCK;
        };
    }

    static Icon of(DominantElement dominant) {
        return switch (dominant) {
            case BLAST -> BLAST;
            case HEAT -> FLAME;
            case COLD -> FLAKE;
            case POISON -> BUBBLES;
            case WATER -> DROP;
            case WIND -> GUST;
            case KNOCK -> KNOCK;
        };
    }

    /** It follows from what the skill carries and how, so a designer's new one has one too. */
    public static Icon of(Skill skill) {
        DominantElement dominant = DominantElement.of(skill.doses());
        return skill.delivery() instanceof Skill.Missile
                ? (dominant == DominantElement.WIND ? FUNNEL : COMET)
                : of(dominant);
    }

    /** Loads the SVG library on another thread, since its first use takes a tenth of a second or more. */
    public static void preload() {
        DaemonThreads.named("icons")
                .newThread(() -> DaemonThreads.runLogged(() -> load(FLAME.file())))
                .start();
    }

    public Texture2D paint(int size) {
        SVGDocument drawing = load(file());
        return TexturePainter.paint(
                size,
                size,
                graphics -> drawing.renderWithPlatform(
                        NullPlatformSupport.INSTANCE, graphics, new ViewBox((float) size, (float) size)));
    }

    /** A generated icon for a buff that has no other: a ring around a zigzag that the seed decides. */
    static Texture2D rune(int seed, int size) {
        Path2D zigzag = new Path2D.Double();
        for (int i = 0; i < RUNE_POINTS; i++) {
            int x = 30 + 20 * (int) (3 * HashNoise.at(seed, i, 0));
            int y = 26 + 12 * i;
            if (i == 0) {
                zigzag.moveTo(x, y);
            } else {
                zigzag.lineTo(x, y);
            }
        }
        return TexturePainter.paint(size, size, graphics -> {
            graphics.scale(size / RUNE_SIDE, size / RUNE_SIDE);
            graphics.setStroke(new BasicStroke(9, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(new Ellipse2D.Double(6, 6, 88, 88));
            graphics.draw(zigzag);
        });
    }

    Path file() {
        String name = name().toLowerCase(Locale.ROOT).replace('_', '-');
        return Assets.find().folder().resolve("icons").resolve(name + ".svg");
    }

    /** Synchronized so that {@link #preload} and the first frame cannot deadlock while they initialise the same classes. */
    static synchronized SVGDocument load(Path file) {
        byte[] text = TextFiles.read(file).getBytes(StandardCharsets.UTF_8);
        SVGDocument drawing =
                new SVGLoader().load(new ByteArrayInputStream(text), file.toUri(), LoaderContext.createDefault());
        if (drawing == null) {
            throw new InvalidInputException("bad-file", new Place(file.toString(), 0), "this is not an SVG picture");
        }
        return drawing;
    }
}
