package dev.emberfen.game.feature.windfall.view;

import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Label;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.ui.ScreenContext;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.feature.windfall.Arena;
import dev.emberfen.game.feature.windfall.RoundState;
import dev.emberfen.game.feature.windfall.WindfallTables;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.save.HighScore;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Windfall's heads-up display: health, score, tier, clock, countdown, and the numbers that rise from the hero. */
final class WindfallHud {
    private static final float MARGIN = 28;
    private static final float BAR = 220;
    private static final float POPUP_SECONDS = 0.9f;
    private static final int PINK = 0xff8ab0;

    /** All that is laid out, so that it is laid out again only when that changes. */
    private record Showing(UiStyle style, Translations texts, int health, int score, int tier, int clock, int count) {}

    private static final class Popup {
        final Node node = new Node("popup");
        float age;
    }

    private final Node node = new Node("arcade");
    private final Node panel = new Node("arcade panel");
    private final List<Popup> popups = new ArrayList<>();
    private @Nullable Showing shown;

    public WindfallHud(Node parent) {
        parent.attachChild(node);
        node.attachChild(panel);
    }

    public void update(float seconds, UiStyle style, ScreenContext context, Camera camera) {
        Session session = context.session();
        SimView sim = session.sim();
        boolean on = session.phase().takesCommands() && Arena.isRound(sim.level());
        node.setCullHint(on ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
        for (Popup popup : popups) {
            popup.age += seconds;
            popup.node.setLocalTranslation(0, (float) style.pixels(46 * Ease.out(popup.age / POPUP_SECONDS)), 0);
        }
        popups.removeIf(popup -> (!on || popup.age > POPUP_SECONDS) && popup.node.removeFromParent());
        Showing before = shown;
        shown = on ? showing(style, context) : null;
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
                Vector2f at = new Vector2f(head.x / style.scale(), (style.pixelsHigh() - head.y) / style.scale());
                pop(shown.score() - before.score(), false, at, style);
                pop(shown.health() - before.health(), true, at, style);
            }
        }
    }

    private static Showing showing(UiStyle style, ScreenContext context) {
        SimView sim = context.session().sim();
        int clock = Ticks.of(Arena.of(sim.level()).orElseThrow().weather().clock());
        return new Showing(
                style,
                context.texts(),
                sim.hero().health().hearts(),
                RoundState.of(sim).score(),
                RoundState.of(sim).tier(),
                clock == 0 ? -1 : Math.max(0, clock - sim.tick() + Ticks.PER_SECOND - 1) / Ticks.PER_SECOND,
                (int) Math.ceil(context.session().countdown()));
    }

    static String time(int seconds) {
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    private void pop(int change, boolean health, Vector2f at, UiStyle style) {
        if (change != 0) {
            // Those that come together stand one above another.
            float y = at.y
                    - 26
                            * popups.stream()
                                    .filter(other -> other.age < POPUP_SECONDS / 4)
                                    .count();
            Popup popup = new Popup();
            String text = (change > 0 ? "+" : "") + change;
            int colour = change < 0 ? 0xff6a50 : health ? PINK : UiStyle.EMBER;
            style.putCentred(style.label(text, 24, UiStyle.INK), at.x + 1.5f, y + 1.5f, popup.node);
            Label label = style.putCentred(style.label(text, 24, colour), at.x, y, popup.node);
            if (health) {
                style.putCentred(
                        style.icon(Icon.HEART, 17, colour, 1), at.x + style.widthOf(label) / 2 + 12, y, popup.node);
            }
            popups.add(popup);
            node.attachChild(popup.node);
        }
    }

    private void layOut(Showing now, SimView sim, int best) {
        UiStyle style = now.style();
        WindfallTables tables = Arena.of(sim.level()).orElseThrow().tables();
        panel.detachAllChildren();
        style.put(style.card(BAR + 76, 148, 20, UiStyle.INK, 0.78f), MARGIN, MARGIN, panel);
        style.putCentred(style.icon(Icon.HEART, 26, UiStyle.RED, 1), MARGIN + 30, MARGIN + 30, panel);
        float health = (float) now.health() / sim.hero().type().hearts();
        bar(style, health, 18, MARGIN + 30, health < 0.3f ? UiStyle.RED : PINK);
        style.putLeft(style.label(Integer.toString(now.score()), 42, UiStyle.CREAM), MARGIN + 18, MARGIN + 76, panel);
        if (best > 0) {
            String record = now.texts().with("best", Math.max(best, now.score()));
            style.putLeft(
                    style.label(record, 15, now.score() > best ? UiStyle.EMBER : UiStyle.MIST),
                    MARGIN + BAR + 56 - style.widthOf(record, 15),
                    MARGIN + 82,
                    panel);
        }
        int from = tables.tier(now.tier()).points();
        int to = tables.tier(now.tier() + 1).points();
        style.putCentred(style.card(28, 28, 14, UiStyle.EMBER, 1), MARGIN + 30, MARGIN + 120, panel);
        style.putCentred(
                style.label(Integer.toString(now.tier() + 1), 16, UiStyle.INK), MARGIN + 30, MARGIN + 120, panel);
        bar(
                style,
                to == from ? 1 : Ease.clamp((float) (now.score() - from) / (to - from)),
                8,
                MARGIN + 120,
                UiStyle.EMBER);
        if (now.clock() >= 0) {
            style.put(style.card(124, 54, 18, UiStyle.INK, 0.78f), MARGIN, MARGIN + 156, panel);
            style.putLeft(
                    style.label(time(now.clock()), 34, now.clock() <= 10 ? UiStyle.EMBER : UiStyle.CREAM),
                    MARGIN + 22,
                    MARGIN + 183,
                    panel);
        }
        if (now.count() > 0) {
            style.putCentred(
                    style.card(120, 120, 60, UiStyle.INK, 0.8f), style.width() / 2, style.height() * 0.26f, panel);
            style.putCentred(
                    style.label(Integer.toString(now.count()), 72, UiStyle.EMBER),
                    style.width() / 2,
                    style.height() * 0.26f,
                    panel);
        }
    }

    private void bar(UiStyle style, float share, float height, float y, int colour) {
        style.putLeft(style.card(BAR, height, height / 2, 0x15111f, 0.9f), MARGIN + 56, y, panel);
        if (share > 0) {
            style.putLeft(
                    style.card(Math.max(height, BAR * share), height, height / 2, colour, 1), MARGIN + 56, y, panel);
        }
    }
}
