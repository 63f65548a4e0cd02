package dev.emberfen.game.workshop.edit;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.GroundType;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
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
    private Brush brush = Brush.LINE;
    private SelectionSet selected = SelectionSet.NONE;
    private @Nullable Selection pressed;
    private Tile last = new Tile(0, 0);
    private boolean isBoxing;
    private boolean shift;
    private boolean ctrl;
    private Optional<Stamp> pasting = Optional.empty();
    private Supplier<Destinations> destinations = () -> Destinations.NONE;

    /** Sets how it learns where a new door or arch may lead. */
    public void leadTo(Supplier<Destinations> places) {
        destinations = places;
    }

    /** Shift paints a box and adds one to the selection. Ctrl fills, and selects one more thing. */
    public void hold(boolean shiftDown, boolean ctrlDown) {
        shift = shiftDown;
        ctrl = ctrlDown;
    }

    public Brush brush() {
        return ctrl ? Brush.FILL : shift ? Brush.BOX : brush;
    }

    public void chooseBrush(Brush chosen) {
        brush = chosen;
    }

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
        isBoxing = false;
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
        selected = selection == null ? SelectionSet.NONE : SelectionSet.of(selection);
    }

    void selectEach(SelectionSet selection) {
        selected = selection;
    }

    /** Puts a stamp on the pointer, for each click to put down. */
    void startPasting(Stamp stamp) {
        pasting = Optional.of(stamp);
        choose(Tool.PASTE);
    }

    public void selectAll(LevelDocument document) {
        choose(Tool.SELECT);
        selected = SelectionSet.all(document.layout());
    }

    /** What is selected, and is still there. */
    public SelectionSet selection(LevelDocument document) {
        return document.isEditable() ? selected.within(document.layout()) : SelectionSet.NONE;
    }

    /** The selected thing, if there is just one. */
    public Optional<Selection> selected(LevelDocument document) {
        return selection(document).single();
    }

    /** Whether the drag that is under way selects a box, and so moves nothing. */
    public boolean isBoxing() {
        return isBoxing;
    }

    /** What a click would paste. */
    public Optional<Stamp> pasting() {
        return pasting.filter(stamp -> tool == Tool.PASTE);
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
        if (tool == Tool.SELECT) {
            boolean onThing = selection.index() != Selection.NO_THING;
            isBoxing = shift || !(onThing || selected.contains(selection));
            if (ctrl && onThing) {
                selected = selected.toggling(selection);
                pressed = null;
            } else if (!shift && !ctrl && !selected.contains(selection)) {
                select(onThing ? selection : null);
            }
        }
    }

    public void drag(Tile to, LevelLayout level) {
        if (pressed == null || !(tool.paints() || isBoxing)) {
            return;
        }
        Brush now = isBoxing ? Brush.BOX : brush();
        if (now != Brush.LINE) {
            stroke.clear();
        }
        stroke.addAll(
                switch (now) {
                    case LINE -> Brush.line(last, to);
                    case BOX -> Brush.box(pressed.tile(), to);
                    case FILL -> Brush.flood(pressed.tile(), level, tool == Tool.PLACE || tool == Tool.ERASE);
                });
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
                case SELECT -> finishSelecting(from, selection.tile(), document);
                case PASTE ->
                    selected = new SelectionEdits(document)
                            .paste(pasting.orElseThrow().centredOn(selection.tile()));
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

    private void finishSelecting(Selection from, Tile to, LevelDocument document) {
        if (isBoxing) {
            selected = shift || stroke.size() > 1 ? selected.plus(stroke) : selected;
        } else if (to.equals(from.tile())) {
            select(from.index() == Selection.NO_THING ? null : from);
        } else {
            selected = new SelectionEdits(document).move(selection(document), from.tile(), to);
        }
    }

    /** There is only ever one hero, so placing that moves it. */
    private void place(Rules rules, LevelDocument document) {
        if (!rules.things().containsKey(thing)) {
            return;
        }
        if (!rules.thing(thing).has(Behaviour.Hero.class)) {
            Destinations places =
                    rules.thing(thing).has(Behaviour.Passage.class) ? destinations.get() : Destinations.NONE;
            new ThingPlacer(document, rules, places).place(thing, stroke);
            select(topOf(last, document));
            return;
        }
        Level level = document.level().orElseThrow();
        IntStream.range(0, level.placements().size())
                .filter(id -> level.placements().get(id).type().has(Behaviour.Hero.class))
                .mapToObj(id -> Selection.of(level, id))
                .forEach(
                        hero -> selected = new SelectionEdits(document).move(SelectionSet.of(hero), hero.tile(), last));
    }

    private static Selection topOf(Tile tile, LevelDocument document) {
        return new Selection(tile, document.layout().at(tile).things().size() - 1);
    }

    /** A click on a patroller selects it. Any other click adds a stop to its route, or removes that stop. */
    private void route(Selection selection, Rules rules, LevelDocument document) {
        Predicate<Selection> isPatroller = each -> each.in(document.layout())
                .filter(piece -> rules.thing(piece.thing()).has(Behaviour.Patroller.class))
                .isPresent();
        if (isPatroller.test(selection) && !selected.things().contains(selection)) {
            select(selection);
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
}
