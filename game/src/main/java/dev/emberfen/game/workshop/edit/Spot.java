package dev.emberfen.game.workshop.edit;

import dev.emberfen.game.content.Blueprint;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.Piece;
import dev.emberfen.game.content.Tile;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A tile, and one of the things on it by its place from the bottom; or with {@link #BARE}, none. */
public record Spot(Tile tile, int place) {
    public static final int BARE = -1;

    /** That of one of a level's placements. What the ground itself holds, such as water, is no piece. */
    public static Spot of(Level level, int placement) {
        Tile tile = level.placements().get(placement).tile();
        int below = (int) IntStream.iterate(
                        placement - 1,
                        id -> id >= 0 && level.placements().get(id).tile().equals(tile),
                        id -> id - 1)
                .count();
        return new Spot(
                tile,
                below - (level.rules().onGround().containsKey(level.terrain().ground(tile)) ? 1 : 0));
    }

    public Optional<Piece> in(Blueprint level) {
        List<Piece> pieces = level.at(tile).pieces();
        return place >= 0 && place < pieces.size() ? Optional.of(pieces.get(place)) : Optional.empty();
    }

    public Blueprint change(Blueprint level, UnaryOperator<Piece> change) {
        return level.with(tile, cell -> cell.changing(place, change));
    }
}
