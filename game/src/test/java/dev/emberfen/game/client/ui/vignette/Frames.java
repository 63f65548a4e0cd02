package dev.emberfen.game.client.ui.vignette;

import static org.assertj.core.api.Assertions.assertThat;

import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.ui.widget.SpritePanel;
import java.util.List;
import java.util.stream.Collectors;

/** Reads back what vignettes draw. */
public final class Frames {
    private Frames() {}

    /** Plays a scene through, holding every sprite to its frame, and describes the last moments of its two acts. */
    public static List<String> beforeAndAfter(Vignettes vignettes, Scene scene, String name) {
        Panel pair = vignettes.pair(() -> List.of(scene));
        List<SpritePanel> frames = pair.descendantMatches(SpritePanel.class).stream()
                .filter(frame -> frame.getPreferredSize().x < 2 * vignettes.frameWidth())
                .toList();
        for (float time = 0; time < Vignettes.LOOP_SECONDS - 0.3f; time += 0.1f) {
            pair.updateLogicalState(0.1f);
            frames.stream().flatMap(frame -> frame.sprites().stream()).forEach(sprite -> {
                assertThat(sprite.x()).as(name).isBetween(0f, vignettes.frameWidth());
                assertThat(-sprite.y()).as(name).isBetween(0f, vignettes.frameHeight());
            });
        }
        return frames.stream()
                .map(frame -> frame.sprites().stream().map(Frames::describe).collect(Collectors.joining()))
                .toList();
    }

    private static String describe(SpritePanel.Sprite sprite) {
        return List.of(
                        sprite.x(),
                        sprite.y(),
                        sprite.width(),
                        sprite.height(),
                        sprite.angle(),
                        sprite.colour(),
                        sprite.opacity())
                + " "
                + sprite.texture().getImage().getData(0).duplicate().rewind().hashCode();
    }
}
