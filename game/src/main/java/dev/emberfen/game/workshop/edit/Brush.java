package dev.emberfen.game.workshop.edit;

import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Which tiles a painting tool covers. */
public enum Brush {
    /** Those that it is dragged over. */
    LINE,
    /** The rectangle from where the drag began. */
    BOX,
    /** All that are joined to the first, and like it in ground, height and things. */
    FILL;

    static Set<Tile> box(Tile from, Tile to) {
        Set<Tile> tiles = new LinkedHashSet<>();
        for (int y = Math.min(from.y(), to.y()); y <= Math.max(from.y(), to.y()); y++) {
            for (int x = Math.min(from.x(), to.x()); x <= Math.max(from.x(), to.x()); x++) {
                tiles.add(new Tile(x, y));
            }
        }
        return tiles;
    }

    /** Edge to edge, so that fire can still spread along a quickly painted line of grass. */
    static Set<Tile> line(Tile from, Tile to) {
        Set<Tile> tiles = new LinkedHashSet<>();
        for (Tile at = from; !at.equals(to); tiles.add(at)) {
            at = at.next(Direction.nearest((float) (to.x() - at.x()), (float) (to.y() - at.y())));
        }
        return tiles;
    }

    /** Things bound it only if {@code amongThings}, so that the ground under them can be filled. */
    static Set<Tile> flood(Tile start, LevelLayout level, boolean amongThings) {
        LevelLayout.LayoutCell first = level.at(start);
        Set<Tile> tiles = new LinkedHashSet<>();
        Deque<Tile> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            Tile tile = open.remove();
            LevelLayout.LayoutCell cell = level.at(tile);
            if (level.contains(tile)
                    && cell.ground() == first.ground()
                    && cell.height() == first.height()
                    && (!amongThings || cell.things().equals(first.things()))
                    && tiles.add(tile)) {
                Direction.ALL.forEach(way -> open.add(tile.next(way)));
            }
        }
        return tiles;
    }
}
