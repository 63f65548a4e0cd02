package dev.emberfen.game.workshop.edit;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.GroundType;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The level editor's mouse tools: turns each press, drag and release on tiles into one undoable edit of the document.
 */
public final class Editor {
    private final Set<Tile> stroke = new LinkedHashSet<>();
    private Tool tool = Tool.SELECT;
    private GroundType ground = GroundType.plain(Ground.GRASS);
    private String thing = "";
    private @Nullable Selection selected;
    private @Nullable Selection pressed;
    private Tile last = new Tile(0, 0);

    public Tool tool() {
        return tool;
    }

    public GroundType ground() {
        return ground;
    }

    public String thing() {
        return thing;
    }

    public void choose(Tool chosen) {
        tool = chosen;
        pressed = null;
        stroke.clear();
    }

    public void chooseGround(GroundType chosen) {
        ground = chosen;
        choose(Tool.GROUND);
    }

    public void chooseThing(String chosen) {
        thing = chosen;
        choose(Tool.PLACE);
    }

    public void select(@Nullable Selection selection) {
        selected = selection;
    }

    /** What is selected, if that is still there. */
    public Optional<Selection> selected(LevelDocument document) {
        return Optional.ofNullable(selected)
                .filter(selection ->
                        document.isEditable() && selection.in(document.layout()).isPresent());
    }

    /** Where the drag that is under way began. */
    public Optional<Selection> pressed() {
        return Optional.ofNullable(pressed);
    }

    /** The tiles that letting go would change. */
    public Set<Tile> stroke() {
        return Collections.unmodifiableSet(stroke);
    }

    /**
     * The height that releasing would give a tile: one above or below the stroke's first tile when raising or lowering.
     */
    public int heightOf(Tile tile, LevelLayout level) {
        int by = tool == Tool.RAISE ? 1 : tool == Tool.LOWER ? -1 : 0;
        return Math.max(
                0,
                Math.min(
                        9,
                        level.at(by == 0 || pressed == null ? tile : pressed.tile())
                                        .height()
                                + by));
    }

    public void press(Selection selection) {
        pressed = selection;
        last = selection.tile();
        stroke.clear();
        stroke.add(last);
        selected = tool == Tool.SELECT ? selection : selected;
    }

    /** With {@code boxed}, the stroke is the rectangle from where it began. */
    public void drag(Tile to, boolean boxed) {
        if (pressed == null || !tool.paints()) {
            return;
        }
        Tile from = boxed ? pressed.tile() : last;
        if (boxed) {
            stroke.clear();
            IntStream.rangeClosed(Math.min(from.y(), to.y()), Math.max(from.y(), to.y()))
                    .forEach(y -> IntStream.rangeClosed(Math.min(from.x(), to.x()), Math.max(from.x(), to.x()))
                            .forEach(x -> stroke.add(new Tile(x, y))));
        }
        // Fill in edge-adjacent tiles, so that fire can still spread along a quickly painted line of grass.
        for (Tile at = from; !boxed && !at.equals(to); stroke.add(at)) {
            at = at.next(Direction.nearest((float) (to.x() - at.x()), (float) (to.y() - at.y())));
        }
        last = to;
    }

    public void release(Selection selection, LevelDocument document) {
        Selection from = pressed;
        if (from == null) {
            return;
        }
        try {
            Rules rules = document.level().orElseThrow().rules();
            LevelLayout level = document.layout();
            switch (tool) {
                case SELECT -> move(from, selection.tile(), document);
                case PLACE -> place(rules, document);
                case GROUND ->
                    document.editLayout(was -> was.with(
                            stroke, (tile, cell) -> isSkipped(cell, rules) ? cell : cell.withGround(ground.letter())));
                case RAISE, LOWER ->
                    document.editLayout(
                            was -> was.with(stroke, (tile, cell) -> cell.withHeight(heightOf(tile, level))));
                case ERASE ->
                    document.editLayout(was -> was.with(
                            stroke,
                            (tile, cell) -> stroke.size() == 1
                                    ? cell.minus(from.index())
                                    : cell.withThings(cell.things().stream()
                                            .filter(piece -> isHero(piece, rules))
                                            .toList())));
                case WIRE -> document.edit(text -> new SignalLinker(text, rules).join(from, selection));
                case ROUTE -> route(selection, rules, document);
            }
        } finally {
            choose(tool);
        }
    }

    /**
     * A stroke skips the hero and the exit. A single click on one goes through, so that the user gets the error
     * message.
     */
    private boolean isSkipped(LevelLayout.LayoutCell cell, Rules rules) {
        return stroke.size() > 1
                && (ground.like().isGap() || ground.like() == Ground.WALL)
                && cell.things().stream()
                        .anyMatch(piece -> isHero(piece, rules)
                                || rules.thing(piece.thing()).has(Behaviour.Exit.class));
    }

    private static boolean isHero(LegendEntry piece, Rules rules) {
        return rules.thing(piece.thing()).has(Behaviour.Hero.class);
    }

    private void move(Selection from, Tile to, LevelDocument document) {
        Optional<LegendEntry> piece = from.in(document.layout());
        if (piece.isPresent() && !to.equals(from.tile()) && document.layout().contains(to)) {
            document.editLayout(level ->
                    level.with(from.tile(), cell -> cell.minus(from.index())).with(to, cell -> cell.plus(piece.get())));
            selected = topOf(to, document);
        }
    }

    /** A click stacks what can be stacked. A stroke fills only what is empty, and there is only ever one hero. */
    private void place(Rules rules, LevelDocument document) {
        if (!rules.things().containsKey(thing)) {
            return;
        }
        LegendEntry piece = LegendEntry.of(thing);
        if (isHero(piece, rules)) {
            Level level = document.level().orElseThrow();
            IntStream.range(0, level.placements().size())
                    .filter(id -> level.placements().get(id).type().has(Behaviour.Hero.class))
                    .forEach(id -> move(Selection.of(level, id), last, document));
            return;
        }
        Body body = rules.thing(thing).body();
        Predicate<LevelLayout.LayoutCell> takes = cell -> cell.things().isEmpty()
                || (stroke.size() == 1
                        && ((body != null && body.isLoose())
                                || cell.things().stream()
                                        .noneMatch(other -> other.thing().equals(thing))));
        document.editLayout(level -> level.with(stroke, (tile, cell) -> takes.test(cell) ? cell.plus(piece) : cell));
        selected = topOf(last, document);
    }

    private static Selection topOf(Tile tile, LevelDocument document) {
        return new Selection(tile, document.layout().at(tile).things().size() - 1);
    }

    /** A click on a patroller selects it. Any other click adds a stop to its route, or removes that stop. */
    private void route(Selection selection, Rules rules, LevelDocument document) {
        Predicate<Selection> isPatroller = each -> each.in(document.layout())
                .filter(piece -> rules.thing(piece.thing()).has(Behaviour.Patroller.class))
                .isPresent();
        if (isPatroller.test(selection) && !selection.equals(selected)) {
            selected = selection;
            return;
        }
        Selection walker = selected(document)
                .filter(isPatroller)
                .orElseThrow(() -> new InvalidInputException(
                        "bad-value", new Place("", 0), "click a creature that patrols first, and then each stop"));
        document.editLayout(level -> walker.change(level, piece -> {
            List<Tile> stops = new ArrayList<>(piece.route());
            if (!stops.remove(selection.tile()) && level.contains(selection.tile())) {
                stops.add(selection.tile());
            }
            return piece.withRoute(stops);
        }));
    }

    /** Sets a key of what is selected. */
    public void set(String key, String typed, LevelDocument document) {
        selected(document)
                .ifPresent(selection ->
                        document.editLayout(level -> selection.change(level, piece -> piece.with(key, typed))));
    }

    /** A quarter turn clockwise. */
    public void turn(LevelDocument document) {
        List<String> ways = List.of("south", "west", "north", "east");
        selected(document)
                .flatMap(selection -> selection.in(document.layout()))
                .ifPresent(piece -> set(
                        "facing",
                        ways.get((Math.max(0, ways.indexOf(Names.key(piece.get("facing")))) + 1) % ways.size()),
                        document));
    }

    public void erase(Selection selection, LevelDocument document) {
        document.editLayout(level -> level.with(selection.tile(), cell -> cell.minus(selection.index())));
        selected = null;
    }
}
