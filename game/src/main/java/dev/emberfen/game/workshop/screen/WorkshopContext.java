package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.ui.AppServices;
import dev.emberfen.game.client.ui.FindingLines;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.LivePage;
import dev.emberfen.game.client.ui.widget.TextEditor;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.workshop.Workshop;
import dev.emberfen.game.workshop.edit.EditCommands;
import dev.emberfen.game.workshop.edit.Editor;
import dev.emberfen.game.workshop.files.ExternalOpener;
import dev.emberfen.game.workshop.files.LevelDocument;
import dev.emberfen.game.workshop.files.Undoable;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The state that the workshop's panels share: the open pack, the current tab and dialog, and the status message. */
final class WorkshopContext {
    /** The workshop's tabs. */
    enum Tab {
        EDIT,
        PLAY,
        RECIPES
    }

    final Workshop workshop;
    final AppServices services;
    final Translations texts;
    final LivePage page;
    final TextEditor textEditor;
    final ModelTiles pictures;
    final Editor editor = new Editor();
    final EditCommands commands = new EditCommands(editor);
    final Set<DebugOverlays.Overlay> overlays = new LinkedHashSet<>();
    Tab tab = Tab.EDIT;
    boolean checksOpen;
    /** What fills the dialog that is open, if one is. */
    @Nullable
    Consumer<Form> dialog;

    String status = "";
    boolean statusIsError;

    WorkshopContext(Workshop workshop, AppServices services, LivePage page) {
        this.workshop = workshop;
        this.services = services;
        this.page = page;
        textEditor = page.input().editor();
        pictures =
                new ModelTiles(page, () -> workshop.pack().orElseThrow().rules().models());
        texts = Translations.chosen(services.settings(), services.assets(), services.typefaces());
    }

    String text(String key, Object... values) {
        return texts.with("shop." + key, values);
    }

    String text(String prefix, Enum<?> constant) {
        return text(prefix + "." + idOf(constant));
    }

    /** A finding on one line, in the designer's language. */
    String brief(Diagnostic finding) {
        return FindingLines.brief(finding, texts);
    }

    /** An answer that was worded in English, likewise. */
    String sentence(String english) {
        return texts.sentence(english);
    }

    /** What Undo and Redo work on: the rules on their tab, and else the open level. */
    Optional<Undoable> undoable() {
        return tab == Tab.RECIPES
                ? Optional.of(workshop.ruleFiles())
                : workshop.document().map(Undoable.class::cast);
    }

    void copy(LevelDocument document) {
        if (commands.copy(document)) {
            showStatus("copied");
        }
    }

    static String idOf(Enum<?> constant) {
        return Names.key(constant.name()).replace('_', '-');
    }

    void showStatus(String key, Object... values) {
        status = text(key, values);
        statusIsError = false;
    }

    void showError(String message) {
        status = message;
        statusIsError = true;
        services.audio().play(UiSound.REFUSE);
    }

    /** Runs an action, and shows bad input as an error in the status bar. */
    void attempt(Runnable action) {
        try {
            action.run();
        } catch (InvalidInputException e) {
            showError(brief(e.diagnostics().get(0)));
        } catch (InvalidPathException e) {
            showError(String.valueOf(e.getMessage()));
        }
    }

    /** The level that is open, if it can be changed now. */
    Optional<LevelDocument> editable() {
        return workshop.document().filter(LevelDocument::isEditable);
    }

    Optional<Level> level() {
        return workshop.document().flatMap(LevelDocument::level);
    }

    /** Whether the open level has unsaved edits and its file has changed too. */
    boolean hasConflict() {
        return workshop.document().filter(LevelDocument::hasConflict).isPresent();
    }

    /** Whether a dialog or a field has the keyboard. */
    boolean isKeyboardTaken() {
        return textEditor.isEditing() || dialog != null || hasConflict();
    }

    void save() {
        workshop.document().ifPresent(document -> {
            document.save();
            if (!document.isUnsaved()) {
                showStatus("saved", String.valueOf(document.file().getFileName()));
            }
        });
    }

    void openExternally(Path file) {
        showStatus("opening", file);
        ExternalOpener.open(file, () -> workshop.enqueue(() -> showError(text("no-opener", file))));
    }
}
