package dev.emberfen.game.ui;

import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Label;
import dev.emberfen.game.content.Arcade;
import dev.emberfen.game.session.HighScore;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Ticks;
import dev.emberfen.game.view.mesh.Ease;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A round's health, score, tier and clock, its countdown, and the numbers that rise from the hero. */
final class ArcadeHud {
    private static final float MARGIN = 28;
    private static final float BAR = 220;
    private static final float RISING = 0.9f;
    private static final int PINK = 0xff8ab0;

    /** All that is laid out, so that it is laid out again only when that changes. */
    private record Showing(Kit kit, Words words, int health, int score, int tier, int clock, int count) {}

    private static final class Popup {
        final Node node = new Node("popup");
        float age;
    }

    private final Node node = new Node("arcade");
    private final Node panel = new Node("arcade panel");
    private final List<Popup> popups = new ArrayList<>();
    private @Nullable Showing shown;

    ArcadeHud(Node parent) {
        parent.attachChild(node);
        node.attachChild(panel);
    }

    void update(float seconds, Kit kit, Stagehands hands, Camera camera) {
        Session session = hands.session();
        Simulation sim = session.sim();
        boolean on = session.isArcade() && session.phase().takesCommands();
        node.setCullHint(on ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
        for (Popup popup : popups) {
            popup.age += seconds;
            popup.node.setLocalTranslation(0, (float) kit.pixels(46 * Ease.out(popup.age / RISING)), 0);
        }
        popups.removeIf(popup -> (!on || popup.age > RISING) && popup.node.removeFromParent());
        Showing before = shown;
        shown = on ? showing(kit, hands) : null;
        if (shown != null && !shown.equals(before)) {
            layOut(
                    shown,
                    sim,
                    session.progress().scores(sim.level()).stream()
                            .mapToInt(HighScore::score)
                            .max()
                            .orElse(0));
            if (before != null) {
                Vector3f head = camera.getScreenCoordinates(new Vector3f(
                        sim.hero().position().x(),
                        sim.hero().position().y() + 1.7f,
                        sim.hero().position().z()));
                Vector2f at = new Vector2f(head.x / kit.scale(), (kit.pixelsHigh() - head.y) / kit.scale());
                pop(shown.score() - before.score(), false, at, kit);
                pop(shown.health() - before.health(), true, at, kit);
            }
        }
    }

    private static Showing showing(Kit kit, Stagehands hands) {
        Simulation sim = hands.session().sim();
        int clock = Ticks.of(sim.arena().orElseThrow().weather().clock());
        return new Showing(
                kit,
                hands.words(),
                sim.hero().health().hearts(),
                sim.round().score(),
                sim.round().tier(),
                clock == 0 ? -1 : Math.max(0, clock - sim.tick() + Ticks.PER_SECOND - 1) / Ticks.PER_SECOND,
                (int) Math.ceil(hands.session().countdown()));
    }

    static String time(int seconds) {
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    private void pop(int change, boolean health, Vector2f at, Kit kit) {
        if (change != 0) {
            // Those that come together stand one above another.
            float y = at.y
                    - 26
                            * popups.stream()
                                    .filter(other -> other.age < RISING / 4)
                                    .count();
            Popup popup = new Popup();
            String text = (change > 0 ? "+" : "") + change;
            int colour = change < 0 ? 0xff6a50 : health ? PINK : Kit.EMBER;
            kit.centre(kit.label(text, 24, Kit.INK), at.x + 1.5f, y + 1.5f, popup.node);
            Label label = kit.centre(kit.label(text, 24, colour), at.x, y, popup.node);
            if (health) {
                kit.centre(kit.icon(Icon.HEART, 17, colour, 1), at.x + kit.widthOf(label) / 2 + 12, y, popup.node);
            }
            popups.add(popup);
            node.attachChild(popup.node);
        }
    }

    private void layOut(Showing now, Simulation sim, int best) {
        Kit kit = now.kit();
        Arcade arcade = sim.arena().orElseThrow().arcade();
        panel.detachAllChildren();
        kit.put(kit.card(BAR + 76, 148, 20, Kit.INK, 0.78f), MARGIN, MARGIN, panel);
        kit.centre(kit.icon(Icon.HEART, 26, Kit.RED, 1), MARGIN + 30, MARGIN + 30, panel);
        float health = (float) now.health() / sim.hero().type().hearts();
        bar(kit, health, 18, MARGIN + 30, health < 0.3f ? Kit.RED : PINK);
        kit.beside(kit.label(Integer.toString(now.score()), 42, Kit.CREAM), MARGIN + 18, MARGIN + 76, panel);
        if (best > 0) {
            String record = now.words().with("best", Math.max(best, now.score()));
            kit.beside(
                    kit.label(record, 15, now.score() > best ? Kit.EMBER : Kit.MIST),
                    MARGIN + BAR + 56 - kit.widthOf(record, 15),
                    MARGIN + 82,
                    panel);
        }
        int from = arcade.tier(now.tier()).points();
        int to = arcade.tier(now.tier() + 1).points();
        kit.centre(kit.card(28, 28, 14, Kit.EMBER, 1), MARGIN + 30, MARGIN + 120, panel);
        kit.centre(kit.label(Integer.toString(now.tier() + 1), 16, Kit.INK), MARGIN + 30, MARGIN + 120, panel);
        bar(kit, to == from ? 1 : Ease.clamp((float) (now.score() - from) / (to - from)), 8, MARGIN + 120, Kit.EMBER);
        if (now.clock() >= 0) {
            kit.put(kit.card(124, 54, 18, Kit.INK, 0.78f), MARGIN, MARGIN + 156, panel);
            kit.beside(
                    kit.label(time(now.clock()), 34, now.clock() <= 10 ? Kit.EMBER : Kit.CREAM),
                    MARGIN + 22,
                    MARGIN + 183,
                    panel);
        }
        if (now.count() > 0) {
            kit.centre(kit.card(120, 120, 60, Kit.INK, 0.8f), kit.width() / 2, kit.height() * 0.26f, panel);
            kit.centre(
                    kit.label(Integer.toString(now.count()), 72, Kit.EMBER),
                    kit.width() / 2,
                    kit.height() * 0.26f,
                    panel);
        }
    }

    private void bar(Kit kit, float share, float height, float y, int colour) {
        kit.beside(kit.card(BAR, height, height / 2, 0x15111f, 0.9f), MARGIN + 56, y, panel);
        if (share > 0) {
            kit.beside(kit.card(Math.max(height, BAR * share), height, height / 2, colour, 1), MARGIN + 56, y, panel);
        }
    }
}
