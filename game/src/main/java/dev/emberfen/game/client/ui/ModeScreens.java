package dev.emberfen.game.client.ui;

import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.FeaturePart;

/** The screens of a feature's mode of play, which take the place of the puzzle game's own. */
public interface ModeScreens extends FeaturePart {
    /** What stays on screen during play. It shows nothing in a level of another mode. */
    interface Display {
        void update(float seconds, UiStyle style, ScreenContext context, Camera camera);
    }

    boolean covers(Level level);

    Display display(Node parent);

    void title(UiStyle style, ScreenContext context, Page page);

    /** In place of the journal. */
    void guide(UiStyle style, ScreenContext context, Page page);

    /** In place of the cards for a win and a defeat. */
    void roundOver(UiStyle style, ScreenContext context, Page page);
}
