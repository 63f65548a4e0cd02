package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.Optional;
import java.util.function.Consumer;

/** The way out, the pack and the level, the three rooms, and undoing and saving. */
final class TopBar {
    static final float HEIGHT = 42;

    private final WorkshopContext context;
    private float x;

    TopBar(WorkshopContext context) {
        this.context = context;
    }

    void layOut(Consumer<WorkshopContext.Tab> go) {
        UiStyle style = context.easel.style();
        context.easel.area("top", new Easel.Box(-4, -4, style.width() + 8, HEIGHT + 4), 1, Easel.PANEL, 1);
        float name = Math.min(190, (style.width() - 740) / 2);
        Optional<LevelDocument> document = context.workshop.document();
        boolean unsaved = document.filter(LevelDocument::isUnsaved).isPresent();
        x = 8;
        add("menu", context.word("menu"), 60, false, UiStyle.CREAM, this::leave);
        add(
                "packs",
                context.workshop
                        .pack()
                        .map(Pack::name)
                        .orElse(String.valueOf(context.workshop.folder().getFileName())),
                name,
                false,
                UiStyle.CREAM,
                () -> context.dialog = new PacksDialog(context));
        add(
                "levels",
                context.level().map(Level::name).orElse(context.word("levels-title")),
                name,
                false,
                UiStyle.CREAM,
                () -> context.dialog = new LevelsDialog(context));
        x = Math.max(x + 12, style.width() / 2 - 130);
        for (WorkshopContext.Tab tab : WorkshopContext.Tab.values()) {
            add(
                    "tab." + WorkshopContext.idOf(tab),
                    context.word("tab", tab),
                    84,
                    context.tab == tab,
                    UiStyle.CREAM,
                    () -> go.accept(tab));
        }
        x = style.width() - 312;
        add(
                "undo",
                context.word("undo"),
                56,
                false,
                ink(document.filter(LevelDocument::canUndo).isPresent()),
                () -> document.ifPresent(LevelDocument::undo));
        add(
                "redo",
                context.word("redo"),
                56,
                false,
                ink(document.filter(LevelDocument::canRedo).isPresent()),
                () -> document.ifPresent(LevelDocument::redo));
        add("save", context.word(unsaved ? "save" : "is-saved"), 66, unsaved, Easel.FAINT, context::save);
        int problems = new ChecksPanel(context).problems();
        boolean done = context.workshop.checker().levels().isFinished();
        add(
                "checks",
                problems > 0 ? context.word("problems", problems) : context.word(done ? "all-well" : "checking"),
                112,
                context.checksOpen,
                problems > 0
                        ? (new ChecksPanel(context).hasErrors() ? Easel.BAD : UiStyle.EMBER)
                        : done ? Easel.GOOD : UiStyle.MIST,
                () -> context.checksOpen = !context.checksOpen);
    }

    private static int ink(boolean usable) {
        return usable ? UiStyle.CREAM : Easel.FAINT;
    }

    private void add(String id, String label, float width, boolean on, int ink, Runnable action) {
        Form.chip(
                context.easel,
                new Easel.Hot(id, new Easel.Box(x, (HEIGHT - Form.CHIP) / 2, width, Form.CHIP), action, null),
                label.replaceAll("\\s+", " "),
                on,
                ink);
        x += width + 4;
    }

    /** To this pack's title screen, or if it cannot be played the campaign's. Unsaved work stays as a draft. */
    private void leave() {
        try {
            context.services.modes().play(context.workshop.folder());
        } catch (InvalidInputException unplayable) {
            context.services.modes().play(context.services.assets().campaign());
        }
    }
}
