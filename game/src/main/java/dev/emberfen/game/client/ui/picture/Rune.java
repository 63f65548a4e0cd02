package dev.emberfen.game.client.ui.picture;

import com.jme3.texture.Texture2D;
import dev.emberfen.game.client.render.mesh.HashNoise;
import java.awt.BasicStroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** A generated icon for what has no other: a ring around a zigzag, whose corners are the digits of {@code code} in base 3. */
record Rune(int code) {
    static final int COUNT = 243;

    private static final float SIDE = 100;
    private static final int POINTS = 5;

    static Rune of(int seed) {
        int code = 0;
        for (int i = POINTS - 1; i >= 0; i--) {
            code = code * 3 + (int) (3 * HashNoise.at(seed, i, 0));
        }
        return new Rune(code);
    }

    /** Another, which differs in every corner. Going on from any rune meets them all. */
    Rune next() {
        return new Rune((code + COUNT / 2) % COUNT);
    }

    Texture2D paint(int size) {
        Path2D zigzag = new Path2D.Double();
        zigzag.moveTo(30 + 20 * (code % 3), 26);
        for (int i = 1, digits = code / 3; i < POINTS; i++, digits /= 3) {
            zigzag.lineTo(30 + 20 * (digits % 3), 26 + 12 * i);
        }
        return TexturePainter.paint(size, size, graphics -> {
            graphics.scale(size / SIDE, size / SIDE);
            graphics.setStroke(new BasicStroke(9, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(new Ellipse2D.Double(6, 6, 88, 88));
            graphics.draw(zigzag);
        });
    }
}
