package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.LevelView;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.ui.AppServices;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Theme;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.workshop.edit.Selection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The workshop's 3D view of a level, with a camera that can be panned and zoomed, and picking under the pointer. */
final class WorldViewport {
    private final AppServices services;
    private @Nullable Simulation shown;
    private @Nullable LevelView view;
    private @Nullable IsoCamera camera;
    private @Nullable Theme theme;
    private List<Object> framed = List.of();

    WorldViewport(AppServices services) {
        this.services = services;
    }

    Optional<Simulation> sim() {
        return Optional.ofNullable(shown);
    }

    LevelView view() {
        return requireNonNull(view);
    }

    IsoCamera camera() {
        return requireNonNull(camera);
    }

    String themeName() {
        return requireNonNull(theme).name();
    }

    /** The camera stays where it is through all changes to a level but that of its size. */
    void show(Simulation sim, Supplier<Theme> themeSource) {
        if (sim == shown) {
            return;
        }
        clear();
        shown = sim;
        theme = themeSource.get();
        view = new LevelView(
                sim, theme, services.app().getAssetManager(), services.app().getCamera());
        services.app().getRootNode().attachChild(view.node());
        Terrain terrain = sim.level().terrain();
        float highest = terrain.tiles().stream().map(terrain::authoredHeight).reduce(0f, Math::max);
        List<Object> frame = List.of(sim.level().id(), terrain.width(), terrain.depth());
        if (!frame.equals(framed)) {
            framed = frame;
            float east = terrain.width() - 0.5f;
            float south = terrain.depth() - 0.5f;
            camera = new IsoCamera(
                    services.app().getCamera(),
                    List.of(
                            new Vector3f(0, highest + 2.2f, 0),
                            new Vector3f(east, 0, -0.5f),
                            new Vector3f(-0.5f, 0, south),
                            new Vector3f(east, -0.4f, south)));
        }
    }

    void clear() {
        Optional.ofNullable(view).ifPresent(LevelView::dispose);
        view = null;
        shown = null;
    }

    /** Call after the view is drawn. */
    void frame(IsoCamera.ScreenArea frame, boolean follow, float seconds) {
        view().updateCamera(frame, false, seconds);
        Vec3 hero = requireNonNull(shown).hero().position();
        camera().easeToFit(frame, follow ? new Vector3f(hero.x(), hero.y(), hero.z()) : null, seconds);
        camera().place(0, 0);
    }

    /** The tile that a pixel shows, which may be off the map. Where there is no ground, that is at the tile's own height. */
    Tile tileAt(Vector2f pixel) {
        Terrain terrain = requireNonNull(shown).level().terrain();
        for (float height = 11 * Terrain.STEP; height > -0.1f; height -= 0.04f) {
            Tile tile = Tile.at(camera().unproject(pixel, height));
            boolean empty = terrain.ground(tile) == Ground.NOTHING;
            if (terrain.contains(tile.x(), tile.y())
                    && (empty
                            ? Math.abs(height - terrain.authoredHeight(tile)) <= 0.03f
                            : height <= surface(terrain, tile).y())) {
                return tile;
            }
        }
        return Tile.at(camera().unproject(pixel, Terrain.STEP));
    }

    /** The thing that a pixel shows, in a level that has not begun; or else the top one of the tile there. */
    Selection selectionAt(Vector2f pixel) {
        Level level = requireNonNull(shown).level();
        return view().picker()
                .thing(pixel)
                .filter(thing -> thing.id() < level.placements().size())
                .map(thing -> Selection.of(level, thing.id()))
                .orElse(new Selection(tileAt(pixel), Selection.NO_THING));
    }

    /** The middle of what is seen of a tile. */
    static Vec3 surface(Terrain terrain, Tile tile) {
        return tile.centre(
                terrain.ground(tile) == Ground.NOTHING
                        ? terrain.authoredHeight(tile)
                        : terrain.surface(tile.x(), tile.y()));
    }
}
