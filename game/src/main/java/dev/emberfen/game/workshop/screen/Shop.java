package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Names;
import dev.emberfen.game.audio.Cue;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.ui.Faults;
import dev.emberfen.game.ui.Venue;
import dev.emberfen.game.ui.Words;
import dev.emberfen.game.workshop.Workshop;
import dev.emberfen.game.workshop.edit.Editor;
import dev.emberfen.game.workshop.files.LevelDocument;
import dev.emberfen.game.workshop.files.Opener;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the workshop's panels share: the open pack, where the designer is in it, and the last thing said to them. */
final class Shop {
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
    final Venue venue;
    final Words words;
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

    Shop(Workshop workshop, Venue venue, Easel easel) {
        this.workshop = workshop;
        this.venue = venue;
        this.easel = easel;
        words = Words.chosen(venue.settings(), venue.assets(), venue.typefaces());
    }

    String word(String key, Object... values) {
        return words.with("shop." + key, values);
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
        venue.audio().play(Cue.REFUSE);
    }

    /** Does what the designer asked for, or says why not. */
    void attempt(Runnable action) {
        try {
            action.run();
        } catch (InvalidInputException e) {
            complain(Faults.brief(e.diagnostics().get(0)));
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
        Opener.open(file, () -> workshop.later(() -> complain(word("no-opener", file))));
    }
}
