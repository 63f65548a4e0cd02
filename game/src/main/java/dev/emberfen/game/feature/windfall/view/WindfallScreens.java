package dev.emberfen.game.feature.windfall.view;

import com.jme3.scene.Node;
import dev.emberfen.game.client.ui.ModeScreens;
import dev.emberfen.game.client.ui.ScreenContext;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.feature.windfall.Arena;

/** Windfall's screens, as the list of features holds them. */
public record WindfallScreens() implements ModeScreens {
    @Override
    public boolean covers(Level level) {
        return Arena.isRound(level);
    }

    @Override
    public Display display(Node parent) {
        WindfallHud hud = new WindfallHud(parent);
        PropIntroductions introductions = new PropIntroductions(parent);
        return (seconds, style, context, camera) -> {
            hud.update(seconds, style, context, camera);
            introductions.update(seconds, style, context.session(), camera);
        };
    }

    @Override
    public void title(UiStyle style, ScreenContext context, Page page) {
        new WindfallMenus(style, context, page).title();
    }

    @Override
    public void guide(UiStyle style, ScreenContext context, Page page) {
        new PropsPage(style, context, page).build();
    }

    @Override
    public void roundOver(UiStyle style, ScreenContext context, Page page) {
        new WindfallMenus(style, context, page).over();
    }
}
