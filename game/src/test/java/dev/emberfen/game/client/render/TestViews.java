package dev.emberfen.game.client.render;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.client.render.draw.Canvas;
import dev.emberfen.game.client.render.draw.LightMap;
import dev.emberfen.game.client.render.draw.VisibleCells;
import dev.emberfen.game.client.render.figure.RenderModelCache;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.platform.Assets;
import java.util.List;

/** Views of levels with no window, and what they have drawn. */
public final class TestViews {
    private static final DesktopAssetManager ASSETS = new DesktopAssetManager(true);

    static {
        ASSETS.registerLocator(Assets.find().folder().toString(), FileLocator.class);
    }

    private TestViews() {}

    public static List<Level> campaign() {
        return TestLevels.PACK.levelIds().stream().map(TestLevels.PACK::level).toList();
    }

    public static Theme theme() {
        return TestLevels.PACK.theme(TestLevels.level("@"));
    }

    public static Canvas canvas(Level level) {
        return new Canvas(new Node(), ASSETS, level.terrain(), theme());
    }

    public static LightMap litMap(Level level) {
        Canvas canvas = canvas(level);
        VisibleCells cells = new VisibleCells(level.terrain(), new Camera(1280, 720), false);
        cells.update();
        canvas.setVisibleCells(cells.cells());
        return canvas.light();
    }

    public static RenderModelCache models(Level level) {
        return new RenderModelCache(level, TestLevels.PACK.theme(level), canvas(level));
    }
}
