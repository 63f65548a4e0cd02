package dev.emberfen.game.client.ui.picture;

import com.jme3.texture.Texture2D;
import dev.emberfen.game.client.render.mesh.Noise;
import dev.emberfen.game.content.thing.BuffLook;
import dev.emberfen.game.content.thing.DominantElement;
import dev.emberfen.game.content.thing.Skill;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Small white pictures on a square of 100. Each is some shapes, parted by semicolons: {@code F} a filled path and
 * {@code S} a stroked one, in which two numbers are a line and six a curve; {@code D} a disc and {@code R} a ring.
 */
public enum Icon {
    FLAME("F 52 2, 56 30 86 38 86 66, 86 108 14 108 14 66, 14 52 22 42 27 34, 29 42 33 46 37 47, 34 30 40 14 52 2"),
    HEART("F 50 94, -30 42 16 -16 50 25, 84 -16 130 42 50 94"),
    EMPTY_HEART("S 50 88, -20 42 18 -8 50 28, 82 -8 120 42 50 88"),
    DROP("F 50 3, 66 28 84 46 84 64, 84 108 16 108 16 64, 16 46 34 28 50 3"),
    FLAKE(
            "S 50 6, 50 94; S 12 28, 88 72; S 12 72, 88 28; S 38 14, 50 26, 62 14; S 38 86, 50 74, 62 86; S 13 42, 29 38, 25 22; S 87 58, 71 62, 75 78; S 13 58, 29 62, 25 78; S 87 42, 71 38, 75 22"),
    GUST("S 8 38, 52 38, 78 38 72 2 46 14; S 8 56, 78 56, 98 56 98 34 84 34; S 20 74, 56 74, 76 74 72 98 54 92"),
    FUNNEL("S 8 12, 92 12; S 24 31, 90 31; S 28 50, 76 50; S 29 69, 59 69; S 40 88, 52 88"),
    COMET("D 69 31 25; S 42 58, 10 90; S 32 36, 10 58; S 64 68, 42 90"),
    BUBBLES("D 28 72 23; D 54 66 28; D 77 76 19; R 32 26 9; R 66 16 8"),
    STEAM("S 22 92, 46 62 -2 42 22 14; S 50 86, 74 56 26 36 50 8; S 78 92, 102 62 54 42 78 14"),
    SMOKE("F 8 94, 22 62 78 62 92 94; S 50 56, 72 40 28 24 50 8"),
    BLAST(
            "F 50 0, 60 28, 86 12, 75 40, 100 50, 73 61, 88 88, 60 74, 50 100, 39 73, 12 87, 26 60, 0 50, 27 39, 13 13, 40 27"),
    KNOCK("S 14 88, 60 38; D 67 31 17; S 88 58, 96 62; S 70 66, 72 76; S 90 10, 95 6"),
    HAND("S 50 62, 50 10; S 30 30, 50 10, 70 30; S 14 62, 14 88, 86 88, 86 62"),
    THROW("S 10 86, 22 4 66 4 82 58; D 85 80 12"),
    REWIND("F 2 50, 48 18, 48 82; F 48 50, 94 18, 94 82"),
    PAUSE("F 20 12, 42 12, 42 88, 20 88; F 58 12, 80 12, 80 88, 58 88"),
    LEFT("S 64 14, 28 50, 64 86"),
    RIGHT("S 36 14, 72 50, 36 86"),
    ARROW("S 8 50, 90 50; S 60 20, 90 50, 60 80"),
    PLUS("S 50 10, 50 90; S 10 50, 90 50"),
    TICK("S 12 54, 40 80, 88 22"),
    LOCK("F 14 44, 86 44, 86 96, 14 96; S 30 44, 30 30, 30 2 70 2 70 30, 70 44"),
    UNKNOWN("S 26 28, 26 -2 76 -2 76 28, 76 48 50 46 50 66; D 50 90 8"),
    DIAMOND("F 50 0, 100 50, 50 100, 0 50"),
    SLASH("S 14 86, 86 14"),
    NOTHING("D 50 12 6; D 50 88 6; D 12 50 6; D 88 50 6; D 23 23 6; D 77 23 6; D 23 77 6; D 77 77 6");

    private static final float UNIT = 100;

    private final String shapes;

    Icon(String shapes) {
        this.shapes = shapes;
    }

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

    public Texture2D paint(int size) {
        return paint(
                shapes,
                size,
                this == UNKNOWN || this == PLUS || this == ARROW || this == TICK || this == LEFT || this == RIGHT
                        ? 15
                        : 9.5f);
    }

    /** A sign of its own for what has no other: a ring, with a figure in it that follows from the seed. */
    static Texture2D rune(int seed, int size) {
        String figure = IntStream.range(0, 5)
                .mapToObj(i -> (30 + 20 * (int) (3 * Noise.at(seed, i, 0))) + " " + (26 + 12 * i))
                .collect(Collectors.joining(", "));
        return paint("R 50 50 44; S " + figure, size, 9);
    }

    private static Texture2D paint(String shapes, int size, float stroke) {
        return TexturePainter.paint(size, size, graphics -> {
            graphics.scale(size / UNIT, size / UNIT);
            graphics.setStroke(new BasicStroke(stroke, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            Stream.of(shapes.split("; ", -1)).forEach(shape -> draw(shape, graphics));
        });
    }

    private static void draw(String shape, Graphics2D graphics) {
        Path2D path = new Path2D.Double();
        for (String piece : shape.substring(2).split(", ", -1)) {
            double[] at = Stream.of(piece.split(" ", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            if (at.length == 3) {
                path.append(new Ellipse2D.Double(at[0] - at[2], at[1] - at[2], 2 * at[2], 2 * at[2]), false);
            } else if (at.length == 6) {
                path.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
            } else if (path.getCurrentPoint() == null) {
                path.moveTo(at[0], at[1]);
            } else {
                path.lineTo(at[0], at[1]);
            }
        }
        if (shape.startsWith("F") || shape.startsWith("D")) {
            graphics.fill(path);
        } else {
            graphics.draw(path);
        }
    }
}
