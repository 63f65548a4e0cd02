package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.client.ui.widget.ButtonColours;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.LivePage;
import dev.emberfen.game.client.ui.widget.Rect;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.workshop.files.LevelDocument;
import dev.emberfen.game.workshop.files.Undoable;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The buttons along the top of the workshop: menu, pack and level, the tabs, and undo, redo, save and checks. */
record TopBar(WorkshopContext context) {
    static final float HEIGHT = 42;

    void layOut(Consumer<WorkshopContext.Tab> openTab) {
        LivePage page = context.page;
        float width = page.style().width();
        float nameWidth = Math.min(190, (width - 740) / 2);
        float y = (HEIGHT - Form.BUTTON_HEIGHT) / 2;
        page.placeBackground(new Rect(-4, -4, width + 8, HEIGHT + 4), 1, UiStyle.INK, 1);
        page.place(page.row(Form.GAP, fileButtons(nameWidth)), 8, y);
        page.place(page.row(Form.GAP, tabButtons(openTab)), Math.max(92 + 2 * nameWidth, width / 2 - 130), y);
        page.place(page.row(Form.GAP, editButtons()), width - 312, y);
    }

    private List<Widget> fileButtons(float nameWidth) {
        String pack = context.workshop
                .pack()
                .map(Pack::name)
                .orElse(String.valueOf(context.workshop.folder().getFileName()));
        String level = context.level().map(Level::name).orElse(context.text("levels-title"));
        return List.of(
                button("menu", context.text("menu"), 60, false, UiStyle.CREAM).onClick(this::leave),
                button("packs", pack, nameWidth, false, UiStyle.CREAM)
                        .onClick(() -> context.dialog = new PacksDialog(context)),
                button("levels", level, nameWidth, false, UiStyle.CREAM)
                        .onClick(() -> context.dialog = new LevelsDialog(context)));
    }

    private List<Widget> tabButtons(Consumer<WorkshopContext.Tab> openTab) {
        return Stream.of(WorkshopContext.Tab.values())
                .map(tab -> button(
                                "tab." + WorkshopContext.idOf(tab),
                                context.text("tab", tab),
                                84,
                                context.tab == tab,
                                UiStyle.CREAM)
                        .onClick(() -> openTab.accept(tab)))
                .toList();
    }

    private List<Widget> editButtons() {
        Optional<LevelDocument> document = context.workshop.document();
        Optional<Undoable> undoable = context.undoable();
        boolean unsaved = document.filter(LevelDocument::isUnsaved).isPresent();
        return List.of(
                button(
                                "undo",
                                context.text("undo"),
                                56,
                                false,
                                textColour(undoable.filter(Undoable::canUndo).isPresent()))
                        .onClick(() -> undoable.ifPresent(Undoable::undo)),
                button(
                                "redo",
                                context.text("redo"),
                                56,
                                false,
                                textColour(undoable.filter(Undoable::canRedo).isPresent()))
                        .onClick(() -> undoable.ifPresent(Undoable::redo)),
                button("save", context.text(unsaved ? "save" : "is-saved"), 66, unsaved, UiStyle.FAINT)
                        .onClick(context::save),
                checksButton());
    }

    private Widget checksButton() {
        ChecksPanel checks = new ChecksPanel(context);
        int problems = checks.problems();
        boolean done = context.workshop.checker().levels().isFinished();
        return button(
                        "checks",
                        problems > 0
                                ? context.text("problems", problems)
                                : context.text(done ? "all-well" : "checking"),
                        112,
                        context.checksOpen,
                        problems > 0
                                ? (checks.hasErrors() ? UiStyle.BAD : UiStyle.EMBER)
                                : done ? UiStyle.GOOD : UiStyle.MIST)
                .onClick(() -> context.checksOpen = !context.checksOpen);
    }

    private static int textColour(boolean usable) {
        return usable ? UiStyle.CREAM : UiStyle.FAINT;
    }

    private Widget button(String id, String text, float width, boolean on, int colour) {
        return context.page.button(
                id, text.replaceAll("\\s+", " "), width, Form.BUTTON_HEIGHT, ButtonColours.toggle(on, colour));
    }

    /** Goes to this pack's title screen, or to the campaign's if this pack cannot be played. Unsaved work stays as a draft. */
    private void leave() {
        try {
            context.services.modes().play(context.workshop.folder());
        } catch (InvalidInputException unplayable) {
            context.services.modes().play(context.services.assets().campaign());
        }
    }
}
