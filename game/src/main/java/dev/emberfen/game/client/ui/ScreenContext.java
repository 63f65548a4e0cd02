package dev.emberfen.game.client.ui;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.client.input.Bindings;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.input.Controls;
import dev.emberfen.game.client.input.Input;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.client.ui.text.Typefaces;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.settings.Settings;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The session, settings, texts and services that the game's screens are built from. */
public record ScreenContext(
        Session session,
        Settings settings,
        Bindings bindings,
        Controls controls,
        Translations texts,
        Typefaces typefaces,
        PlatformServices platform,
        ScreenPositions positions) {
    /** An input's name on screen. A key is named by what the player's keyboard layout prints on it. */
    String nameOf(Input input) {
        return texts.find("input." + input.name())
                // The number row is known by its digits everywhere, even where those need Shift.
                .or(() -> input.keyCode()
                        .filter(code -> !input.name().matches("\\d"))
                        .flatMap(code -> platform.layout().apply(code))
                        .map(name -> name.toUpperCase(Locale.ROOT)))
                .orElse(input.name().replace("pad-", "").toUpperCase(Locale.ROOT));
    }

    /** Goes to a pack's title screen, or notes why it cannot. */
    public void enter(Path pack) {
        Findings findings = new Findings();
        findings.attempt(() -> platform.modes().play(pack));
        positions.setPackErrors(findings.all());
    }

    /** What is bound to a control on the device in use. */
    Optional<String> nameOf(Control control) {
        return bindings.first(control, controls.device().isOnPad()).map(this::nameOf);
    }
}
