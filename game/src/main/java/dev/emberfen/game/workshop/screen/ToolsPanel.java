package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.GroundType;
import dev.emberfen.game.workshop.edit.Brush;
import dev.emberfen.game.workshop.edit.Editor;
import dev.emberfen.game.workshop.edit.Tool;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The editor's tools, brushes and grounds. */
record ToolsPanel(WorkshopContext context, Form form) {
    static final float HEIGHT = 240;

    private static final Map<Ground, Integer> SWATCHES = Map.of(
            Ground.GRASS, 0x8fc866,
            Ground.DIRT, 0xe3c48c,
            Ground.STONE, 0xcfc3b0,
            Ground.ICE, 0xcdeeff,
            Ground.FORD, 0x7fd6d8,
            Ground.DEEP_WATER, 0x2f86c4,
            Ground.WALL, 0x8d8698,
            Ground.NOTHING, UiStyle.INSET);

    static int colourOf(GroundType ground) {
        return ground.colour().orElse(requireNonNull(SWATCHES.get(ground.like())));
    }

    void fill() {
        Editor editor = context.editor;
        for (Tool tool : List.of(Tool.SELECT, Tool.RAISE, Tool.LOWER, Tool.ERASE, Tool.WIRE, Tool.ROUTE)) {
            form.gridButton(
                    3,
                    "tool." + WorkshopContext.idOf(tool),
                    context.text("tool", tool),
                    editor.tool() == tool,
                    () -> editor.choose(tool));
        }
        for (Brush brush : Brush.values()) {
            form.gridButton(
                    3,
                    "brush." + WorkshopContext.idOf(brush),
                    context.text("brush", brush),
                    editor.tool().paints() && editor.brush() == brush,
                    () -> editor.chooseBrush(brush));
        }
        List<GroundType> grounds =
                context.workshop.pack().map(pack -> pack.rules().grounds()).orElse(List.of());
        form.heading(grounds.stream()
                .filter(ground -> context.page.isHovered("ground." + ground.name()))
                .findFirst()
                .or(() -> Optional.of(editor.ground()).filter(ground -> editor.tool() == Tool.GROUND))
                .map(ground -> ground.letter() == ground.like().symbol()
                        ? context.text("ground", ground.like())
                        : ground.name())
                .orElse(context.text("grounds")));
        for (GroundType ground : grounds) {
            form.tile(
                    "ground." + ground.name(),
                    editor.tool() == Tool.GROUND && editor.ground().name().equals(ground.name()),
                    () -> editor.chooseGround(ground),
                    ground,
                    () -> context.page
                            .style()
                            .card(
                                    Form.TILE_SIZE - 14,
                                    Form.TILE_SIZE - 14,
                                    ground.like() == Ground.WALL ? 1 : 7,
                                    colourOf(ground),
                                    1));
        }
    }
}
