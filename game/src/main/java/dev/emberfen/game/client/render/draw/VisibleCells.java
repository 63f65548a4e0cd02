package dev.emberfen.game.client.render.draw;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Tracks which square cells of a level the camera can see. Only those are built, lit and drawn. */
public final class VisibleCells {
    public static final int CELL = 8;
    /** The most cells from side to side that are ever visible, which is what the light map has room for. */
    static final int MAX_CELLS = 10;

    /** A level no wider than this is always treated as wholly visible. */
    private static final int SMALL = 32;
    /** With more tiles than this to the window's height, a level too large for the light map is shown as an overview. */
    private static final float FAR = 24;
    /** In tiles: how far a figure or its light may reach from its foot, sideways and upward, and a cliff downward. */
    private static final float BESIDE = 1.5f;

    private static final float ABOVE = 3;
    private static final float BELOW = 5;
    private static final float ABOVE_REGION = 8;

    /** A square of tiles, counted in cells. */
    public record ViewCell(int x, int y) {
        public static ViewCell of(int tileX, int tileY) {
            return new ViewCell(Math.floorDiv(tileX, CELL), Math.floorDiv(tileY, CELL));
        }

        /** Those of its tiles, and of so many around it, that are on the map. */
        public List<Tile> tiles(Terrain terrain, int around) {
            List<Tile> tiles = new ArrayList<>();
            for (int row = y * CELL - around; row < (y + 1) * CELL + around; row++) {
                for (int column = x * CELL - around; column < (x + 1) * CELL + around; column++) {
                    if (terrain.contains(column, row)) {
                        tiles.add(new Tile(column, row));
                    }
                }
            }
            return tiles;
        }
    }

    private final Terrain terrain;
    private final Camera camera;
    private final boolean isRegion;
    private final int columns;
    private final int rows;
    private final float[] tops;
    private final Vector3f right = new Vector3f(1, 0, -1).normalizeLocal();
    private final Vector3f up = IsoCamera.towardViewer().cross(right);
    private final BitSet inside = new BitSet();
    private final BitSet next = new BitSet();
    private List<ViewCell> cells = List.of();
    private boolean overview;

    /** A region is never seen whole in play, and has landmarks that stand higher than any thing of a puzzle. */
    public VisibleCells(Terrain terrain, Camera camera, boolean isRegion) {
        this.isRegion = isRegion;
        this.terrain = terrain;
        this.camera = camera;
        columns = (terrain.width() + CELL - 1) / CELL;
        rows = (terrain.depth() + CELL - 1) / CELL;
        tops = new float[columns * rows];
        for (Tile tile : terrain.tiles()) {
            int cell = tile.y() / CELL * columns + tile.x() / CELL;
            tops[cell] = Math.max(tops[cell], terrain.top(tile.x(), tile.y()));
        }
    }

    public boolean isWhole() {
        return Math.max(terrain.width(), terrain.depth()) <= SMALL;
    }

    /** Whether the camera is so far off that the overview is drawn instead of any cells. */
    public boolean isOverview() {
        return overview;
    }

    public List<ViewCell> cells() {
        return cells;
    }

    /** Recomputes the visible cells. Returns whether they have changed. */
    public boolean update() {
        boolean tooWide = Math.max(columns, rows) > MAX_CELLS;
        overview = tooWide && camera.getFrustumTop() - camera.getFrustumBottom() > FAR;
        Vector3f eye = camera.getLocation();
        float run = eye.y / camera.getDirection().y;
        float middleX = (eye.x - camera.getDirection().x * run) / CELL;
        float middleY = (eye.z - camera.getDirection().z * run) / CELL;
        next.clear();
        for (int cell = 0; cell < tops.length && !overview; cell++) {
            int x = cell % columns;
            int y = cell / columns;
            boolean fits =
                    !tooWide || Math.max(Math.abs(x + 0.5f - middleX), Math.abs(y + 0.5f - middleY)) < MAX_CELLS / 2f;
            next.set(
                    cell,
                    isWhole()
                            || (fits
                                    && intersectsView(
                                            (x + 0.5f) * CELL - 0.5f,
                                            (y + 0.5f) * CELL - 0.5f,
                                            CELL / 2f,
                                            -BELOW,
                                            tops[cell] + (isRegion ? ABOVE_REGION : ABOVE))));
        }
        if (next.equals(inside)) {
            return false;
        }
        inside.clear();
        inside.or(next);
        cells = inside.stream()
                .mapToObj(cell -> new ViewCell(cell % columns, cell / columns))
                .toList();
        return true;
    }

    /** What is off the map counts as in the nearest cell. */
    public boolean contains(Vec3 point) {
        int x = Math.max(0, Math.min(terrain.width() - 1, Math.round(point.x())));
        int y = Math.max(0, Math.min(terrain.depth() - 1, Math.round(point.z())));
        return inside.get(y / CELL * columns + x / CELL);
    }

    /** Whether any of a figure of this size, or of its effects, could be in the window. */
    public boolean shows(Vector3f foot, float radius, float height) {
        return (isWhole() && !isRegion) || intersectsView(foot.x, foot.z, radius, foot.y, foot.y + height + 0.5f);
    }

    private boolean intersectsView(float x, float z, float half, float low, float high) {
        Vector3f eye = camera.getLocation();
        float across = (x - eye.x) * right.x + (z - eye.z) * right.z;
        float upward = (x - eye.x) * up.x + ((low + high) / 2 - eye.y) * up.y + (z - eye.z) * up.z;
        return Math.abs(across) <= camera.getFrustumRight() + 2 * half * right.x + BESIDE / 2
                && Math.abs(upward) <= camera.getFrustumTop() + (high - low) / 2 * up.y - 2 * half * up.x;
    }
}
