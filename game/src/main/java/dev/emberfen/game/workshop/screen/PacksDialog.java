package dev.emberfen.game.workshop.screen;

import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.content.pack.PackList;
import dev.emberfen.game.content.pack.PackZip;
import dev.emberfen.game.workshop.files.NewFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** The dialog that opens, creates or shares a pack. */
final class PacksDialog implements Consumer<Form> {
    private final WorkshopContext context;
    private final List<PackList.ListedPack> packs;

    PacksDialog(WorkshopContext context) {
        this.context = context;
        packs = new PackList(context.services.assets(), context.services.home()).packs();
    }

    @Override
    public void accept(Form form) {
        form.heading(context.text("new-pack"));
        form.field("new-pack", "", "", name -> {
            Path folder = context.services.home().packs().resolve(NewFiles.fileName(name));
            new NewFiles(context.services.assets()).pack(folder, name.strip());
            context.services.modes().edit(folder);
        });
        form.heading(context.text("open-pack"));
        for (PackList.ListedPack pack : packs) {
            String file = String.valueOf(pack.path().getFileName());
            form.gridButton(
                    1,
                    "pack." + file,
                    pack.name() + " · " + (PackZip.isZip(pack.path()) ? context.text("unzip", file) : file),
                    pack.path().normalize().equals(context.workshop.folder()),
                    () -> open(pack.path()));
        }
        form.heading(context.text("this-pack"));
        form.note(context.workshop.folder().toString());
        form.gridButton(
                2,
                "show-folder",
                context.text("show-folder"),
                false,
                () -> context.openExternally(context.workshop.folder()));
        form.gridButton(2, "share", context.text("share"), false, () -> {
            boolean unsaved = !context.workshop.unsaved().isEmpty();
            context.showStatus(
                    unsaved ? "shared-in-part" : "shared", context.workshop.exportZip(context.services.home()));
        });
    }

    private void open(Path pack) {
        Path folder = pack.resolveSibling(
                String.valueOf(pack.getFileName()).replaceFirst(PackZip.isZip(pack) ? "(?i)\\.zip$" : "$", ""));
        if (PackZip.isZip(pack)) {
            NewFiles.copy(pack, folder);
        }
        context.dialog = null;
        if (!folder.normalize().equals(context.workshop.folder())) {
            context.services.modes().edit(folder);
        }
    }
}
