package dev.emberfen.game.workshop.edit;

import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Tile;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A selected tile and one thing on it, by its index from the bottom of the stack. {@link #NO_THING} selects no thing. */
public record Selection(Tile tile, int index) {
    public static final int NO_THING = -1;

    /** Selects one of a level's placements. A thing that the ground itself holds, such as water, is not counted. */
    public static Selection of(Level level, int placement) {
        Tile tile = level.placements().get(placement).tile();
        int below = (int) IntStream.iterate(
                        placement - 1,
                        id -> id >= 0 && level.placements().get(id).tile().equals(tile),
                        id -> id - 1)
                .count();
        return new Selection(tile, below - (level.terrain().type(tile).holds().isPresent() ? 1 : 0));
    }

    public Optional<LegendEntry> in(LevelLayout level) {
        List<LegendEntry> pieces = level.at(tile).things();
        return index >= 0 && index < pieces.size() ? Optional.of(pieces.get(index)) : Optional.empty();
    }

    public LevelLayout change(LevelLayout level, UnaryOperator<LegendEntry> change) {
        return level.with(tile, cell -> cell.changing(index, change));
    }
}
