package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.workshop.edit.Editor;
import dev.emberfen.game.workshop.edit.Selection;
import dev.emberfen.game.workshop.edit.Tool;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The level editor: tools on the left, the level as it starts in the middle, and details on the right. */
final class EditTab implements WorkshopTab {
    static final float LEFT = 208;
    static final float RIGHT = 288;
    private static final float TOOLS = 208;
    /** A press that has moved by more pixels than this is a drag. */
    private static final float SLOP = 10;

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
            Easel.WELL);

    private final WorkshopContext context;
    private final WorldViewport stage;
    private final Editor editor;
    private final ThingPalette palette;
    private final BooleanSupplier shifted;
    private @Nullable Simulation sim;
    private Optional<Selection> pointed = Optional.empty();
    private final Vector2f pressedAt = new Vector2f();
    private String named = "";

    EditTab(WorkshopContext context, WorldViewport stage, BooleanSupplier shifted) {
        this.context = context;
        this.stage = stage;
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
        pointed = pointer.map(this::spotAt);
        pointed.ifPresent(spot -> editor.drag(spot.tile(), shifted.getAsBoolean()));
        stage.view()
                .annotate(pen -> context.editable()
                        .ifPresent(document -> new EditorOverlay(
                                        pen,
                                        editor,
                                        document,
                                        requireNonNull(sim).level(),
                                        SWATCHES)
                                .draw(pointed)));
        stage.view().draw(seconds, 1, Optional.empty(), Optional.empty());
    }

    /** What is being moved is put down on the ground that is pointed at, whatever stands in front of that. */
    private Selection spotAt(Vector2f pixel) {
        boolean moving =
                editor.tool() == Tool.SELECT && editor.pressed().isPresent() && pixel.distance(pressedAt) > SLOP;
        return editor.tool().picksThings() && !moving
                ? stage.spotAt(pixel)
                : new Selection(stage.tileAt(pixel), Selection.BARE);
    }

    @Override
    public Easel.Box layOut(Easel.Box room) {
        Form.panel(context, "tools", new Easel.Box(room.x(), room.y(), LEFT, TOOLS), this::tools);
        Form.panel(
                context,
                "things",
                new Easel.Box(room.x(), room.y() + TOOLS + 6, LEFT, room.height() - TOOLS - 6),
                this::things);
        Form.panel(
                context,
                "details",
                new Easel.Box(room.x() + room.width() - RIGHT, room.y(), RIGHT, room.height()),
                form -> context.editable().ifPresent(document -> new DetailsPanel(context, form, document).fill()));
        return new Easel.Box(room.x() + LEFT, room.y(), room.width() - LEFT - RIGHT, room.height() - PlayTab.TIMELINE);
    }

    private void tools(Form form) {
        for (Tool tool : Tool.values()) {
            if (tool != Tool.PLACE && tool != Tool.GROUND) {
                form.chipOf(
                        3,
                        "tool." + WorkshopContext.idOf(tool),
                        context.word("tool", tool),
                        editor.tool() == tool,
                        () -> editor.choose(tool));
            }
        }
        Optional<Ground> pointedAt = Stream.of(Ground.values())
                .filter(ground -> context.easel.isHovered("ground." + WorkshopContext.idOf(ground)))
                .findFirst();
        form.heading(pointedAt
                .or(() -> Optional.of(editor.ground()).filter(ground -> editor.tool() == Tool.GROUND))
                .map(ground -> context.word("ground", ground))
                .orElse(context.word("grounds")));
        for (Ground ground : Ground.values()) {
            form.tile(
                    "ground." + WorkshopContext.idOf(ground),
                    editor.tool() == Tool.GROUND && editor.ground() == ground,
                    () -> editor.chooseGround(ground),
                    at -> context.easel.card(
                            new Easel.Box(at.x() + 7, at.y() + 7, at.width() - 14, at.height() - 14),
                            ground == Ground.WALL ? 1 : 7,
                            requireNonNull(SWATCHES.get(ground)),
                            1));
        }
    }

    private void things(Form form) {
        form.heading(named.isEmpty() ? context.word("things") : named);
        context.workshop
                .pack()
                .map(Pack::rules)
                .ifPresent(rules -> named = palette.add(
                        form,
                        rules,
                        type -> !type.has(Behaviour.Flier.class)
                                && !rules.onGround().containsValue(type),
                        editor.tool() == Tool.PLACE ? editor.thing() : "",
                        editor::chooseThing));
    }

    @Override
    public String hint() {
        String where = pointed.flatMap(spot -> context.editable()
                        .map(LevelDocument::layout)
                        .filter(level -> level.contains(spot.tile()))
                        .map(level -> context.word(
                                        "at", spot.tile(), level.at(spot.tile()).height()) + " · "))
                .orElse("");
        return where + context.word("hint", editor.tool());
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
        context.editable().filter(document -> stage.sim().isPresent()).ifPresent(document -> {
            if (button == MouseInput.BUTTON_RIGHT && down) {
                editor.erase(stage.spotAt(pixel), document);
            } else if (button == MouseInput.BUTTON_LEFT && down) {
                pressedAt.set(pixel);
                editor.press(spotAt(pixel));
            } else if (button == MouseInput.BUTTON_LEFT) {
                editor.drag(spotAt(pixel).tile(), shifted.getAsBoolean());
                editor.release(spotAt(pixel), document);
            }
        });
        return true;
    }
}
