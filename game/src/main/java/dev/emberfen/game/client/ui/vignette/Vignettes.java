package dev.emberfen.game.client.ui.vignette;

import com.jme3.texture.Texture2D;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.picture.TexturePainter;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.Collage;
import dev.emberfen.game.client.ui.widget.SpritePanel;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.ThingType;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;

/** Makes the panels that play scenes in a loop. With several scenes, each loop plays the next. */
public record Vignettes(SpriteCache sprites) {
    public static final float LOOP_SECONDS = 4.4f;
    private static final float APPROACH_SECONDS = 1.3f;
    private static final float RESULT_SECONDS = 1.4f;
    private static final int SKY = 0x4b5f86;

    /** Plays scenes on one frame, and knows how long it has. */
    private final class Player implements SpritePanel.Painter {
        private final Supplier<List<Scene>> source;
        private final DoubleUnaryOperator progressAt;
        private final float start;
        private List<Scene> scenes = List.of();
        private float clock;

        Player(Supplier<List<Scene>> source, DoubleUnaryOperator progressAt, float start) {
            this.source = source;
            this.progressAt = progressAt;
            this.start = start;
        }

        @Override
        public void paint(SpritePanel panel, float seconds) {
            List<Scene> wanted = source.get();
            // The frame that builds a page is long, and must not skip the first act.
            clock = wanted.equals(scenes) ? clock + Math.min(seconds, 0.1f) : start;
            scenes = wanted;
            if (scenes.isEmpty()) {
                return;
            }
            Stage stage = new Stage(sprites, panel, (float) progressAt.applyAsDouble(clock % LOOP_SECONDS), clock);
            stage.ground();
            scenes.get((int) (clock / LOOP_SECONDS) % scenes.size()).draw(stage);
        }
    }

    public float frameWidth() {
        return Stage.WIDTH * sprites.pointsPerTile();
    }

    public float frameHeight() {
        return Stage.HEIGHT * sprites.pointsPerTile();
    }

    private static double progress(double seconds) {
        return seconds < APPROACH_SECONDS
                ? seconds / APPROACH_SECONDS
                : Math.min(2, 1 + (seconds - APPROACH_SECONDS) / RESULT_SECONDS);
    }

    /** Both acts on one frame, starting so many seconds into the loop. */
    public Panel single(List<Scene> scenes, float start) {
        return frame(new Player(() -> scenes, Vignettes::progress, start));
    }

    /**
     * Before and after, side by side. Each frame holds its last moment while the other plays, so the pair can be read at
     * any time. It starts again whenever the source gives other scenes.
     */
    public Panel pair(Supplier<List<Scene>> source) {
        return pair(source, 0, 0);
    }

    private Panel pair(Supplier<List<Scene>> source, float margin, float backing) {
        UiStyle style = sprites.style();
        float gap = frameWidth() * 0.14f;
        Panel before = frame(new Player(source, seconds -> Math.min(1, progress(seconds * 1.3)), 0));
        Panel after = frame(new Player(source, seconds -> seconds <= APPROACH_SECONDS ? 2 : progress(seconds), 0));
        float width = 2 * (frameWidth() + margin) + gap;
        float height = frameHeight() + 2 * margin;
        Collage behind = new Collage(style);
        if (backing > 0) {
            behind.card(width / 2, height / 2, width, height, 16, UiStyle.INK, backing);
        }
        return style.layouts()
                .stack(width, height)
                .add(
                        behind.icon(width / 2, height / 2, Icon.ARROW, gap * 0.7f, UiStyle.EMBER)
                                .panel(width, height),
                        Align.CENTRE)
                .add(style.layouts().row(gap, List.of(before, after)), Align.CENTRE);
    }

    /** A {@link #pair} on a card, to show during play. */
    public Panel card(List<Scene> scenes) {
        return pair(() -> scenes, 6, 0.85f);
    }

    /** A dark frame, for what has not been discovered. */
    public Panel hidden(ThingType type) {
        return new SpritePanel(sprites.style(), frameWidth(), frameHeight(), (panel, seconds) -> {
            Stage stage = new Stage(sprites, panel, 0, 0);
            stage.actor(type, -0.45f).wash(UiStyle.INSET, 1);
            stage.icon(Icon.UNKNOWN, 0.85f, 0.45f, 0.9f, UiStyle.FAINT, 0.7f);
        });
    }

    private Panel frame(Player player) {
        UiStyle style = sprites.style();
        int wide = style.pixels(frameWidth());
        int high = style.pixels(frameHeight());
        int corner = style.pixels(Math.min(16, frameWidth() * 0.08f));
        // The sky is a sprite too, which saves a draw call.
        Texture2D sky = style.pictures()
                .get("sky " + wide + " " + high, () -> TexturePainter.rounded(wide, high, (float) corner));
        return new SpritePanel(style, frameWidth(), frameHeight(), (panel, seconds) -> {
            panel.draw(sky, wide / 2f, -high / 2f, (float) wide, (float) high, 0, SKY, 1);
            player.paint(panel, seconds);
        });
    }
}
