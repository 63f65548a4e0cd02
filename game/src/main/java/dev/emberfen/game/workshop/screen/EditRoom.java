package dev.emberfen.game.workshop.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Ground;
import dev.emberfen.game.content.Pack;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.workshop.edit.Editor;
import dev.emberfen.game.workshop.edit.Spot;
import dev.emberfen.game.workshop.edit.Tool;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The level editor: tools on the left, the level as it starts in the middle, and details on the right. */
final class EditRoom implements Room {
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

    private final Shop shop;
    private final Stage stage;
    private final Editor editor;
    private final Palette palette;
    private final BooleanSupplier shifted;
    private @Nullable Simulation sim;
    private Optional<Spot> pointed = Optional.empty();
    private final Vector2f pressedAt = new Vector2f();
    private String named = "";

    EditRoom(Shop shop, Stage stage, BooleanSupplier shifted) {
        this.shop = shop;
        this.stage = stage;
        this.shifted = shifted;
        editor = shop.editor;
        palette = new Palette(shop);
    }

    @Override
    public Optional<Simulation> world() {
        sim = shop.level()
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
                .annotate(pen -> shop.editable()
                        .ifPresent(document -> new EditMarks(
                                        pen,
                                        editor,
                                        document,
                                        requireNonNull(sim).level(),
                                        SWATCHES)
                                .draw(pointed)));
        stage.view().draw(seconds, 1, Optional.empty(), Optional.empty());
    }

    /** What is being moved is put down on the ground that is pointed at, whatever stands in front of that. */
    private Spot spotAt(Vector2f pixel) {
        boolean moving =
                editor.tool() == Tool.SELECT && editor.pressed().isPresent() && pixel.distance(pressedAt) > SLOP;
        return editor.tool().picksThings() && !moving ? stage.spotAt(pixel) : new Spot(stage.tileAt(pixel), Spot.BARE);
    }

    @Override
    public Easel.Box layOut(Easel.Box room) {
        Form.panel(shop, "tools", new Easel.Box(room.x(), room.y(), LEFT, TOOLS), this::tools);
        Form.panel(
                shop,
                "things",
                new Easel.Box(room.x(), room.y() + TOOLS + 6, LEFT, room.height() - TOOLS - 6),
                this::things);
        Form.panel(
                shop,
                "details",
                new Easel.Box(room.x() + room.width() - RIGHT, room.y(), RIGHT, room.height()),
                form -> shop.editable().ifPresent(document -> new Details(shop, form, document).fill()));
        return new Easel.Box(room.x() + LEFT, room.y(), room.width() - LEFT - RIGHT, room.height() - PlayRoom.TIMELINE);
    }

    private void tools(Form form) {
        for (Tool tool : Tool.values()) {
            if (tool != Tool.PLACE && tool != Tool.GROUND) {
                form.chipOf(
                        3,
                        "tool." + Shop.idOf(tool),
                        shop.word("tool", tool),
                        editor.tool() == tool,
                        () -> editor.choose(tool));
            }
        }
        Optional<Ground> pointedAt = Stream.of(Ground.values())
                .filter(ground -> shop.easel.isHovered("ground." + Shop.idOf(ground)))
                .findFirst();
        form.heading(pointedAt
                .or(() -> Optional.of(editor.ground()).filter(ground -> editor.tool() == Tool.GROUND))
                .map(ground -> shop.word("ground", ground))
                .orElse(shop.word("grounds")));
        for (Ground ground : Ground.values()) {
            form.tile(
                    "ground." + Shop.idOf(ground),
                    editor.tool() == Tool.GROUND && editor.ground() == ground,
                    () -> editor.chooseGround(ground),
                    at -> shop.easel.card(
                            new Easel.Box(at.x() + 7, at.y() + 7, at.width() - 14, at.height() - 14),
                            ground == Ground.WALL ? 1 : 7,
                            requireNonNull(SWATCHES.get(ground)),
                            1));
        }
    }

    private void things(Form form) {
        form.heading(named.isEmpty() ? shop.word("things") : named);
        shop.workshop
                .pack()
                .map(Pack::rules)
                .ifPresent(rules -> named = palette.add(
                        form,
                        rules,
                        type -> !(type.behaviour() instanceof Behaviour.Fly)
                                && !rules.onGround().containsValue(type),
                        editor.tool() == Tool.PLACE ? editor.thing() : "",
                        editor::chooseThing));
    }

    @Override
    public String hint() {
        String where = pointed.flatMap(spot -> shop.editable()
                        .map(LevelDocument::blueprint)
                        .filter(level -> level.contains(spot.tile()))
                        .map(level -> shop.word(
                                        "at", spot.tile(), level.at(spot.tile()).height()) + " · "))
                .orElse("");
        return where + shop.word("hint", editor.tool());
    }

    @Override
    public boolean press(int key, String letter) {
        if (key == KeyInput.KEY_ESCAPE) {
            editor.select(null);
            editor.choose(Tool.SELECT);
        } else if (key == KeyInput.KEY_DELETE || key == KeyInput.KEY_BACK) {
            shop.editable()
                    .ifPresent(document -> editor.selected(document).ifPresent(spot -> editor.erase(spot, document)));
        } else if (letter.equals("r")) {
            shop.editable().ifPresent(editor::turn);
        }
        return true;
    }

    @Override
    public boolean click(int button, boolean down, Vector2f pixel) {
        shop.editable().filter(document -> stage.sim().isPresent()).ifPresent(document -> {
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
