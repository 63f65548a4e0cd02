package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.text.TextFiles;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.workshop.edit.Destinations;
import dev.emberfen.game.workshop.files.LevelFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The dialog that opens, creates, duplicates, renames or removes a level or a region. */
final class LevelsDialog implements Consumer<Form> {
    private final WorkshopContext context;
    private final Map<Path, Boolean> unsaved = new LinkedHashMap<>();
    private final Map<Path, String> names = new HashMap<>();

    LevelsDialog(WorkshopContext context) {
        this.context = context;
        List<Path> changed = context.workshop.unsaved();
        context.workshop.levels().forEach(file -> unsaved.put(file, changed.contains(file)));
        context.workshop
                .pack()
                .ifPresent(pack -> unsaved.keySet()
                        .forEach(file -> new Findings()
                                .attempt(() -> names.put(
                                        file,
                                        LevelReader.readWithoutScripts(file, TextFiles.read(file), pack.rules())
                                                .name()))));
    }

    @Override
    public void accept(Form form) {
        form.heading(context.text("new-level"));
        form.field(
                "new-level",
                "",
                "",
                name -> context.workshop.pack().ifPresent(pack -> open(LevelFiles.add(pack, name))));
        form.heading(context.text("new-region"));
        form.field(
                "new-region",
                "",
                "",
                name -> context.workshop
                        .pack()
                        .ifPresent(pack -> open(LevelFiles.addRegion(
                                pack,
                                name,
                                Destinations.of(pack).levels().stream()
                                        .findFirst()
                                        .orElse("none")))));
        form.gridButton(
                2,
                "open-manifest",
                context.text("open", Pack.MANIFEST),
                false,
                () -> context.openExternally(context.workshop.folder().resolve(Pack.MANIFEST)));
        if (context.workshop
                .document()
                .filter(open -> unsaved.containsKey(open.file()))
                .isPresent()) {
            form.gridButton(2, "remove-level", context.text("remove-level"), false, () -> {
                context.showStatus("removed", context.workshop.remove(context.services.home()));
                context.dialog = null;
            });
            form.heading(context.text("copy-level"));
            form.field(
                    "copy-level",
                    "",
                    "",
                    name -> open(LevelFiles.duplicate(
                            context.workshop.pack().orElseThrow(),
                            context.workshop.document().orElseThrow(),
                            name)));
            form.heading(context.text("rename-level"));
            form.field("rename-level", "", "", name -> {
                context.workshop.rename(name);
                open(context.workshop.document().orElseThrow().file());
            });
        }
        form.heading(context.text("levels-title"));
        unsaved.forEach((file, changed) -> form.gridButton(
                3,
                "level." + DataFiles.idOf(file),
                names.getOrDefault(file, DataFiles.idOf(file)) + (changed ? " *" : ""),
                context.workshop
                        .document()
                        .filter(open -> open.file().equals(file))
                        .isPresent(),
                () -> open(file)));
    }

    private void open(Path file) {
        context.workshop.open(file);
        context.editor.select(null);
        context.tab = WorkshopContext.Tab.EDIT;
        context.dialog = null;
    }
}
