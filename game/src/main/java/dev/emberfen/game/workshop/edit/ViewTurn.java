package dev.emberfen.game.workshop.edit;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.workshop.files.LevelDocument;

/**
 * A level as seen from another corner. The renderer draws from the south-east alone, so it is shown a copy that is turned.
 *
 * @param quarters clockwise, from 0 to 3
 */
public record ViewTurn(int quarters, int width, int depth) {
    public static ViewTurn of(int quarters, Level level) {
        return new ViewTurn(
                Math.floorMod(quarters, 4),
                level.terrain().width(),
                level.terrain().depth());
    }

    public Vec3 shown(Vec3 point) {
        return switch (quarters) {
            case 1 -> new Vec3(depth - 1 - point.z(), point.y(), point.x());
            case 2 -> new Vec3(width - 1 - point.x(), point.y(), depth - 1 - point.z());
            case 3 -> new Vec3(point.z(), point.y(), width - 1 - point.x());
            default -> point;
        };
    }

    private Tile shown(Tile tile) {
        return Tile.at(shown(tile.centre(0)));
    }

    private ViewTurn back() {
        return quarters % 2 == 0 ? this : new ViewTurn(4 - quarters, /* width= */ depth, /* depth= */ width);
    }

    /** What is picked in the copy, in the level itself. */
    public Selection real(Selection picked) {
        return new Selection(back().shown(picked.tile()), picked.index());
    }

    /** The copy, which has no scripts. */
    public Level apply(LevelDocument document) {
        Level level = document.level().orElseThrow();
        if (quarters == 0) {
            return level;
        }
        Stamp turned = Stamp.of(SelectionSet.all(document.layout()), document.layout(), level)
                .mapped(this::shown);
        LevelLayout land = turned.landOn(LevelLayout.blank(back().width(), back().depth()), entry -> false);
        return LevelReader.readWithoutScripts(
                document.file(),
                document.text().with(turned.thingsOn(land, entry -> true)).text(),
                level.rules());
    }
}
