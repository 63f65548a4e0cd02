package dev.emberfen.game.ui;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.input.Bindings;
import dev.emberfen.game.input.Control;
import dev.emberfen.game.input.Controls;
import dev.emberfen.game.input.Input;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.session.Settings;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** All that a screen is laid out from. */
record Stagehands(
        Session session,
        Settings settings,
        Bindings bindings,
        Controls controls,
        Words words,
        Typefaces typefaces,
        Desk desk,
        Bookmarks marks) {
    /** An input as the player knows it: a key by what their own layout has there. */
    String nameOf(Input input) {
        return words.find("input." + input.name())
                // The number row is known by its digits everywhere, even where those need Shift.
                .or(() -> input.keyCode()
                        .filter(code -> !input.name().matches("\\d"))
                        .flatMap(code -> desk.layout().apply(code))
                        .map(name -> name.toUpperCase(Locale.ROOT)))
                .orElse(input.name().replace("pad-", "").toUpperCase(Locale.ROOT));
    }

    /** Goes to a pack's title screen, or notes why it cannot. */
    void enter(Path pack) {
        Findings findings = new Findings();
        findings.attempt(() -> desk.doors().play(pack));
        marks.refuse(findings.all());
    }

    /** What is bound to a control on the device in use. */
    Optional<String> nameOf(Control control) {
        return bindings.first(control, controls.isOnPad()).map(this::nameOf);
    }
}
