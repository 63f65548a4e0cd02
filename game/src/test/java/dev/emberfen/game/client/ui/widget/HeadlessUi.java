package dev.emberfen.game.client.ui.widget;

import com.jme3.app.LegacyApplication;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.system.JmeContext;
import com.jme3.system.NullContext;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.event.KeyListener;
import dev.emberfen.game.client.ui.picture.LruCache;
import dev.emberfen.game.client.ui.text.Typefaces;

/** Starts Lemur without a window. */
public final class HeadlessUi {
    static final AssetManager ASSETS = new DesktopAssetManager(true);

    private HeadlessUi() {}

    /** Returns the style of a window of 1280 by 720. */
    public static UiStyle start() {
        LegacyApplication app = new LegacyApplication() {
            @Override
            public JmeContext getContext() {
                return new NullContext();
            }
        };
        app.setAssetManager(ASSETS);
        // Without a window Lemur has no keyboard to listen to.
        GuiGlobals.setInstance(new GuiGlobals(app) {
            @Override
            public void addKeyListener(KeyListener listener) {}

            @Override
            public void removeKeyListener(KeyListener listener) {}
        });
        return UiStyle.of(new Fonts(ASSETS, new Typefaces()), new LruCache<>(), 1280, 720, 1);
    }
}
