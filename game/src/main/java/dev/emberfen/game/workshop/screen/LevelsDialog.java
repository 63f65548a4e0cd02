package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.TextFiles;
import dev.emberfen.game.content.LevelReader;
import dev.emberfen.game.content.Pack;
import dev.emberfen.game.workshop.files.LevelFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Chooses, makes, renames or removes a level. */
final class LevelsDialog implements Consumer<Form> {
    private final Shop shop;
    private final Map<Path, Boolean> unsaved = new LinkedHashMap<>();
    private final Map<Path, String> names = new HashMap<>();

    LevelsDialog(Shop shop) {
        this.shop = shop;
        List<Path> changed = shop.workshop.unsaved();
        shop.workshop.levels().forEach(file -> unsaved.put(file, changed.contains(file)));
        shop.workshop
                .pack()
                .ifPresent(pack -> unsaved.keySet()
                        .forEach(file -> new Findings()
                                .attempt(() -> names.put(
                                        file,
                                        LevelReader.readWorld(file, TextFiles.read(file), pack.rules())
                                                .name()))));
    }

    @Override
    public void accept(Form form) {
        form.heading(shop.word("new-level"));
        form.field(
                "new-level", "", "", name -> shop.workshop.pack().ifPresent(pack -> open(LevelFiles.add(pack, name))));
        form.chipOf(
                2,
                "open-manifest",
                shop.word("open", Pack.MANIFEST),
                false,
                () -> shop.openOutside(shop.workshop.folder().resolve(Pack.MANIFEST)));
        if (shop.workshop
                .document()
                .filter(open -> unsaved.containsKey(open.file()))
                .isPresent()) {
            form.chipOf(2, "remove-level", shop.word("remove-level"), false, () -> {
                shop.say("removed", shop.workshop.remove(shop.venue.home()));
                shop.dialog = null;
            });
            form.heading(shop.word("rename-level"));
            form.field("rename-level", "", "", name -> {
                shop.workshop.rename(name);
                open(shop.workshop.document().orElseThrow().file());
            });
        }
        form.heading(shop.word("levels-title"));
        unsaved.forEach((file, changed) -> form.chipOf(
                3,
                "level." + LevelReader.idOf(file),
                names.getOrDefault(file, LevelReader.idOf(file)) + (changed ? " *" : ""),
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
