package dev.emberfen.game.workshop.screen;

import dev.emberfen.game.content.Library;
import dev.emberfen.game.content.PackZip;
import dev.emberfen.game.workshop.files.NewFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Chooses, makes or shares a pack. */
final class PacksDialog implements Consumer<Form> {
    private final Shop shop;
    private final List<Library.Entry> packs;

    PacksDialog(Shop shop) {
        this.shop = shop;
        packs = new Library(shop.venue.assets(), shop.venue.home()).packs();
    }

    @Override
    public void accept(Form form) {
        form.heading(shop.word("new-pack"));
        form.field("new-pack", "", "", name -> {
            Path folder = shop.venue.home().packs().resolve(NewFiles.fileName(name));
            new NewFiles(shop.venue.assets()).pack(folder, name.strip());
            shop.venue.doors().edit(folder);
        });
        form.heading(shop.word("open-pack"));
        for (Library.Entry pack : packs) {
            String file = String.valueOf(pack.path().getFileName());
            form.chipOf(
                    1,
                    "pack." + file,
                    pack.name() + " · " + (PackZip.isZip(pack.path()) ? shop.word("unzip", file) : file),
                    pack.path().normalize().equals(shop.workshop.folder()),
                    () -> open(pack.path()));
        }
        form.heading(shop.word("this-pack"));
        form.note(shop.workshop.folder().toString());
        form.chipOf(2, "show-folder", shop.word("show-folder"), false, () -> shop.openOutside(shop.workshop.folder()));
        form.chipOf(2, "share", shop.word("share"), false, () -> {
            boolean unsaved = !shop.workshop.unsaved().isEmpty();
            shop.say(unsaved ? "shared-in-part" : "shared", shop.workshop.share(shop.venue.home()));
        });
    }

    private void open(Path pack) {
        Path folder = pack.resolveSibling(
                String.valueOf(pack.getFileName()).replaceFirst(PackZip.isZip(pack) ? "(?i)\\.zip$" : "$", ""));
        if (PackZip.isZip(pack)) {
            NewFiles.copy(pack, folder);
        }
        shop.dialog = null;
        if (!folder.normalize().equals(shop.workshop.folder())) {
            shop.venue.doors().edit(folder);
        }
    }
}
