package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Names;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.ui.AppServices;
import dev.emberfen.game.client.ui.FindingLines;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.workshop.Workshop;
import dev.emberfen.game.workshop.edit.Editor;
import dev.emberfen.game.workshop.files.ExternalOpener;
import dev.emberfen.game.workshop.files.LevelDocument;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the workshop's panels share: the open pack, where the designer is in it, and the last thing said to them. */
final class WorkshopContext {
    /** The three rooms. */
    enum Tab {
        EDIT,
        PLAY,
        RECIPES
    }

    /** What is drawn over the world in a test play. */
    enum Overlay {
        TEMPERATURE,
        POISON,
        WATER,
        COLLIDERS,
        AWAKE
    }

    final Workshop workshop;
    final AppServices services;
    final Translations texts;
    final Easel easel;
    final Typing typing = new Typing();
    final Editor editor = new Editor();
    final Set<Overlay> overlays = EnumSet.noneOf(Overlay.class);
    Tab tab = Tab.EDIT;
    boolean checksOpen;
    /** What fills the dialog that is open, if one is. */
    @Nullable
    Consumer<Form> dialog;

    String said = "";
    boolean saidIsFault;

    WorkshopContext(Workshop workshop, AppServices services, Easel easel) {
        this.workshop = workshop;
        this.services = services;
        this.easel = easel;
        texts = Translations.chosen(services.settings(), services.assets(), services.typefaces());
    }

    String word(String key, Object... values) {
        return texts.with("shop." + key, values);
    }

    String word(String prefix, Enum<?> constant) {
        return word(prefix + "." + idOf(constant));
    }

    static String idOf(Enum<?> constant) {
        return Names.key(constant.name()).replace('_', '-');
    }

    void say(String key, Object... values) {
        said = word(key, values);
        saidIsFault = false;
    }

    void complain(String message) {
        said = message;
        saidIsFault = true;
        services.audio().play(UiSound.REFUSE);
    }

    /** Does what the designer asked for, or says why not. */
    void attempt(Runnable action) {
        try {
            action.run();
        } catch (InvalidInputException e) {
            complain(FindingLines.brief(e.diagnostics().get(0)));
        } catch (InvalidPathException e) {
            complain(String.valueOf(e.getMessage()));
        }
    }

    /** The level that is open, if it can be changed now. */
    Optional<LevelDocument> editable() {
        return workshop.document().filter(LevelDocument::isEditable);
    }

    Optional<Level> level() {
        return workshop.document().flatMap(LevelDocument::level);
    }

    boolean isDisputed() {
        return workshop.document().filter(LevelDocument::isDisputed).isPresent();
    }

    /** Whether a dialog or a field has the keyboard. */
    boolean isBusy() {
        return typing.isOn() || dialog != null || isDisputed();
    }

    void save() {
        workshop.document().ifPresent(document -> {
            document.save();
            if (!document.isUnsaved()) {
                say("saved", String.valueOf(document.file().getFileName()));
            }
        });
    }

    void openOutside(Path file) {
        say("opening", file);
        ExternalOpener.open(file, () -> workshop.later(() -> complain(word("no-opener", file))));
    }
}
