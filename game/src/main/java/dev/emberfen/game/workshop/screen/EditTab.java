package dev.emberfen.game.workshop.screen;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import dev.emberfen.game.client.guide.Guidance;
import dev.emberfen.game.client.ui.widget.ButtonColours;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.Rect;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.workshop.edit.Destinations;
import dev.emberfen.game.workshop.edit.Editor;
import dev.emberfen.game.workshop.edit.Flip;
import dev.emberfen.game.workshop.edit.Selection;
import dev.emberfen.game.workshop.edit.Tool;
import dev.emberfen.game.workshop.edit.ViewTurn;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The level editor: tools on the left, the level as it starts in the middle, and details on the right. */
final class EditTab implements WorkshopTab {
    static final float LEFT = 260;
    static final float RIGHT = 288;

    /** A press that has moved by more pixels than this is a drag. */
    private static final float DRAG_THRESHOLD = 10;

    private final WorkshopContext context;
    private final WorldViewport viewport;
    private final Editor editor;
    private final ThingPalette palette;
    private final Vector2f pressedAt = new Vector2f();
    private @Nullable Simulation sim;
    /** The level that {@link #sim} shows, before it was turned. */
    private @Nullable Level unturned;

    private ViewTurn turn = new ViewTurn(0, 1, 1);
    private int quarters;
    private Optional<Selection> pointed = Optional.empty();

    EditTab(WorkshopContext context, WorldViewport viewport) {
        this.context = context;
        this.viewport = viewport;
        editor = context.editor;
        palette = new ThingPalette(context);
        editor.leadTo(() -> context.workshop.pack().map(Destinations::of).orElse(Destinations.NONE));
    }

    @Override
    public Optional<Simulation> world() {
        Level level = context.level().orElse(null);
        if (level == null) {
            return Optional.empty();
        }
        if (unturned == null || !WorkshopState.isSameWorld(unturned, level) || turn.quarters() != quarters) {
            unturned = level;
            turn = ViewTurn.of(0, level);
            sim = null;
            ViewTurn wanted = ViewTurn.of(quarters, level);
            context.attempt(() -> context.editable().ifPresent(document -> {
                sim = new Simulation(wanted.apply(document));
                turn = wanted;
            }));
            quarters = turn.quarters();
            sim = sim == null ? new Simulation(level) : sim;
        }
        return Optional.ofNullable(sim);
    }

    @Override
    public void advance(float seconds, Optional<Vector2f> pointer) {
        pointed = pointer.map(this::selectionAt);
        pointed.ifPresent(
                spot -> context.editable().ifPresent(document -> editor.drag(spot.tile(), document.layout())));
        viewport.view()
                .setOverlay(pen -> context.editable()
                        .ifPresent(document -> new EditorOverlay(pen, editor, document, turn).draw(pointed)));
        viewport.view().draw(seconds, 1, Guidance.NONE);
    }

    /** What is being moved is put down on the ground that is pointed at, whatever stands in front of that. */
    private Selection selectionAt(Vector2f pixel) {
        boolean moving = editor.tool() == Tool.SELECT
                && editor.pressed().isPresent()
                && pixel.distance(pressedAt) > DRAG_THRESHOLD;
        return turn.real(
                editor.tool().picksThings() && !moving
                        ? viewport.selectionAt(pixel)
                        : new Selection(viewport.tileAt(pixel), Selection.NO_THING));
    }

    @Override
    public Rect layOut(Rect area) {
        float tools = ToolsPanel.HEIGHT;
        context.page.placeForm(
                "tools", new Rect(area.x(), area.y(), LEFT, tools), form -> new ToolsPanel(context, form).fill());
        context.page.placeForm(
                "things", new Rect(area.x(), area.y() + tools + 6, LEFT, area.height() - tools - 6), this::things);
        context.page.placeForm(
                "details",
                new Rect(area.x() + area.width() - RIGHT, area.y(), RIGHT, area.height()),
                form -> context.editable().ifPresent(document -> new DetailsPanel(context, form, document).fill()));
        context.page.place(
                context.page.row(Form.GAP, List.of(viewButton("view-left", -1), viewButton("view-right", 1))),
                area.x() + LEFT + 8,
                area.y() + area.height() - Form.BUTTON_HEIGHT);
        return new Rect(area.x() + LEFT, area.y(), area.width() - LEFT - RIGHT, area.height() - PlayTab.TIMELINE);
    }

    private Widget viewButton(String id, int by) {
        return context.page
                .button(id, context.text(id), 100, Form.BUTTON_HEIGHT, ButtonColours.toggle(false, UiStyle.CREAM))
                .onClick(() -> turnView(by));
    }

    private void turnView(int by) {
        quarters = Math.floorMod(quarters + by, 4);
    }

    private void things(Form form) {
        context.workshop
                .pack()
                .map(Pack::rules)
                .ifPresent(rules -> palette.add(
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
            context.editable().ifPresent(context.commands::delete);
        }
        context.editable().ifPresent(document -> {
            switch (letter) {
                case "r" -> context.commands.flip(Flip.TURN, document);
                case "h" -> context.commands.flip(Flip.EAST_WEST, document);
                case "v" -> context.commands.flip(Flip.NORTH_SOUTH, document);
                case "q" -> turnView(-1);
                case "e" -> turnView(1);
                default -> {}
            }
        });
        return true;
    }

    @Override
    public void shortcut(String letter) {
        context.editable().ifPresent(document -> {
            switch (letter) {
                case "a" -> editor.selectAll(document);
                case "c" -> context.copy(document);
                case "x" -> context.commands.cut(document);
                case "v" -> context.commands.paste();
                case "d" -> context.commands.duplicate(document);
                default -> {}
            }
        });
    }

    @Override
    public boolean click(int button, boolean down, Vector2f pixel) {
        context.editable().filter(document -> viewport.sim().isPresent()).ifPresent(document -> {
            if (button == MouseInput.BUTTON_RIGHT && down && editor.tool() == Tool.PASTE) {
                editor.choose(Tool.SELECT);
            } else if (button == MouseInput.BUTTON_RIGHT && down) {
                context.commands.erase(turn.real(viewport.selectionAt(pixel)), document);
            } else if (button == MouseInput.BUTTON_LEFT && down) {
                pressedAt.set(pixel);
                editor.press(selectionAt(pixel));
            } else if (button == MouseInput.BUTTON_LEFT) {
                editor.drag(selectionAt(pixel).tile(), document.layout());
                editor.release(selectionAt(pixel), document);
            }
        });
        return true;
    }
}
