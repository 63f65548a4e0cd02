package dev.emberfen.game.workshop.screen;

import dev.emberfen.game.content.LevelReader;
import dev.emberfen.game.workshop.files.NewFiles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Chooses or makes a level. */
final class LevelsDialog implements Consumer<Form> {
    private final Shop shop;
    private final Map<Path, Boolean> unsaved = new LinkedHashMap<>();

    LevelsDialog(Shop shop) {
        this.shop = shop;
        shop.workshop.levels().forEach(file -> unsaved.put(file, shop.workshop.hasUnsaved(file)));
    }

    @Override
    public void accept(Form form) {
        form.heading(shop.word("new-level"));
        form.field(
                "new-level", "", "", name -> shop.workshop.pack().ifPresent(pack -> open(NewFiles.level(pack, name))));
        form.heading(shop.word("levels-title"));
        unsaved.forEach((file, changed) -> form.chipOf(
                3,
                "level." + LevelReader.idOf(file),
                LevelReader.idOf(file) + (changed ? " *" : ""),
                shop.workshop
                        .document()
                        .filter(open -> open.file().equals(file))
                        .isPresent(),
                () -> open(file)));
    }

    private void open(Path file) {
        shop.workshop.open(file);
        shop.editor.select(null);
        shop.tab = Shop.Tab.EDIT;
        shop.dialog = null;
    }
}
