package dev.emberfen.game.client.render;

import static java.util.Objects.requireNonNull;

import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.emberfen.game.client.render.draw.Canvas;
import dev.emberfen.game.client.render.draw.DrawLayer;
import dev.emberfen.game.client.render.draw.IsoCamera;
import dev.emberfen.game.client.render.draw.VisibleCells;
import dev.emberfen.game.client.render.figure.RenderModelCache;
import dev.emberfen.game.client.render.mesh.DecorationMesh;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.client.render.mesh.Occlusion;
import dev.emberfen.game.client.render.mesh.OverviewMesh;
import dev.emberfen.game.client.render.mesh.TerrainMesh;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.client.render.mesh.WaterMesh;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Theme;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Draws the parts of a level that never change: the sky, the terrain with its decoration, and the water. */
final class Scenery {

    private static final int SKY_CELLS = 5;
    private static final int CLOUDS = 9;
    private static final int CLOUD_SIDES = 7;

    private final Level level;
    private final Theme theme;
    private final Canvas canvas;
    private final Occlusion occlusion;
    private final RenderModelCache renderModels;
    private final DecorationMesh scatter;
    private final Material ground;
    private final Material cliff;
    private final Material water;
    private final Map<VisibleCells.ViewCell, Node> built = new HashMap<>();
    private List<VisibleCells.ViewCell> shown = List.of();
    private @Nullable Node overview;

    Scenery(Level level, Theme theme, Canvas canvas, Occlusion occlusion, RenderModelCache renderModels) {
        this.level = level;
        this.theme = theme;
        this.canvas = canvas;
        this.occlusion = occlusion;
        this.renderModels = renderModels;
        scatter = new DecorationMesh(level, theme);
        ground = canvas.materials().ground();
        cliff = canvas.materials().cliff();
        water = canvas.materials().water();
        Canvas.addFixed(sky(), canvas.materials().sky(), DrawLayer.SKY, canvas.group());
    }

    /** Builds the cells that have become visible, and frees those that no longer are. A small level is one mesh. */
    void setVisibleCells(VisibleCells visibleCells) {
        if (visibleCells.isOverview() && overview == null) {
            overview = canvas.group();
            Canvas.addFixed(
                    OverviewMesh.of(
                            level, theme, model -> renderModels.named(model).colour(0.5f), IsoCamera.towardViewer()),
                    canvas.materials().overview(),
                    DrawLayer.LAND,
                    overview);
        } else if (!visibleCells.isOverview() && overview != null) {
            Canvas.discard(overview);
            overview = null;
        }
        if (!shown.equals(visibleCells.cells())) {
            shown = visibleCells.cells();
            List<VisibleCells.ViewCell> pieces = visibleCells.isWhole() ? shown.subList(0, 1) : shown;
            built.keySet().stream()
                    .filter(cell -> !pieces.contains(cell))
                    .toList()
                    .forEach(cell -> Canvas.discard(requireNonNull(built.remove(cell))));
            pieces.forEach(piece -> built.computeIfAbsent(
                    piece,
                    cell -> build(visibleCells.isWhole() ? level.terrain().tiles() : cell.tiles(level.terrain(), 0))));
        }
    }

    private Node build(List<Tile> tiles) {
        Triangles tops = new Triangles(IsoCamera.towardViewer());
        Triangles sides = new Triangles(IsoCamera.towardViewer());
        Triangles wet = new Triangles(IsoCamera.towardViewer());
        tiles.forEach(new TerrainMesh(level.terrain(), theme, tops, sides)::add);
        tiles.forEach(tile -> scatter.add(tile, tops));
        tiles.forEach(new WaterMesh(level.terrain(), theme, wet)::add);
        tops.keepVisible(occlusion::hides);
        sides.keepVisible(occlusion::hides);
        Node piece = canvas.group();
        Canvas.addFixed(tops, ground, DrawLayer.LAND, piece);
        Canvas.addFixed(sides, cliff, DrawLayer.CLIFFS, piece);
        Canvas.addFixed(wet, water, DrawLayer.WATER, piece);
        return piece;
    }

    /** A grid over the whole window, which the shader colours corner by corner. */
    private static Triangles sky() {
        Triangles sky = new Triangles();
        BiFunction<Integer, Integer, Triangles.Corner> corner =
                (x, y) -> new Triangles.Corner(new Vector3f(2f * x / SKY_CELLS - 1, 2f * y / SKY_CELLS - 1, 0), 0, 0);
        for (int y = 0; y < SKY_CELLS; y++) {
            for (int x = 0; x < SKY_CELLS; x++) {
                sky.add(corner.apply(x, y), corner.apply(x + 1, y), corner.apply(x + 1, y + 1), corner.apply(x, y + 1));
            }
        }
        for (int cloud = 0; cloud < CLOUDS; cloud++) {
            addCloud(cloud, sky);
        }
        return sky.smoothed();
    }

    /**
     * A row of half discs. The shader takes a cloud's place from the smooth normal, and its brightness from the alpha.
     */
    private static void addCloud(int cloud, Triangles sky) {
        Vector3f place = new Vector3f(
                cloud * 0.618f % 1, 1.6f * (cloud + 0.3f) / CLOUDS - 0.8f, 0.5f + HashNoise.at(cloud, 0, 2));
        float size = 0.055f + 0.05f * HashNoise.at(cloud, 0, 3);
        for (int bump = -2; bump <= 2; bump++) {
            float radius = size * (1.15f - 0.33f * Math.abs(bump) + 0.22f * HashNoise.signed(cloud, bump, 4));
            float middle = bump * size * 0.95f;
            BiFunction<Float, Float, Triangles.Corner> corner =
                    (x, y) -> new Triangles.Corner(new Vector3f(middle + x, y, 1), place, 0, 0.15f + y / size);
            for (int side = 0; side < CLOUD_SIDES; side++) {
                float from = FastMath.PI * side / CLOUD_SIDES;
                float to = FastMath.PI * (side + 1) / CLOUD_SIDES;
                sky.add(
                        corner.apply(0f, 0f),
                        corner.apply(1.25f * radius * FastMath.cos(from), radius * FastMath.sin(from)),
                        corner.apply(1.25f * radius * FastMath.cos(to), radius * FastMath.sin(to)));
            }
        }
    }

    /** The points that the camera must keep in view: each tile with room to stand on it, and a little of its cliff. */
    static List<Vector3f> outline(Terrain terrain) {
        List<Vector3f> points = new ArrayList<>();
        for (Tile tile : terrain.tiles()) {
            if (terrain.ground(tile) != Ground.NOTHING) {
                float x = (float) tile.x();
                float z = (float) tile.y();
                float top = terrain.top(tile.x(), tile.y());
                Collections.addAll(
                        points, new Vector3f(x - 0.5f, top, z + 0.5f), new Vector3f(x + 0.5f, top, z - 0.5f));
                Collections.addAll(
                        points,
                        new Vector3f(x, terrain.level(tile.x(), tile.y()) + 1.2f, z),
                        new Vector3f(x + 0.5f, -0.1f, z + 0.5f));
            }
        }
        return points;
    }
}
