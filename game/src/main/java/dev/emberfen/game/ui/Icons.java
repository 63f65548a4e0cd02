package dev.emberfen.game.ui;

import com.jme3.texture.Texture2D;
import dev.emberfen.game.content.Skill;
import dev.emberfen.game.view.Essence;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.function.Consumer;

/** Small white pictures. A skill's follows from what it carries and how, so a designer's new one has one too. */
final class Icons {
    private Icons() {}

    static Texture2D of(Skill skill, int size) {
        Essence essence = Essence.of(skill.doses());
        if (skill.form() instanceof Skill.Missile) {
            return drawn(size, essence == Essence.WIND ? Icons::funnel : Icons::comet);
        }
        return switch (essence) {
            case HEAT, BLAST -> Pictures.flame(size);
            case COLD, KNOCK -> drawn(size, Icons::flake);
            case WIND -> drawn(size, Icons::gust);
            case WATER, POISON -> drawn(size, Icons::drop);
        };
    }

    static Texture2D rewind(int size) {
        return drawn(size, graphics -> {
            for (double x : new double[] {0.08, 0.5}) {
                Path2D arrow = new Path2D.Double();
                arrow.moveTo(x, 0.5);
                arrow.lineTo(x + 0.38, 0.22);
                arrow.lineTo(x + 0.38, 0.78);
                arrow.closePath();
                graphics.fill(arrow);
                graphics.draw(arrow);
            }
        });
    }

    private static Texture2D drawn(int size, Consumer<Graphics2D> painter) {
        return Pictures.paint(size, size, graphics -> {
            graphics.scale(size, size);
            graphics.setStroke(new BasicStroke(0.095f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            painter.accept(graphics);
        });
    }

    private static void gust(Graphics2D graphics) {
        Path2D lines = new Path2D.Double();
        lines.moveTo(0.08, 0.38);
        lines.lineTo(0.52, 0.38);
        lines.curveTo(0.78, 0.38, 0.72, 0.02, 0.46, 0.14);
        lines.moveTo(0.08, 0.56);
        lines.lineTo(0.78, 0.56);
        lines.curveTo(0.98, 0.56, 0.98, 0.34, 0.84, 0.34);
        lines.moveTo(0.2, 0.74);
        lines.lineTo(0.56, 0.74);
        lines.curveTo(0.76, 0.74, 0.72, 0.98, 0.54, 0.92);
        graphics.draw(lines);
    }

    private static void flake(Graphics2D graphics) {
        for (int arm = 0; arm < 6; arm++) {
            graphics.rotate(Math.PI / 3, 0.5, 0.5);
            graphics.draw(new Line2D.Double(0.5, 0.5, 0.5, 0.06));
            graphics.draw(new Line2D.Double(0.5, 0.24, 0.38, 0.14));
            graphics.draw(new Line2D.Double(0.5, 0.24, 0.62, 0.14));
        }
    }

    private static void funnel(Graphics2D graphics) {
        for (int row = 0; row < 5; row++) {
            double middle = 0.5 + 0.07 * Math.sin(row * 1.4);
            double half = 0.42 - 0.09 * row;
            graphics.draw(new Line2D.Double(middle - half, 0.12 + 0.19 * row, middle + half, 0.12 + 0.19 * row));
        }
    }

    private static void comet(Graphics2D graphics) {
        graphics.fill(new Ellipse2D.Double(0.44, 0.06, 0.5, 0.5));
        graphics.draw(new Line2D.Double(0.42, 0.58, 0.1, 0.9));
        graphics.draw(new Line2D.Double(0.32, 0.36, 0.1, 0.58));
        graphics.draw(new Line2D.Double(0.64, 0.68, 0.42, 0.9));
    }

    private static void drop(Graphics2D graphics) {
        Path2D drop = new Path2D.Double();
        drop.moveTo(0.5, 0.04);
        drop.curveTo(1.2, 0.9, 0.6, 0.96, 0.5, 0.96);
        drop.curveTo(0.4, 0.96, -0.2, 0.9, 0.5, 0.04);
        graphics.fill(drop);
    }
}
