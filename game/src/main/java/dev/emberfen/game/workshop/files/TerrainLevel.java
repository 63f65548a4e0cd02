package dev.emberfen.game.workshop.files;

import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.yaml.DataFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Builds a grass level from a heightmap, with the hero and the exit on its largest plateau and a solution that walks
 * between them.
 */
public final class TerrainLevel {
    private static final int MAX_WALK = 60;

    private TerrainLevel() {}

    public static String of(Heightmap map, Path file, Tile size, int top) {
        LevelText island = NewFiles.emptyLevel(file, size.x(), size.y());
        LevelLayout bare = island.layout().with(island.layout().tiles(), (tile, cell) -> cell.withThings(List.of()));
        LevelLayout land = map.applyTo(bare, top);
        Set<Tile> counted = new HashSet<>();
        List<Tile> widest = List.of();
        for (Tile tile : land.tiles()) {
            List<Tile> plateau = counted.contains(tile) ? List.of() : plateau(land, tile);
            counted.addAll(plateau);
            widest = plateau.size() > widest.size() ? plateau : widest;
        }
        if (widest.size() < 2) {
            // No terrain can hide the corner nearest the camera.
            widest = List.of(new Tile(size.x() - 2, size.y() - 1), new Tile(size.x() - 1, size.y() - 1));
            land = land.with(widest, (tile, cell) -> cell.withHeight(1));
        }
        Tile hero = widest.get(widest.size() - 1);
        Tile exit = plateau(land, hero).stream()
                .filter(tile -> Math.abs(tile.x() - hero.x()) + Math.abs(tile.y() - hero.y()) <= MAX_WALK)
                .reduce((near, far) -> far)
                .orElseThrow();
        return island.with(land.with(hero, cell -> cell.plus(LegendEntry.of("hero")))
                        .with(exit, cell -> cell.plus(LegendEntry.of("exit"))))
                .withText("name", DataFiles.idOf(file))
                .withSolution(List.of("walk " + exit))
                .text();
    }

    /** The visible tiles that can be reached without changing height, nearest first. */
    private static List<Tile> plateau(LevelLayout land, Tile from) {
        List<Tile> reached = new ArrayList<>(isHidden(land, from) ? List.of() : List.of(from));
        Set<Tile> seen = new HashSet<>(reached);
        for (int index = 0; index < reached.size(); index++) {
            for (Direction way : Direction.ALL) {
                Tile next = reached.get(index).next(way);
                if (land.contains(next)
                        && land.at(next).height() == land.at(from).height()
                        && !isHidden(land, next)
                        && seen.add(next)) {
                    reached.add(next);
                }
            }
        }
        return reached;
    }

    private static boolean isHidden(LevelLayout land, Tile tile) {
        return IntStream.range(1, 10)
                .anyMatch(ahead ->
                        land.at(new Tile(tile.x() + ahead, tile.y() + ahead)).height()
                                        - land.at(tile).height()
                                >= ahead);
    }
}
