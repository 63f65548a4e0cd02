package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.OverlayPen;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.workshop.edit.Editor;
import dev.emberfen.game.workshop.edit.Selection;
import dev.emberfen.game.workshop.edit.SelectionSet;
import dev.emberfen.game.workshop.edit.Stamp;
import dev.emberfen.game.workshop.edit.Tool;
import dev.emberfen.game.workshop.edit.ViewTurn;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the editor's guides in the level: its bounds, patrol routes, the selection, and a preview of the current drag. */
record EditorOverlay(OverlayPen pen, Editor editor, LevelDocument document, ViewTurn turn) {
    private static final int MAX_TILES = 2500;
    private static final int MAX_GHOSTS = 200;
    private static final int AREA = 0x3d8bff;
    private static final int ROUTE = 0xff6a8a;

    void draw(Optional<Selection> pointed) {
        LevelLayout plan = document.layout();
        bounds(plan);
        level().placements().stream()
                .filter(each -> !each.type().route().isEmpty())
                .forEach(this::route);
        SelectionSet selected = editor.selection(document);
        selected.things().stream()
                .limit(MAX_TILES)
                .forEach(spot -> pen.square(at(spot.tile()), 0.07f, UiStyle.EMBER, 1));
        area(selected.area());
        Optional<Selection> within = pointed.filter(spot -> plan.contains(spot.tile()));
        within.ifPresent(spot -> pen.square(at(spot.tile()), 0.04f, UiStyle.CREAM, 0.95f));
        if (editor.isBoxing()) {
            area(editor.stroke());
        } else if (editor.pasting().isPresent()) {
            pointed.ifPresent(spot -> stamp(editor.pasting().get().centredOn(spot.tile())));
        } else if (editor.tool().paints()) {
            (editor.pressed().isPresent()
                            ? editor.stroke().stream()
                            : within.stream().map(Selection::tile))
                    .filter(plan::contains)
                    .limit(editor.tool() == Tool.PLACE ? MAX_GHOSTS : MAX_TILES)
                    .forEach(tile -> preview(tile, plan));
        } else if (editor.tool() != Tool.ROUTE) {
            editor.pressed()
                    .ifPresent(from -> within.filter(to -> !to.tile().equals(from.tile()))
                            .ifPresent(to -> drag(from.tile(), to.tile(), selected)));
        }
    }

    private Level level() {
        return document.level().orElseThrow();
    }

    private Vec3 at(Tile tile) {
        Terrain terrain = level().terrain();
        return turn.shown(
                terrain.contains(tile.x(), tile.y())
                        ? WorldViewport.surface(terrain, tile)
                        : tile.centre(Terrain.STEP));
    }

    private void area(Set<Tile> tiles) {
        for (Tile tile : tiles.stream().limit(MAX_TILES).toList()) {
            pen.patch(at(tile), AREA, 0.3f);
            for (Direction side : Direction.ALL) {
                if (!tiles.contains(tile.next(side))) {
                    Vec3 out = GroundMath.between(at(tile), at(tile.next(side))).times(0.5f);
                    Vec3 edge = at(tile).plus(out).plus(0, 0.04f, 0);
                    pen.line(edge.plus(out.z(), 0, -out.x()), edge.plus(-out.z(), 0, out.x()), 0.07f, AREA, 1);
                }
            }
        }
    }

    /** Tiles with no ground would otherwise not be seen at all. An arrow points north. */
    private void bounds(LevelLayout plan) {
        if (plan.cells().size() <= MAX_TILES) {
            plan.tiles().stream()
                    .filter(tile -> !plan.at(tile).hasGround())
                    .forEach(tile -> pen.patch(at(tile), UiStyle.CREAM, 0.1f));
        }
        List<Vec3> corners = Stream.of(
                        new Tile(0, 0),
                        new Tile(plan.width(), 0),
                        new Tile(plan.width(), plan.depth()),
                        new Tile(0, plan.depth()))
                .map(tile -> turn.shown(tile.centre(Terrain.STEP).plus(-0.5f, 0, -0.5f)))
                .toList();
        IntStream.range(0, 4)
                .forEach(side -> pen.line(corners.get(side), corners.get((side + 1) % 4), 0.02f, UiStyle.CREAM, 0.35f));
        pen.arrow(
                at(new Tile(plan.width(), plan.depth() / 2 + 1)),
                at(new Tile(plan.width(), plan.depth() / 2 - 1)),
                UiStyle.MIST);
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
            case GROUND -> pen.patch(at(tile), ToolsPanel.colourOf(editor.ground()), 0.85f);
            case ERASE -> pen.patch(at(tile), UiStyle.RED, 0.55f);
            case PLACE -> ghost(editor.thing(), at(tile));
            default ->
                pen.patch(
                        raised(tile, editor.heightOf(tile, plan)),
                        editor.tool() == Tool.RAISE ? UiStyle.CREAM : UiStyle.INK,
                        0.45f);
        }
    }

    /** At a height, but never under the ground, where it would not be seen. */
    private Vec3 raised(Tile tile, int height) {
        return GroundMath.atHeight(at(tile), Math.max(height * Terrain.STEP, at(tile).y()));
    }

    private void stamp(Stamp stamp) {
        stamp.patches().entrySet().stream().limit(MAX_TILES).forEach(each -> {
            Stamp.Patch patch = each.getValue();
            Vec3 at = raised(
                    each.getKey(),
                    patch.land().map(LevelLayout.LayoutCell::height).orElse(0));
            patch.land().stream()
                    .flatMap(land ->
                            level().rules().grounds().stream().filter(ground -> ground.letter() == land.ground()))
                    .forEach(ground -> pen.patch(at, ToolsPanel.colourOf(ground), 0.85f));
            pen.square(at, 0.03f, UiStyle.CREAM, 0.7f);
            patch.things().forEach(piece -> ghost(piece.entry().thing(), at));
        });
    }

    private void drag(Tile from, Tile to, SelectionSet selected) {
        if (editor.tool() == Tool.WIRE) {
            pen.arrow(at(from).plus(0, 0.5f, 0), at(to).plus(0, 0.5f, 0), 0x7af0d9);
            return;
        }
        selected.thingsOnly(document.layout()).things().stream()
                .limit(MAX_GHOSTS)
                .forEach(spot -> ghost(
                        spot.in(document.layout()).orElseThrow().thing(),
                        at(new Tile(
                                spot.tile().x() + to.x() - from.x(), spot.tile().y() + to.y() - from.y()))));
    }

    private void ghost(String thing, Vec3 at) {
        Optional.ofNullable(level().rules().things().get(thing))
                .flatMap(type -> type.models().stream().findFirst())
                .ifPresent(model -> pen.ghost(model, at));
    }
}
