package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.OverlayPen;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.workshop.edit.Editor;
import dev.emberfen.game.workshop.edit.Selection;
import dev.emberfen.game.workshop.edit.Tool;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws the editor's guides in the level: its bounds, patrol routes, the selection, and a preview of the current drag. */
record EditorOverlay(
        OverlayPen pen, Editor editor, LevelDocument document, Level level, Map<Ground, Integer> swatches) {
    private static final int MAX_TILES = 2500;
    private static final int MAX_GHOSTS = 200;
    private static final int ROUTE = 0xff6a8a;

    void draw(Optional<Selection> pointed) {
        LevelLayout plan = document.layout();
        bounds(plan);
        level.placements().stream()
                .filter(each -> !each.type().route().isEmpty())
                .forEach(this::route);
        editor.selected(document).ifPresent(spot -> pen.square(at(spot.tile()), 0.07f, UiStyle.EMBER, 1));
        Optional<Selection> within = pointed.filter(spot -> plan.contains(spot.tile()));
        within.ifPresent(spot -> pen.square(at(spot.tile()), 0.04f, UiStyle.CREAM, 0.95f));
        if (editor.tool().paints()) {
            (editor.pressed().isPresent()
                            ? editor.stroke().stream()
                            : within.stream().map(Selection::tile))
                    .filter(plan::contains)
                    .limit(editor.tool() == Tool.PLACE ? MAX_GHOSTS : MAX_TILES)
                    .forEach(tile -> preview(tile, plan));
        } else if (editor.tool() != Tool.ROUTE) {
            editor.pressed()
                    .filter(from -> from.in(plan).isPresent())
                    .ifPresent(from -> within.filter(to -> !to.tile().equals(from.tile()))
                            .ifPresent(to -> drag(from, to.tile(), plan)));
        }
    }

    private Vec3 at(Tile tile) {
        return WorldViewport.surface(level.terrain(), tile);
    }

    /** Tiles with no ground would otherwise not be seen at all. */
    private void bounds(LevelLayout plan) {
        if (plan.cells().size() <= MAX_TILES) {
            plan.tiles().stream()
                    .filter(tile -> !plan.at(tile).hasGround())
                    .forEach(tile -> pen.patch(at(tile), UiStyle.CREAM, 0.1f));
        }
        List<Vec3> corners = List.of(
                        new Tile(0, 0),
                        new Tile(plan.width(), 0),
                        new Tile(plan.width(), plan.depth()),
                        new Tile(0, plan.depth()))
                .stream()
                .map(tile -> tile.centre(Terrain.STEP).plus(-0.5f, 0, -0.5f))
                .toList();
        IntStream.range(0, 4)
                .forEach(side -> pen.line(corners.get(side), corners.get((side + 1) % 4), 0.02f, UiStyle.CREAM, 0.35f));
    }

    private void route(Placement walker) {
        Tile from = walker.tile();
        for (Tile stop : walker.type().route()) {
            pen.ring(at(stop), 0.25f, ROUTE);
            if (!stop.equals(from)) {
                pen.arrow(at(from).plus(0, 0.12f, 0), at(stop).plus(0, 0.12f, 0), ROUTE);
            }
            from = stop;
        }
    }

    private void preview(Tile tile, LevelLayout plan) {
        switch (editor.tool()) {
            case GROUND ->
                pen.patch(
                        at(tile),
                        editor.ground()
                                .colour()
                                .orElse(requireNonNull(
                                        swatches.get(editor.ground().like()))),
                        0.85f);
            case ERASE -> pen.patch(at(tile), UiStyle.RED, 0.55f);
            case PLACE -> ghost(editor.thing(), tile);
            default -> {
                float height = editor.heightOf(tile, plan) * Terrain.STEP;
                pen.patch(
                        tile.centre(Math.max(height, at(tile).y())),
                        editor.tool() == Tool.RAISE ? UiStyle.CREAM : UiStyle.INK,
                        0.45f);
            }
        }
    }

    private void drag(Selection from, Tile to, LevelLayout plan) {
        if (editor.tool() == Tool.WIRE) {
            pen.arrow(at(from.tile()).plus(0, 0.5f, 0), at(to).plus(0, 0.5f, 0), 0x7af0d9);
        } else {
            ghost(from.in(plan).orElseThrow().thing(), to);
        }
    }

    private void ghost(String thing, Tile tile) {
        Optional.ofNullable(level.rules().things().get(thing))
                .flatMap(type -> type.models().stream().findFirst())
                .ifPresent(model -> pen.ghost(model, at(tile)));
    }
}
