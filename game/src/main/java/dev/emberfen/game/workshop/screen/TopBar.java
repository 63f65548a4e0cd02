package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.content.Pack;
import dev.emberfen.game.ui.Kit;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.util.Optional;
import java.util.function.Consumer;

/** The way out, the pack and the level, the three rooms, and undoing and saving. */
final class TopBar {
    static final float HEIGHT = 42;

    private final Shop shop;
    private float x;

    TopBar(Shop shop) {
        this.shop = shop;
    }

    void layOut(Consumer<Shop.Tab> go) {
        Kit kit = shop.easel.kit();
        shop.easel.area("top", new Easel.Box(-4, -4, kit.width() + 8, HEIGHT + 4), 1, Easel.PANEL, 1);
        float name = Math.min(190, (kit.width() - 740) / 2);
        Optional<LevelDocument> document = shop.workshop.document();
        boolean unsaved = document.filter(LevelDocument::isUnsaved).isPresent();
        x = 8;
        add("menu", shop.word("menu"), 60, false, Kit.CREAM, this::leave);
        add(
                "packs",
                shop.workshop
                        .pack()
                        .map(Pack::name)
                        .orElse(String.valueOf(shop.workshop.folder().getFileName())),
                name,
                false,
                Kit.CREAM,
                () -> shop.dialog = new PacksDialog(shop));
        add(
                "levels",
                shop.level().map(Level::name).orElse(shop.word("levels-title")),
                name,
                false,
                Kit.CREAM,
                () -> shop.dialog = new LevelsDialog(shop));
        x = Math.max(x + 12, kit.width() / 2 - 130);
        for (Shop.Tab tab : Shop.Tab.values()) {
            add("tab." + Shop.idOf(tab), shop.word("tab", tab), 84, shop.tab == tab, Kit.CREAM, () -> go.accept(tab));
        }
        x = kit.width() - 312;
        add(
                "undo",
                shop.word("undo"),
                56,
                false,
                ink(document.filter(LevelDocument::canUndo).isPresent()),
                () -> document.ifPresent(LevelDocument::undo));
        add(
                "redo",
                shop.word("redo"),
                56,
                false,
                ink(document.filter(LevelDocument::canRedo).isPresent()),
                () -> document.ifPresent(LevelDocument::redo));
        add("save", shop.word(unsaved ? "save" : "is-saved"), 66, unsaved, Easel.FAINT, shop::save);
        int problems = new ChecksPanel(shop).problems();
        boolean done = shop.workshop.checker().levels().isFinished();
        add(
                "checks",
                problems > 0 ? shop.word("problems", problems) : shop.word(done ? "all-well" : "checking"),
                112,
                shop.checksOpen,
                problems > 0
                        ? (new ChecksPanel(shop).hasErrors() ? Easel.BAD : Kit.EMBER)
                        : done ? Easel.GOOD : Kit.MIST,
                () -> shop.checksOpen = !shop.checksOpen);
    }

    private static int ink(boolean usable) {
        return usable ? Kit.CREAM : Easel.FAINT;
    }

    private void add(String id, String label, float width, boolean on, int ink, Runnable action) {
        Form.chip(
                shop.easel,
                new Easel.Hot(id, new Easel.Box(x, (HEIGHT - Form.CHIP) / 2, width, Form.CHIP), action, null),
                label.replaceAll("\\s+", " "),
                on,
                ink);
        x += width + 4;
    }

    /** To this pack's title screen, or if it cannot be played the campaign's. Unsaved work stays as a draft. */
    private void leave() {
        try {
            shop.venue.doors().play(shop.workshop.folder());
        } catch (InvalidInputException unplayable) {
            shop.venue.doors().play(shop.venue.assets().campaign());
        }
    }
}
