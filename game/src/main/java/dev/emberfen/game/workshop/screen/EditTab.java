package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import dev.emberfen.game.client.guide.Guidance;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.Rect;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.GroundType;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.workshop.edit.Editor;
import dev.emberfen.game.workshop.edit.Selection;
import dev.emberfen.game.workshop.edit.Tool;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The level editor: tools on the left, the level as it starts in the middle, and details on the right. */
final class EditTab implements WorkshopTab {
    static final float LEFT = 208;
    static final float RIGHT = 288;
    private static final float TOOLS = 208;
    /** A press that has moved by more pixels than this is a drag. */
    private static final float DRAG_THRESHOLD = 10;

    private static final Map<Ground, Integer> SWATCHES = Map.of(
            Ground.GRASS,
            0x8fc866,
            Ground.DIRT,
            0xe3c48c,
            Ground.STONE,
            0xcfc3b0,
            Ground.ICE,
            0xcdeeff,
            Ground.FORD,
            0x7fd6d8,
            Ground.DEEP_WATER,
            0x2f86c4,
            Ground.WALL,
            0x8d8698,
            Ground.NOTHING,
            UiStyle.INSET);

    private final WorkshopContext context;
    private final WorldViewport viewport;
    private final Editor editor;
    private final ThingPalette palette;
    private final BooleanSupplier shifted;
    private @Nullable Simulation sim;
    private Optional<Selection> pointed = Optional.empty();
    private final Vector2f pressedAt = new Vector2f();
    private String hoveredName = "";

    EditTab(WorkshopContext context, WorldViewport viewport, BooleanSupplier shifted) {
        this.context = context;
        this.viewport = viewport;
        this.shifted = shifted;
        editor = context.editor;
        palette = new ThingPalette(context);
    }

    @Override
    public Optional<Simulation> world() {
        sim = context.level()
                .map(level ->
                        sim != null && WorkshopState.isSameWorld(sim.level(), level) ? sim : new Simulation(level))
                .orElse(null);
        return Optional.ofNullable(sim);
    }

    @Override
    public void advance(float seconds, Optional<Vector2f> pointer) {
        pointed = pointer.map(this::selectionAt);
        pointed.ifPresent(spot -> editor.drag(spot.tile(), shifted.getAsBoolean()));
        viewport.view()
                .setOverlay(pen -> context.editable()
                        .ifPresent(document -> new EditorOverlay(
                                        pen,
                                        editor,
                                        document,
                                        requireNonNull(sim).level(),
                                        SWATCHES)
                                .draw(pointed)));
        viewport.view().draw(seconds, 1, Guidance.NONE);
    }

    /** What is being moved is put down on the ground that is pointed at, whatever stands in front of that. */
    private Selection selectionAt(Vector2f pixel) {
        boolean moving = editor.tool() == Tool.SELECT
                && editor.pressed().isPresent()
                && pixel.distance(pressedAt) > DRAG_THRESHOLD;
        return editor.tool().picksThings() && !moving
                ? viewport.selectionAt(pixel)
                : new Selection(viewport.tileAt(pixel), Selection.NO_THING);
    }

    @Override
    public Rect layOut(Rect area) {
        context.page.placeForm("tools", new Rect(area.x(), area.y(), LEFT, TOOLS), this::tools);
        context.page.placeForm(
                "things", new Rect(area.x(), area.y() + TOOLS + 6, LEFT, area.height() - TOOLS - 6), this::things);
        context.page.placeForm(
                "details",
                new Rect(area.x() + area.width() - RIGHT, area.y(), RIGHT, area.height()),
                form -> context.editable().ifPresent(document -> new DetailsPanel(context, form, document).fill()));
        return new Rect(area.x() + LEFT, area.y(), area.width() - LEFT - RIGHT, area.height() - PlayTab.TIMELINE);
    }

    private void tools(Form form) {
        for (Tool tool : Tool.values()) {
            if (tool != Tool.PLACE && tool != Tool.GROUND) {
                form.gridButton(
                        3,
                        "tool." + WorkshopContext.idOf(tool),
                        context.text("tool", tool),
                        editor.tool() == tool,
                        () -> editor.choose(tool));
            }
        }
        List<GroundType> grounds =
                context.workshop.pack().map(pack -> pack.rules().grounds()).orElse(List.of());
        Optional<GroundType> pointedAt = grounds.stream()
                .filter(ground -> context.page.isHovered("ground." + ground.name()))
                .findFirst();
        form.heading(pointedAt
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
                                    ground.colour().orElse(requireNonNull(SWATCHES.get(ground.like()))),
                                    1));
        }
    }

    private void things(Form form) {
        form.heading(hoveredName.isEmpty() ? context.text("things") : hoveredName);
        context.workshop
                .pack()
                .map(Pack::rules)
                .ifPresent(rules -> hoveredName = palette.add(
                        form,
                        rules,
                        type -> !type.has(Behaviour.Flier.class)
                                && rules.grounds().stream()
                                        .flatMap(ground -> ground.holds().stream())
                                        .noneMatch(type.name()::equals),
                        editor.tool() == Tool.PLACE ? editor.thing() : "",
                        editor::chooseThing));
    }

    @Override
    public String hint() {
        String where = pointed.flatMap(spot -> context.editable()
                        .map(LevelDocument::layout)
                        .filter(level -> level.contains(spot.tile()))
                        .map(level -> context.text(
                                        "at", spot.tile(), level.at(spot.tile()).height()) + " · "))
                .orElse("");
        return where + context.text("hint", editor.tool());
    }

    @Override
    public boolean press(int key, String letter) {
        if (key == KeyInput.KEY_ESCAPE) {
            editor.select(null);
            editor.choose(Tool.SELECT);
        } else if (key == KeyInput.KEY_DELETE || key == KeyInput.KEY_BACK) {
            context.editable()
                    .ifPresent(document -> editor.selected(document).ifPresent(spot -> editor.erase(spot, document)));
        } else if (letter.equals("r")) {
            context.editable().ifPresent(editor::turn);
        }
        return true;
    }

    @Override
    public boolean click(int button, boolean down, Vector2f pixel) {
        context.editable().filter(document -> viewport.sim().isPresent()).ifPresent(document -> {
            if (button == MouseInput.BUTTON_RIGHT && down) {
                editor.erase(viewport.selectionAt(pixel), document);
            } else if (button == MouseInput.BUTTON_LEFT && down) {
                pressedAt.set(pixel);
                editor.press(selectionAt(pixel));
            } else if (button == MouseInput.BUTTON_LEFT) {
                editor.drag(selectionAt(pixel).tile(), shifted.getAsBoolean());
                editor.release(selectionAt(pixel), document);
            }
        });
        return true;
    }
}
